#pragma once

#include "core/library/toolchain.h"
#include "core/sandbox/sandbox.h"
#include "core/sandbox/scriptcall.h"
#include "core/sandbox/scriptfolder.h"
#include "core/sandbox/skillsnapshot.h"

namespace sw {

/// Everything needed to run a script. Nothing has been started yet.
struct Launch
{
    std::shared_ptr<const SkillSnapshot> snapshot;
    QString script; ///< One of the snapshot's files.
    SkillInfo skill;
    Toolchain toolchain;
    bool lacksEnvironment = false;
    Result<> sandbox;

    /// This blocks.
    static Result<Launch> prepare(const ScriptCall &call, const Toolchain &toolchain);

    /// The command runs in the sandbox, if one is available.
    CommandLine commandLine(const QStringList &arguments, const Permissions &permissions,
                            const ScriptFolder &scriptFolder) const;
};

} // namespace sw
