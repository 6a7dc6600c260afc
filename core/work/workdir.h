#pragma once

#include "core/base/filelock.h"
#include "core/sandbox/scriptfile.h"
#include "core/work/workhistory.h"
#include "core/work/workview.h"

namespace sw {

/// What a folder knows of the project that it is a copy of.
struct ProjectLink
{
    QString path;             ///< Of the original; empty if there is none.
    QStringList dependencies; ///< Its folders that are mounted read-only in place of a copy.

    static ProjectLink read(const QString &root);
    [[nodiscard]] Result<> write(const QString &root) const;
};

/// Counts entries against the limits of a work folder.
class WorkQuota final
{
public:
    /// Error code past a limit: "disk".
    [[nodiscard]] Result<> add(const WalkedEntry &entry);

private:
    qint64 m_bytes = 0;
    int m_entries = 0;
};

/// The folder that a conversation, a column or a trial works in. It outlives each command and each
/// run, and can go back to how any run left it. One run has it at a time. Everything here blocks.
class WorkDir final
{
public:
    /// Makes it if need be, and waits a while for a run that still has it.
    static Result<std::unique_ptr<WorkDir>> open(const QString &root);
    explicit WorkDir(const QString &root);

    const QString &root() const { return m_root; }
    /// Holds the files and the temporary folder, and nothing of ours.
    QString writablePath() const { return m_root + "/live"; }
    QString filesPath() const { return filesPathIn(m_root); }
    static QString filesPathIn(const QString &root) { return root + "/live/work"; }
    QString tempPath() const { return writablePath() + "/tmp"; }
    WorkHistory &history() { return m_history; }
    /// Without skills or grants.
    WorkView view() const;

    /// Records what is in filesPath() as the initial state. `known` has entries that are in the
    /// history already.
    [[nodiscard]] Result<> initialise(WorkTree known = {});

    /// Makes the folder as the run `state` left it, adds `inputs`, and hands it to the run `runId`.
    [[nodiscard]] Result<> begin(qint64 state, qint64 runId, const QList<ScriptFile> &inputs);
    /// Counts what is in the folder now as if begin() had put it there.
    [[nodiscard]] Result<> rebase();
    /// Makes it as it was after begin().
    [[nodiscard]] Result<> rollBack();
    [[nodiscard]] Result<> checkQuota() const;
    /// Stores what the run leaves, and returns what it changed. If this is not called or gives up,
    /// the next begin() does it.
    Result<QList<FileChange>> end(QDeadlineTimer deadline = QDeadlineTimer::Forever);
    /// After end().
    const WorkTree &tree() const { return m_tree; }

    /// For a test's command, which gets the folder as the run `state` left it, but not the model's
    /// temporary files. Ending undoes all that it changed, and lets others have the folder.
    [[nodiscard]] Result<> beginInspection(qint64 state);
    [[nodiscard]] Result<> endInspection();
    QString inspectionTempPath() const { return writablePath() + "/check"; }

private:
    Result<WorkTree> snapshot(const WorkTree &known,
                              QDeadlineTimer deadline = QDeadlineTimer::Forever);
    Result<> restore(WorkTree &wanted);
    Result<> addInput(const ScriptFile &file);
    Result<> settleLastRun();
    Result<> writeHead(qint64 state, qint64 runId) const;

    const QString m_root;
    std::optional<FileLock> m_lock;
    WorkHistory m_history;
    WorkTree m_tree; ///< As at begin() and, after end(), as then.
    qint64 m_runId = 0;
    qint64 m_liveState = -1; ///< The state that is on disk, if that is known.
};

} // namespace sw
