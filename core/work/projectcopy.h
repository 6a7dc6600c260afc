#pragma once

#include "core/library/privatefiles.h"
#include "core/work/workdir.h"

#include <stop_token>

namespace sw {

/// Fails unless `project` is a folder that may be copied: not the user's home or one above it, and
/// none that holds `ownFolder`, where our own files are.
[[nodiscard]] Result<> checkProject(const QString &project, const QString &ownFolder);

struct ProjectCopy
{
    Omissions omissions; ///< Without `.git`, caches and the dependency folders.
    QString problem;     ///< Why it has no repository; else empty.
};

/// Makes a new work folder a copy of the project, without what git ignores and what is private, and
/// with a repository of its own. This blocks.
Result<ProjectCopy> copyProject(const QString &project, WorkDir &folder,
                                const std::stop_token &stop);

/// Changes when a file of the project does, outside `.git`, caches and what git ignores. This
/// blocks.
size_t stampOfProject(const QString &project);

} // namespace sw
