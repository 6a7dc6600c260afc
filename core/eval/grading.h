#pragma once

#include "core/cases/testcase.h"
#include "core/run/run.h"

namespace sw {

enum class Outcome {
    Pending,
    Passed,
    Failed,
    Error, ///< There is no telling. It is neither of those two.
};

/// "pending", "passed", "failed" and "error", in the order of the enumeration.
const QStringList &outcomeNames();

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

/// An error wins over a failure, so that it is never hidden. No grade at all is an error too.
Outcome outcomeOf(const QList<Grade> &grades);

/// The grades that need no judge, for an answer that is complete or truncated. `outputSchema` is
/// null if there is none.
QList<Grade> gradeByChecks(const Run &run, const QList<Check> &checks,
                           const QJsonValue &outputSchema);

/// Whether the model, asked by planChoice(), took the skill of that name.
Grade gradeChoice(const Run &choice, const QString &skillName);

QJsonArray gradesToJson(const QList<Grade> &grades);
QList<Grade> gradesFromJson(const QJsonArray &json);

} // namespace sw
