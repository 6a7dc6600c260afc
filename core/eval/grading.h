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
    /// Determined by the arm's setup, so it is no evidence of a better answer.
    bool isAboutLoading = false;
    Layer layer = Layer::Content;

    Outcome outcome() const { return overruled.value_or(given); }
};

/// Failed if any grade failed, whatever the others are. An empty list is an error.
Outcome outcomeOf(const QList<Grade> &grades);

/// The grades that need no judge, for a gradable run. `outputSchema` is null if there is none.
QList<Grade> gradeByChecks(const Run &run, const QList<Check> &checks,
                           const QJsonValue &outputSchema);

/// For a case that should not trigger the skill of that name.
Grade gradeNegativeCase(const Run &run, const QString &skillName);

/// Whether the model, asked by choiceRequest(), chose the skill of that name.
Grade gradeChoice(const Run &choice, const QString &skillName);

QJsonArray gradesToJson(const QList<Grade> &grades);
QList<Grade> gradesFromJson(const QJsonArray &json);

} // namespace sw
