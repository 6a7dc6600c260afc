#pragma once

#include "core/run/invocation.h"

namespace sw {

/// The user's message, or nothing for a prompt that is shown before there is one.
using UserMessage = std::optional<QString>;

/// The value that a parameter has in a run. Null if it has none.
Result<QJsonValue> parameterValue(const Parameter &parameter, const SkillChoice &choice,
                                  const UserMessage &message);

/// `setup` with `message` as the value of each parameter that takes the message.
Setup withMessageAsValue(Setup setup, const QString &message, const SkillSet &skills);

inline const QString sectionRule = QStringLiteral("\n\n---\n\n");

/// One skill under its name, with its values and any `arguments` filled in.
Result<QString> skillSection(const ResolvedSkill &resolved, const UserMessage &message,
                             const std::optional<QString> &arguments = {});

struct Prompt
{
    QString text;
    QList<ResolvedSkill> skills; ///< In the order of the text.
    QStringList sections;        ///< One for each of `skills`.
};

/// The pinned part of the system prompt: the base prompt, then each skill under its name with its
/// values filled in. What is sent, shown and printed all comes from here. A value that is missing
/// or invalid is an error with the code "parameter".
Result<Prompt> composePrompt(const Setup &setup, const SkillSet &skills, const UserMessage &message,
                             const QHash<QString, Invocation> &invocations = {});

/// The index of the first of the Setup's skills with a value that is missing or invalid, or -1.
qsizetype firstSkillWithBadValue(const Setup &setup, const SkillSet &skills);

/// The instructions for display: each value stands between `before` and `after`, and a parameter
/// with no valid value keeps its placeholder there.
QString markedInstructions(const Skill &skill, const SkillChoice &choice,
                           const UserMessage &message, QChar before, QChar after);

} // namespace sw
