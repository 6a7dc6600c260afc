#pragma once

#include "core/sandbox/sandbox.h"
#include "core/sandbox/scriptcall.h"
#include "core/sandbox/skillsnapshot.h"
#include "core/sandbox/workdir.h"

namespace sw {

/// Everything needed to run a script. Nothing has been started yet.
struct Launch
{
    std::shared_ptr<const SkillSnapshot> snapshot;
    QString script; ///< One of the snapshot's files.
    QString interpreter;
    QString virtualEnvironment; ///< Empty unless one was made for the skill.
    bool lacksEnvironment = false;
    Result<> sandbox;

    /// `environments` is where virtual environments are kept. This blocks.
    static Result<Launch> prepare(const ScriptCall &call, const QString &environments);

    /// The command runs in the sandbox, if one is available.
    CommandLine commandLine(const QStringList &arguments, const Permissions &permissions,
                            const WorkDir &workDir) const;
};

} // namespace sw
