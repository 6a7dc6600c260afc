#pragma once

#include "core/library/toolchain.h"
#include "core/work/workview.h"

#include <QProcess>

namespace sw {

struct WorkShell
{
    CommandLine commandLine;
    /// Holds the command, which an argument would show to other users and limit in length. What is
    /// appended is the command's own input.
    QByteArray input;
};

/// The Bash that runs `command` in a work folder. It gets
/// the packages of `skills`.
WorkShell workShell(const WorkView &view, const QString &command, const Toolchain &toolchain,
                    const QList<SkillInfo> &skills, bool isSandboxed,
                    QProcess::ProcessChannelMode channels = QProcess::MergedChannels);

/// Makes `~/.claude/skills`, where skills expect a client to have installed them.
void furnishHome(const QString &home);

} // namespace sw
