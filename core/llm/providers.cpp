#include "core/llm/providers.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/llm/gguf.h"
#include "core/store/home.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>
#include <QUuid>

namespace sw {
namespace {

constexpr auto providersKey = "providers";
constexpr auto llamaServerKey = "localModel/server";
constexpr auto unmarkedReasoningKey = "models/withUnmarkedReasoning";

QString factsToJson(const QMap<QString, ModelFacts> &byModel)
{
    QJsonObject json;
    for (auto facts = byModel.begin(); facts != byModel.end(); ++facts)
        json.insert(facts.key(), QJsonArray{toJson(facts->inputPrice), toJson(facts->outputPrice),
                                            toJson(facts->maxTokens), toJson(facts->cacheReadPrice),
                                            toJson(facts->cacheWritePrice)});
    return QString::fromUtf8(compactJson(json));
}

QMap<QString, ModelFacts> factsFromJson(const QString &text)
{
    const QJsonObject json = parseJson(text.toUtf8()).value_or(QJsonValue()).toObject();
    QMap<QString, ModelFacts> byModel;
    for (const QString &model : json.keys())
        byModel.insert(model, {numberIn<double>(json[model][0]), numberIn<double>(json[model][1]),
                               numberIn<int>(json[model][2]), numberIn<double>(json[model][3]),
                               numberIn<double>(json[model][4])});
    return byModel;
}

QList<Provider> readProviders(QSettings &settings)
{
    QList<Provider> providers;
    const int count = settings.beginReadArray(providersKey);
    for (int i = 0; i < count; ++i) {
        settings.setArrayIndex(i);
        const QString name = settings.value("name").toString();
        providers.append({.id = settings.value("id", name).toString(),
                          .name = name,
                          .baseUrl = QUrl(settings.value("baseUrl").toString()),
                          .modelFile = settings.value("modelFile").toString(),
                          .keyVariable = settings.value("keyVariable").toString(),
                          .hasStoredKey = settings.value("hasStoredKey").toBool(),
                          .defaultModel = settings.value("defaultModel").toString(),
                          .models = settings.value("models").toStringList(),
                          .modelFacts = factsFromJson(settings.value("modelFacts").toString()),
                          .protocol = Protocol(std::max<qsizetype>(
                              protocolNames().indexOf(settings.value("protocol").toString()), 0)),
                          .headers = settings.value("headers").toString(),
                          .proxy = settings.value("proxy").toString(),
                          .idleSeconds = std::clamp(
                              settings.value("idleSeconds", Provider::defaultIdleSeconds).toInt(),
                              1, Provider::maxIdleSeconds),
                          .callsTools = settings.value("callsTools", true).toBool()});
    }
    settings.endArray();
    return providers;
}

void writeProviders(QSettings &settings, const QList<Provider> &providers)
{
    settings.remove(providersKey);
    settings.beginWriteArray(providersKey);
    for (int i = 0; i < providers.size(); ++i) {
        const Provider &provider = providers[i];
        settings.setArrayIndex(i);
        settings.setValue("id", provider.id);
        settings.setValue("name", provider.name);
        settings.setValue("baseUrl", provider.baseUrl.toString());
        settings.setValue("modelFile", provider.modelFile);
        settings.setValue("keyVariable", provider.keyVariable);
        settings.setValue("hasStoredKey", provider.hasStoredKey);
        settings.setValue("defaultModel", provider.defaultModel);
        settings.setValue("models", provider.models);
        settings.setValue("modelFacts", factsToJson(provider.modelFacts));
        settings.setValue("protocol", protocolNames().at(int(provider.protocol)));
        settings.setValue("headers", provider.headers);
        settings.setValue("proxy", provider.proxy);
        settings.setValue("idleSeconds", provider.idleSeconds);
        settings.setValue("callsTools", provider.callsTools);
    }
    settings.endArray();
}

/// Stricter than the shell's rules, which many pasted keys would pass: a name is upper-case words,
/// or a variable that is set.
bool isVariableName(const QString &text)
{
    static const QRegularExpression words(u"^[A-Z][A-Z0-9]{0,15}(_[A-Z0-9]{1,15})*$"_s);
    return text.contains(words) || qEnvironmentVariableIsSet(qUtf8Printable(text));
}

} // namespace

Providers::Providers(QSettings &settings)
    : m_settings(settings)
    , m_providers(readProviders(settings))
{
}

Providers::~Providers() = default;

Result<Provider> Providers::find(const QString &name) const
{
    if (m_providers.isEmpty())
        return fail(tr("No model is set up yet. Choose one first."), "no-provider");
    QStringList names;
    for (const Provider &provider : m_providers) {
        if (name.isEmpty() || provider.name.compare(name, Qt::CaseInsensitive) == 0)
            return provider;
        names.append(provider.name);
    }
    return fail(
        tr("There is no provider named “%1”. The settings have: %2.").arg(name, names.join(", ")));
}

QString Providers::unusedName(const QString &wanted) const
{
    QString name = wanted;
    for (int number = 2; find(name); ++number)
        name = wanted + u' ' + QString::number(number);
    return name;
}

Result<Provider> Providers::save(Provider provider, const QString &newKey)
{
    reload();
    m_refusedTools.clear();
    provider.name = provider.name.simplified();
    if (provider.name.isEmpty())
        return fail(tr("Give the provider a name."));
    if (const Result<Provider> namesake = find(provider.name);
        namesake && namesake->id != provider.id)
        return fail(tr("Another provider is already named “%1”.").arg(provider.name));
    if (!provider.keyVariable.isEmpty() && !isVariableName(provider.keyVariable))
        return fail(tr("Give the name of a variable, such as OPENAI_API_KEY, and not the key."));
    if (const Result<> valid = provider.check(); !valid)
        return fail(valid.error());

    if (provider.id.isEmpty())
        provider.id = QUuid::createUuid().toString(QUuid::WithoutBraces);
    const qsizetype index = indexOf(provider.id);
    const Provider before = m_providers.value(index);
    const bool keepsKey = before.hasStoredKey && provider.hasStoredKey
                          && before.keyAccount() == provider.keyAccount();
    provider.hasStoredKey = keepsKey || !newKey.isEmpty();

    QList<Provider> providers = m_providers;
    if (index < 0)
        providers.append(provider);
    else
        providers[index] = provider;
    if (const Result<> stored = store(providers); !stored)
        return fail(stored.error());

    if (before.hasStoredKey && !keepsKey)
        m_keys.remove(before.keyAccount());
    if (!newKey.isEmpty())
        m_keys.write(provider.keyAccount(), newKey, this,
                     std::bind_front(&Providers::keyStored, this));
    if (index >= 0 && before.name != provider.name)
        emit renamed(before.name, provider.name);
    emit changed();
    return provider;
}

Result<> Providers::remove(const QString &id)
{
    reload();
    const Provider removed = m_providers.value(indexOf(id));
    QList<Provider> providers = m_providers;
    providers.removeIf([&](const Provider &provider) { return provider.id == id; });
    return store(providers).map([&] {
        if (removed.hasStoredKey)
            m_keys.remove(removed.keyAccount());
        releaseModel(removed.modelFile);
        emit changed();
    });
}

Result<> Providers::makeDefault(const QString &id)
{
    reload();
    QList<Provider> providers = m_providers;
    if (const qsizetype index = indexOf(id); index > 0)
        providers.move(index, 0);
    return store(providers).map([this] { emit changed(); });
}

Result<Provider> Providers::addServer(Provider server)
{
    const auto known = std::ranges::find(m_providers, server.baseUrl, &Provider::baseUrl);
    if (known == m_providers.end()) {
        server.name = unusedName(server.name);
        return save(server);
    }
    Provider updated = *known;
    updated.models = server.models;
    return save(updated);
}

void Providers::releaseModel(const QString &modelFile)
{
    if (std::ranges::count(m_providers, modelFile, &Provider::modelFile) == 0)
        endLocal({modelFile, LocalPurpose::Chat});
}

Result<Provider> Providers::addLocalModel(const QString &modelFile)
{
    const QFileInfo file(modelFile);
    if (const Result<> model = checkModelFile(modelFile); !model)
        return fail(model.error());
    const auto existing =
        std::ranges::find(m_providers, file.absoluteFilePath(), &Provider::modelFile);
    if (existing != m_providers.end())
        return *existing;
    return save({.name = unusedName(tr("Local model")),
                 .modelFile = file.absoluteFilePath(),
                 .defaultModel = file.completeBaseName(),
                 .models = {file.completeBaseName()}});
}

void Providers::open(const Provider &provider, QObject *context,
                     std::function<void(const Result<Endpoint> &)> done)
{
    if (provider.isLocalModel()) {
        openLocal({provider.modelFile, LocalPurpose::Chat}, context, std::move(done));
        return;
    }
    openRemote(provider, context,
               [this, context, done = std::move(done)](const Result<Endpoint> &endpoint) {
                   if (endpoint)
                       m_ollamaProbe.identify(*endpoint, context, done);
                   else
                       done(endpoint);
               });
}

void Providers::openRemote(const Provider &provider, QObject *context,
                           std::function<void(const Result<Endpoint> &)> done)
{
    const auto withKey = [provider, done = std::move(done)](const Result<QString> &key) {
        done(key.and_then([&](const QString &value) { return provider.endpoint(value); }));
    };
    if (provider.hasStoredKey && provider.keyVariable.isEmpty())
        m_keys.read(provider.keyAccount(), context, withKey);
    else
        QTimer::singleShot(0, context, std::bind_front(withKey, provider.keyFromEnvironment()));
}

void Providers::openForEmbeddings(const Provider &provider, QObject *context,
                                  std::function<void(const Result<Endpoint> &)> done)
{
    if (provider.isLocalModel())
        openLocal({provider.modelFile, LocalPurpose::Embeddings}, context, std::move(done));
    else
        openRemote(provider, context, std::move(done));
}

void Providers::releaseEmbeddingModel(const QString &modelFile)
{
    endLocal({modelFile, LocalPurpose::Embeddings});
}

bool Providers::takesTools(const Provider &provider, const QString &model) const
{
    return provider.callsTools && !m_refusedTools.contains({provider.name, model});
}

void Providers::noteToolsRefused(const Provider &provider, const QString &model)
{
    m_refusedTools.insert({provider.name, model});
}

bool Providers::mayReasonUnmarked(const QString &model) const
{
    static const QRegularExpression families(
        uR"(think|reason|\br1\b|qwq|qwen-?3|deepseek|\bglm|minimax|nemotron|exaone|olmo)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return model.contains(families)
           || m_settings.value(unmarkedReasoningKey).toStringList().contains(model);
}

void Providers::noteUnmarkedReasoning(const QString &model)
{
    if (!mayReasonUnmarked(model))
        m_settings.setValue(unmarkedReasoningKey,
                            m_settings.value(unmarkedReasoningKey).toStringList() << model);
}

LocalPrograms Providers::localPrograms() const
{
    return LocalPrograms::find(m_settings.value(llamaServerKey).toString());
}

Result<> Providers::setLlamaServerProgram(const QString &path)
{
    if (!QFileInfo(path).isExecutable())
        return fail(tr("%1 is not a program.").arg(path));
    m_settings.setValue(llamaServerKey, path);
    return commitSettings(m_settings).map([this] { emit changed(); });
}

void Providers::openLocal(const LocalModel &model, QObject *context,
                          std::function<void(const Result<Endpoint> &)> done)
{
    std::unique_ptr<LocalServer> &server = m_localServers[model];
    if (!server)
        server = std::make_unique<LocalServer>(model.first, model.second);
    server->whenReady(localPrograms(), context, std::move(done));
}

void Providers::endLocal(const LocalModel &model)
{
    if (auto server = m_localServers.extract(model))
        server.mapped().release()->endAndDelete(this);
}

/// Another window may have changed the list, and a write replaces all of it.
void Providers::reload()
{
    m_settings.sync();
    m_providers = readProviders(m_settings);
}

qsizetype Providers::indexOf(const QString &id) const
{
    const auto found = std::ranges::find(m_providers, id, &Provider::id);
    return found == m_providers.end() ? -1 : found - m_providers.begin();
}

Result<> Providers::store(const QList<Provider> &providers)
{
    writeProviders(m_settings, providers);
    Result<> committed = commitSettings(m_settings);
    if (committed)
        m_providers = providers;
    else
        // Or QSettings would write the failed change later.
        writeProviders(m_settings, m_providers);
    return committed;
}

} // namespace sw
