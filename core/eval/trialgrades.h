#pragma once

#include "core/eval/evalplan.h"
#include "core/eval/grade.h"
#include "core/eval/trialrecord.h"

namespace sw {

/// Gives the grades of one case in one arm, and says which count toward the difference. Those that
/// need the work folder or a judge are left pending.
class TrialGrader final
{
public:
    TrialGrader(const EvalPlan &plan, qsizetype caseIndex, Side side);

    /// For the answer to one of the follow-ups, counted from 1. `record` has only its turn.
    QList<Grade> ofFollowUp(int number, const TrialRecord &record) const;
    /// For the whole case. Without an answer, the judge's grades fail at once.
    QList<Grade> ofCase(const TrialRecord &record) const;

    /// `grade`, which is by that check, with its part in the difference.
    Grade placed(Grade grade, const Check &check, int followUp) const;

private:
    QList<Grade> byCriteria(const FollowUp &criteria, int followUp,
                            const TrialRecord &record) const;
    Grade ofChoice(const TrialRecord &record) const;
    void markSkillOnly(Grade &grade) const;

    const EvalPlan &m_plan;
    const TestCase &m_test;
    const Side m_side;
};

} // namespace sw
