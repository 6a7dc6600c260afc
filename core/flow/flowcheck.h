#pragma once

#include "core/flow/flow.h"
#include "core/run/skillset.h"

namespace sw {

struct FlowProblem
{
    QString step; ///< Empty if it is about the flow as a whole.
    QString message;

    QString text() const;
};

/// Static validation: every problem that can be found without running the flow.
QList<FlowProblem> checkFlow(const Flow &flow, const SkillSet &skills);

/// The step's own schema, else that of its first enabled skill that has one; null if there is none.
QJsonValue outputSchemaOf(const FlowStep &step, const SkillSet &skills);

/// The part of `schema` that describes a field: null if the schema does not say, and undefined if
/// it lists other fields only.
QJsonValue schemaAt(QJsonValue schema, const QStringList &path);

/// The references that a step can use without creating a cycle, with the fields that are known. An
/// empty `id` stands for the answer.
QStringList availableReferences(const Flow &flow, const QString &id, const SkillSet &skills);

} // namespace sw
