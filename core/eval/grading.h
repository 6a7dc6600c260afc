#pragma once

#include "core/cases/check.h"
#include "core/eval/grade.h"
#include "core/eval/trialrecord.h"

namespace sw {

/// The grades for an answer that is cut off or empty, and by `outputSchema` unless that is null.
QList<Grade> gradeFormat(const Run &run, const QJsonValue &outputSchema);

/// For a check that needs neither the files nor a command; see FolderChecks for those.
Grade gradeBy(const Check &check, const TrialRecord &record);

/// For a check on text, as if it were not negated.
Grade gradeText(const Check &check, const QString &text);

/// Gives `grade`, which has only its outcome and evidence, the check's text, layer and negation.
Grade asGradeOf(const Check &check, Grade grade);

/// For a case that should not trigger the skill of that name.
Grade gradeNegativeCase(const TrialRecord &record, const QString &skillName);
/// For one that should, unless the model takes one of `others`.
Grade gradePositiveCase(const TrialRecord &record, const QString &skillName,
                        const QStringList &others);

/// Whether the model, asked by choiceRequest(), chose the skill of that name.
Grade gradeChoice(const Run &choice, const QString &skillName);

} // namespace sw
