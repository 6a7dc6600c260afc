#pragma once

#include "core/run/skillset.h"

namespace sw {

/// The value that a parameter has in a run, given the user's `message`. Null if it has none.
Result<QJsonValue> parameterValue(const Parameter &parameter, const SkillChoice &choice,
                                  const QString &message);

/// The system prompt: `basePrompt`, then each skill under its name with its values filled in.
/// Fails, naming the parameter, for a value that is missing or invalid.
Result<QString> composePrompt(const QString &basePrompt, const QList<ResolvedSkill> &skills,
                              const QString &message);

/// Stands for the user's message in a prompt that is shown before there is one.
QString messageStandIn();

/// The instructions for a reader: each value stands between `before` and `after`, and a parameter
/// with no valid value keeps its placeholder there.
QString markedInstructions(const Skill &skill, const SkillChoice &choice, const QString &message,
                           QChar before, QChar after);

} // namespace sw
