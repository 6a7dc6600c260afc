#pragma once

#include "core/work/workview.h"

namespace sw {

struct WorkShell
{
    CommandLine commandLine;
    /// Holds the command, which an argument would show to other users and limit in length. What is
    /// appended is the command's own input.
    QByteArray input;
};

/// The Bash that runs `command` in a work folder, with both channels on standard output.
WorkShell workShell(const WorkView &view, const QString &command, bool isSandboxed);

/// Adds what skills expect to a new home folder: `~/.claude/skills`, and a `python` for systems
/// that only have `python3`.
void furnishHome(const QString &home);

/// `word` as one argument, whatever it holds.
QString shellQuoted(QString word);

} // namespace sw
