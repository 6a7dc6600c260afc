#pragma once

#include "core/compare/comparisonstore.h"
#include "core/run/thread.h"

namespace sw {

/// The comparison that is in view, and its answers under way. Columns run and fail independently.
/// The comparison is stored whenever an answer starts, and with a vote.
class ComparisonSession final : public QObject
{
    Q_OBJECT

public:
    ComparisonSession(Runner &runner, ComparisonStore &store);

    const Comparison &comparison() const { return m_comparison; }
    const QList<ComparedSetup> &columns() const { return m_comparison.columns; }

    /// Null unless that thread's last answer is under way.
    ActiveRun *activeRun(int columnId, int repeat) const;
    qsizetype runningCount() const { return m_active.size(); }

    /// startNew() and open() stop any answers under way.
    void startNew(const QList<Setup> &setups);
    [[nodiscard]] Result<> open(qint64 id);

    void insertColumn(qsizetype position, const Setup &setup);
    void removeColumn(int columnId);

    /// Drops the column's answers, since they came from the old Setup.
    void replaceSetup(int columnId, const Setup &setup);

    /// Applies a rename. The answers stay valid, so they are kept.
    void changeSetups(const std::function<Setup(const Setup &)> &change);

    /// Turning it on shuffles the columns.
    /// All columns have the same, so that only their skills and models differ.
    void setWork(const WorkChoice &work);
    void setBlind(bool isBlind);

    /// Begins another comparison with the same columns. The present one stays stored.
    void ask(const Question &question, int repeats, const SkillSet &skills);

    /// Queues `message` in every thread. A thread that lacks answers to earlier messages is asked
    /// those first.
    void followUp(const QString &message, const SkillSet &skills);

    /// Asks one column every message again. If that replaces answers, it begins another comparison,
    /// and the present one stays stored with its vote.
    void rerun(int columnId, const SkillSet &skills);
    void stop();

    [[nodiscard]] Result<> vote(int columnIdOrTie);

signals:
    void changed();
    void storageFailed(const QString &message);

private:
    using ThreadId = std::pair<int, int>; ///< A column's id, and a repeat.

    ComparedSetup &column(int columnId)
    {
        return m_comparison.columns[m_comparison.indexOf(columnId)];
    }
    void stopColumn(int columnId);
    void catchUp(ComparedSetup &column, const SkillSet &skills);
    Result<> startThread(const ThreadId &id, const SkillSet &skills);
    QList<Run> &runsOf(const ThreadId &id) { return column(id.first).threads[id.second]; }
    void shuffleIfBlind();
    void saveAndNotify();

    Runner &m_runner;
    ComparisonStore &m_store;
    Comparison m_comparison;
    QHash<ThreadId, Thread *> m_active;
    int m_lastColumnId = 0;
};

} // namespace sw
