#include "core/llm/serversearch.h"

#include "core/base/tr.h"
#include "core/llm/modellist.h"
#include "core/skill/parameter.h"
#include "core/store/home.h"

#include <QTimer>

namespace sw {
namespace {

constexpr auto portsKey = "localServers/ports";

const QMap<quint16, QString> &usualServers()
{
    static const QMap<quint16, QString> servers = {
        {11434, "Ollama"}, {1234, "LM Studio"}, {8080, "llama.cpp"}, {9931, "llama.cpp"}};
    return servers;
}

QString likelyChatModel(const QStringList &models)
{
    const auto found = std::ranges::find_if(
        models, [](const QString &model) { return !model.contains("embed", Qt::CaseInsensitive); });
    return found == models.end() ? QString() : *found;
}

QStringList splitPorts(const QString &text)
{
    return splitList(text.normalized(QString::NormalizationForm_KC).replace(u' ', u','));
}

} // namespace

QList<quint16> localServerPorts(const QSettings &settings)
{
    if (!settings.contains(portsKey))
        return usualServers().keys();
    QList<quint16> ports;
    for (const QString &port : splitPorts(settings.value(portsKey).toStringList().join(u',')))
        ports.append(port.toUShort());
    ports.removeAll(0);
    return ports;
}

Result<> setLocalServerPorts(QSettings &settings, const QString &text)
{
    const QStringList ports = splitPorts(text);
    for (const QString &port : ports) {
        if (port.toUShort() == 0)
            return fail(Tr::tr("“%1” is not a port. Use numbers from 1 to 65535.").arg(port));
    }
    settings.setValue(portsKey, ports.join(u' '));
    return commitSettings(settings);
}

ServerSearch::ServerSearch(const QList<quint16> &ports, QObject *parent)
    : QObject(parent)
    , m_unanswered(ports.size())
{
    if (ports.isEmpty())
        QTimer::singleShot(0, this, &ServerSearch::finished);
    for (const quint16 port : ports) {
        const QUrl url(u"http://127.0.0.1:%1/v1"_s.arg(port));
        const QString name = usualServers().value(port, tr("Server on port %1").arg(port));
        fetchModels({url}, std::chrono::seconds(3), this,
                    [this, url, name](const Result<ModelList> &models) {
                        if (models)
                            emit found({.name = name,
                                        .baseUrl = url,
                                        .defaultModel = likelyChatModel(models->names),
                                        .models = models->names});
                        if (--m_unanswered == 0)
                            emit finished();
                    });
    }
}

} // namespace sw
