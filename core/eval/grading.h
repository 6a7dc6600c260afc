#pragma once

#include "core/cases/testcase.h"
#include "core/eval/tally.h"
#include "core/run/run.h"

namespace sw {

/// How an answer fared by one check or expectation.
struct Grade
{
    QString text;
    Outcome given = Outcome::Error;
    QString evidence;
    bool isByJudge = false;
    std::optional<Outcome> overruled; ///< By the user.
    bool isAboutLoading = false; ///< The arm decides it, so it is no evidence of a better answer.
    Layer layer = Layer::Content;

    Outcome outcome() const { return overruled.value_or(given); }
};

/// One failure decides it, whatever became of the other grades. No grade at all is an error.
Outcome outcomeOf(const QList<Grade> &grades);

/// The grades that need no judge, for an answer that has ended by itself. `outputSchema` is
/// null if there is none.
QList<Grade> gradeByChecks(const Run &run, const QList<Check> &checks,
                           const QJsonValue &outputSchema);

/// For a case that should not trigger the skill of that name.
Grade gradeRestraint(const Run &run, const QString &skillName);

/// Whether the model, asked by planChoice(), took the skill of that name.
Grade gradeChoice(const Run &choice, const QString &skillName);

QJsonArray gradesToJson(const QList<Grade> &grades);
QList<Grade> gradesFromJson(const QJsonArray &json);

} // namespace sw
