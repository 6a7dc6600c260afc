#include "core/eval/trialgrades.h"

#include "core/base/tr.h"
#include "core/eval/callchecks.h"
#include "core/eval/folderchecks.h"
#include "core/eval/grading.h"

namespace sw {

TrialGrader::TrialGrader(const EvalPlan &plan, qsizetype caseIndex, Side side)
    : m_plan(plan)
    , m_test(plan.cases().at(caseIndex))
    , m_side(side)
{
}

QList<Grade> TrialGrader::ofFollowUp(int number, const TrialRecord &record) const
{
    return byCriteria(m_test.followUps.at(number - 1), number, record);
}

QList<Grade> TrialGrader::ofCase(const TrialRecord &record) const
{
    QList<Grade> grades;
    if (m_test.isNegative())
        grades.append(gradeNegativeCase(record, m_plan.skillNameOf(m_side)));
    else if (m_test.loading == Loading::Expected)
        grades.append(ofChoice(record));
    for (qsizetype turn = 0; turn + 1 < record.turns.size(); ++turn) {
        for (Grade &grade : gradeFormat(record.turns[turn].run, {}))
            grades.emplace_back(grade).text =
                Tr::tr("Answer %1: %2").arg(QString::number(turn + 1), grade.text);
    }
    // The skill's schema does not apply to a negative case.
    grades += gradeFormat(record.lastRun(),
                          m_test.isNegative() ? QJsonValue() : m_plan.outputSchema(m_side));
    if (!m_test.standIns.tools.isEmpty())
        grades += gradeStandInInputs(m_test.standIns.tools, record.toolUses());
    return grades + byCriteria({{}, m_test.judgedExpectations(), m_test.checks}, 0, record);
}

Grade TrialGrader::placed(Grade grade, const Check &check, int followUp) const
{
    grade.followUp = followUp;
    if (check.isSkillOnly == true)
        markSkillOnly(grade);
    const bool isSettled = m_test.loading == Loading::Pinned
                           && std::ranges::none_of(m_plan.sides(), [this](Side side) {
                                  return m_plan.arm(side).setup.loadsOnDemand;
                              });
    if (check.type == Check::Type::SkillUsed && isSettled)
        grade.isSkillOnly = true;
    return grade;
}

QList<Grade> TrialGrader::byCriteria(const FollowUp &criteria, int followUp,
                                     const TrialRecord &record) const
{
    QList<Grade> grades;
    const bool canRunScripts = m_plan.canRunScripts();
    for (const Check &check : criteria.checks) {
        Grade grade = FolderChecks::handles(check)
                          ? Grade{.given = Outcome::Pending, .isOnFolder = true}
                          : gradeBy(check, record);
        if (check.type == Check::Type::ScriptRun && grade.given == Outcome::Failed
            && !canRunScripts)
            grade = asGradeOf(
                check, {{}, Outcome::Error, Tr::tr("Without a work folder no script can run.")});
        if (const QStringList unknown = unknownToolsOf(check, m_test.standIns);
            !unknown.isEmpty() && grade.given == Outcome::Failed)
            grade = asGradeOf(
                check,
                {{}, Outcome::Error, Tr::tr("The model has no tool %1.").arg(unknown.first())});
        grades.append(placed(grade, check, followUp));
    }
    const bool isEmpty = record.lastRun().answer().trimmed().isEmpty();
    for (const QString &expectation : criteria.expectations) {
        const bool isMarked = expectation.startsWith(skillOnlyMark);
        const QString text = expectation.sliced(isMarked ? skillOnlyMark.size() : 0);
        Grade &grade = grades.emplace_back(
            isEmpty ? Grade{text, Outcome::Failed, Tr::tr("There is no answer to judge.")}
                    : Grade{.text = text, .given = Outcome::Pending, .isByJudge = true});
        grade.followUp = followUp;
        if (isMarked)
            markSkillOnly(grade);
    }
    return grades;
}

/// Between two versions or two skills, the choice counts like any grade.
Grade TrialGrader::ofChoice(const TrialRecord &record) const
{
    Grade grade = gradePositiveCase(record, m_plan.skillNameOf(m_side), m_test.otherSkills);
    grade.isSkillOnly =
        !std::ranges::all_of(m_plan.sides(), std::bind_front(&EvalPlan::hasSkillToOffer, &m_plan));
    grade.isWaived = !m_plan.hasSkillToOffer(m_side);
    return grade;
}

void TrialGrader::markSkillOnly(Grade &grade) const
{
    grade.isSkillOnly =
        !std::ranges::all_of(m_plan.sides(), std::bind_front(&EvalPlan::hasSkill, &m_plan));
    grade.isWaived = !m_plan.hasSkill(m_side);
}

} // namespace sw
