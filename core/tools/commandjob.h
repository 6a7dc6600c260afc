#pragma once

#include "core/skill/skill.h"
#include "core/tools/tool.h"

#include <chrono>

namespace sw {

struct CommandCall
{
    QString command; ///< For Bash.
    QByteArray input;
    QList<Skill> skills; ///< Those in use. The first is at /skill.
    std::chrono::seconds timeout{};
    ToolResult::Topic topic = ToolResult::Topic::Command;
    QString subject;
};

/// Runs a command in the work folder, after whatever consent it needs.
std::unique_ptr<ToolJob> commandJob(const ToolContext &context, CommandCall call);

} // namespace sw
