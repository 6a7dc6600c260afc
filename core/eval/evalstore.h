#pragma once

#include "core/eval/evalplan.h"
#include "core/eval/evalreport.h"
#include "core/run/runstore.h"

namespace sw {

/// One evaluation among those of a skill.
struct EvalEntry
{
    qint64 id = 0;
    QDateTime started;
    QString label;
    QString model;
    Tally candidate;
    Tally baseline;
    QString textHash; ///< Of the skill under test.
};

/// The tables `evaluations`, `evaluation_cases`, `trials` and `preferences`.
class EvalStore final
{
public:
    explicit EvalStore(Database &database)
        : m_database(database)
    {
    }

    RunStore runs() const { return RunStore(m_database); }
    Database &database() const { return m_database; }

    /// The newest evaluation with the plan's skills, models and judge, or for a recheck the one
    /// that it began; 0 if there is none.
    Result<qint64> resumable(const EvalPlan &plan) const;

    /// Begins an evaluation or, given its id, resumes one. Answers to cases that have been edited
    /// or removed since then no longer count.
    [[nodiscard]] Result<qint64> begin(const EvalPlan &plan, qint64 resumedId = 0);

    [[nodiscard]] Result<> saveTrial(const EvalReport &report, const TrialKey &place);
    [[nodiscard]] Result<> savePreference(const EvalReport &report, qsizetype caseIndex,
                                          int repeat);

    Result<EvalReport> load(qint64 id) const;

    /// Oldest first.
    Result<QList<EvalEntry>> history(const QString &skillPath) const;

    [[nodiscard]] Result<> followSkill(const QString &oldPath, const QString &newPath);

    /// Also deletes its answers and judgements, and its recheck.
    [[nodiscard]] Result<> remove(qint64 id);

private:
    Result<> loadRows(EvalReport &report) const;
    Result<> addEarlierTurns(Trial &trial) const;
    Result<EvalUsage> spendingOf(qint64 id) const;

    Database &m_database;
};

} // namespace sw
