#pragma once

#include "core/sandbox/sandbox.h"
#include "core/sandbox/scriptcall.h"
#include "core/sandbox/skillsnapshot.h"
#include "core/sandbox/workdir.h"

namespace sw {

/// A script with all that running it takes, and nothing started yet.
struct Launch
{
    std::shared_ptr<const SkillSnapshot> snapshot;
    QString script; ///< One of the stage's files.
    QString interpreter;
    QString virtualEnvironment; ///< Empty unless one was made for the skill.
    bool lacksEnvironment = false;
    Result<> sandbox;

    /// `environments` is where virtual environments are kept. This blocks.
    static Result<Launch> prepare(const ScriptCall &call, const QString &environments);

    /// In the sandbox, if one works.
    CommandLine commandLine(const QStringList &arguments, const Permissions &permissions,
                            const WorkDir &workDir) const;
};

} // namespace sw
