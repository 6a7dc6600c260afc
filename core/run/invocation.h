#pragma once

#include "core/run/skillset.h"

namespace sw {

/// A message that starts with `/name`.
struct Invocation
{
    QString name;
    QString arguments;      ///< The rest of the message.
    bool isEarlier = false; ///< From an earlier turn, not the message being answered.
};

/// Nothing unless the name is that of a skill which the user may call, so `/etc/hosts` stays text.
std::optional<Invocation> findInvocation(const QString &message, const Setup &setup,
                                         const SkillSet &skills);

/// The word after a leading slash, if it looks like an invocation but names no skill that the user
/// may call.
QString unknownCommand(const QString &message, const Setup &setup, const SkillSet &skills);

/// The Setup's choice of that skill, with its values, or else the library's skill.
Result<SkillChoice> choiceNamed(const QString &name, const Setup &setup, const SkillSet &skills);

/// Replaces `$ARGUMENTS` and `$ARGUMENTS[N]` in `text`, and passes the text between them through
/// `fillRest`, so that neither substitution rescans the other's output.
QString fillArguments(const QString &text, const QString &arguments,
                      const std::function<QString(const QString &)> &fillRest);

} // namespace sw
