#pragma once

#include "core/base/job.h"
#include "core/run/runrequest.h"
#include "core/sandbox/skillsnapshot.h"
#include "core/work/workdir.h"
#include "core/work/workview.h"

#include <QMutex>
#include <QObject>

namespace sw {

class Runner;

/// One run's use of its work folder. What blocks is done in the background, and each callback comes
/// later, unless this is destroyed first.
class WorkSession final : public QObject
{
    Q_OBJECT

public:
    /// What a run leaves.
    struct Outputs
    {
        QList<FileChange> changes;
        QList<ScriptFile> files; ///< Of those added or changed, as many as the limits allow.
        qsizetype leftOut = 0;
    };

    /// It goes on in the folder of the last turn of `request` that had one.
    WorkSession(Runner &runner, const RunRequest &request, qint64 runId);

    /// For Run::workFolder.
    const QString &name() const { return m_name; }

    /// A new folder gets the request's fixture. `done` gets notes for the user.
    void open(const std::function<void(const Result<QStringList> &)> &done);
    /// Gives the view with these skills in it. The first is the primary one.
    void view(const QList<Skill> &skills, QObject *context,
              const std::function<void(const Result<WorkView> &)> &done);
    /// After a command that was killed. If the folder is past its limits, it goes back to the start
    /// of the run, and `done` gets why.
    void enforceQuota(bool isBreached, QObject *context,
                      const std::function<void(const Result<> &)> &done);
    void close(const std::function<void(const Result<Outputs> &)> &done);
    /// For a run that is being stopped. It gives up soon, and the next turn then finds the files.
    Result<Outputs> closeNow();

    /// For background work on the files. Holding it also keeps the folder from other runs.
    std::shared_ptr<QMutex> mutex() const;

    /// After open().
    const Result<> &sandbox() const { return m_sandbox; }
    /// Those whose packages and permissions commands get: the shared ones, and those in the view.
    QList<Skill> skillsWithRights() const;
    std::shared_ptr<const SkillSnapshot> snapshotOf(const Skill &skill) const
    {
        return m_snapshots.value(skill.path);
    }
    /// By the skills' paths: what the user has granted for this run.
    QHash<QString, Permissions> grants;
    Permissions granted() const;
    /// Settles, once in a run, what those skills ask for beyond the sandbox. `awaits` is told when
    /// the user is asked, and when they have answered. Stopping `owner` ends it without `done`.
    void seekGrants(Job *owner, const QString &command, const std::function<void(bool)> &awaits,
                    const std::function<void()> &done);

private:
    struct Shared;

    void runSetup(const std::function<void(const Result<> &)> &done);

    Runner &m_runner;
    const RunRequest m_request;
    const qint64 m_runId;
    QString m_name;
    qint64 m_startState = WorkHistory::initialState;
    qsizetype m_firstUnseenTurn = 0; ///< Of the history: the folder lacks its files.
    bool m_hasLostFolder = false;
    std::shared_ptr<Shared> m_shared;
    Result<> m_sandbox;
    WorkView m_view;
    QList<Skill> m_skills;
    QHash<QString, std::shared_ptr<const SkillSnapshot>> m_snapshots; ///< By the skills' paths.
};

} // namespace sw
