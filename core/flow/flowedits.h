#pragma once

#include "core/flow/flow.h"

/// Changes to a flow that keep its references valid.
namespace sw {

/// Stands for the flow's answer as the end of a connection. No step can have this name.
inline const QString answerTarget = QStringLiteral("(answer)");

/// Names the step after its skill and feeds it from `source`, or, with `asReview`, makes it review
/// `source`.
Result<Flow> withStepAdded(Flow flow, FlowStep step, const QString &source, bool asReview);

/// Steps that read from the removed step now read from its source, if it had exactly one.
Flow withStepRemoved(Flow flow, const QString &id);
Result<Flow> withStepRenamed(Flow flow, const QString &id, const QString &newId);

/// Adds the output of `from` to the input of `target`. Fails if that would create a cycle.
Result<Flow> withConnection(Flow flow, const QString &from, const QString &target);
Flow withoutConnection(Flow flow, const QString &source, const QString &target);

} // namespace sw
