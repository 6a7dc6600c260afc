#pragma once

#include "core/base/result.h"

#include <QJsonValue>
#include <QStringList>

namespace sw {

struct Skill;

/// The result of checking a complete answer's format.
struct OutputCheck
{
    enum class Verdict {
        Unchecked,
        Fits,
        Unfit,
        Insufficient, ///< The model says that it lacks something.
        Uncheckable,  ///< The schema is invalid, or too costly to evaluate.
    };

    Verdict verdict = Verdict::Unchecked;
    QStringList details; ///< The faults, or what is missing.
};

/// "unchecked", "fits", "unfit", "insufficient" and "uncheckable", in the order of the enumeration.
const QStringList &verdictNames();

/// Null if the skill has none.
QJsonValue outputSchemaOf(const Skill &skill);

/// JSON counts if it is the whole answer, bare or in one code fence.
Result<QJsonValue> jsonOfAnswer(const QString &answer);

/// `schema` is null if there is none.
OutputCheck checkOutput(const QString &answer, const QJsonValue &schema);

/// The same, but an answer that calls itself insufficient is checked like any other.
OutputCheck checkAgainstSchema(const QString &answer, const QJsonValue &schema);

/// Such as "The answer does not fit the output schema", with the details. Empty if it is unchecked.
QString describe(const OutputCheck &check);

} // namespace sw
