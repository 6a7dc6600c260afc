#pragma once

#include "core/clients/clientplan.h"
#include "core/sandbox/skillsnapshot.h"
#include "core/work/workview.h"

namespace sw {

/// What a client sees besides the work folder: its program, the skills, and settings that are new
/// for each run. Everything here blocks.
class ClientHome final
{
public:
    static constexpr QLatin1StringView bridgePath{"/run/bridge"};
    static constexpr QLatin1StringView inboxPath{"/run/relay/inbox"};

    /// `view` has the Setup's skills. `workFolders` holds those of all runs.
    static Result<std::shared_ptr<ClientHome>> prepare(const ClientPlan &plan, const WorkView &view,
                                                       const QString &workFolders);

    /// Keeps the client's record of the conversation in `workFolder`, for later turns to resume.
    [[nodiscard]] Result<> saveSession(const QString &sessionId, const QString &workFolder,
                                       qint64 runId) const;

    /// On this computer.
    QString inbox() const { return m_scratch.path() + "/relay/inbox"; }

    WorkView view;
    QString command;
    QString message;
    QList<InstalledSkill> skills;
    QStringList notes;

private:
    Result<> install(const ClientPlan &plan);
    void mountProgram(const QString &program);
    QString resume(const ClientPlan &plan, const QString &workFolders);
    Result<> write(const QString &name, const QByteArray &bytes) const;

    QString m_clientId;
    QString m_folder;
    ScratchFolder m_scratch;
    QList<std::shared_ptr<const SkillSnapshot>> m_snapshots;
};

} // namespace sw
