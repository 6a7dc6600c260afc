#include "core/clients/clientbackend.h"

#include "core/base/filestamp.h"
#include "core/base/tr.h"
#include "core/clients/clientrun.h"
#include "core/store/home.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace sw {

namespace {

class ClientBackend final : public Backend
{
public:
    ClientBackend(QString id, QString program)
        : m_id(std::move(id))
        , m_program(std::move(program))
    {
    }

    Result<RunPlan> plan(const RunRequest &request) const override
    {
        return ClientPlan::create(request, m_id, m_program).map([](const ClientPlan &plan) {
            return RunPlan{plan.opening, [plan](Run opened, Runner &runner) {
                               return std::make_unique<ClientRun>(plan, std::move(opened), runner);
                           }};
        });
    }

    bool pinsSkills() const override { return false; }
    /// One to load the skill, and one to answer.
    qsizetype requestCount() const override { return 2; }
    /// So that answers are not reused after the client is updated.
    QString definition() const override
    {
        return m_program + u' ' + QString::number(fileStamp(m_program));
    }

private:
    const QString m_id;
    const QString m_program;
};

} // namespace

BackendFactory clientBackend(const std::function<QString(const QString &)> &programOf)
{
    return
        [programOf](const QString &id, const Catalog &) -> Result<std::shared_ptr<const Backend>> {
            if (!runnableClientIds().contains(id))
                return fail(Tr::tr("Skills cannot be run in “%1”. These can: %2.")
                                .arg(id, runnableClientIds().join(", ")));
            return std::make_shared<ClientBackend>(id, programOf(id));
        };
}

QString clientProgram(const QSettings &settings, const QString &clientId)
{
    const QString named = settings.value("clients/" + clientId).toString();
    if (!named.isEmpty())
        return QFileInfo(named).isExecutable() ? named : QString();
    return QStandardPaths::findExecutable(ClientAdapter::create(clientId)->traits().program);
}

Result<> setClientProgram(QSettings &settings, const QString &clientId, const QString &program)
{
    if (!program.isEmpty() && !(QFileInfo(program).isFile() && QFileInfo(program).isExecutable()))
        return fail(Tr::tr("%1 is not a program.").arg(program));
    settings.setValue("clients/" + clientId, program);
    return commitSettings(settings);
}

} // namespace sw
