#pragma once

#include "core/base/inputlimits.h"
#include "core/sandbox/scriptfile.h"

#include <QDateTime>
#include <QSet>

#include <functional>

namespace sw {

/// Removes the work folders in `parent` whose names are not among `inUse`, and then the least
/// recently used until the rest is within the limits. One that a run has, or that was used after
/// `asOf`, stays. This blocks.
void pruneWorkFolders(const QString &parent, const QSet<QString> &inUse, const QDateTime &asOf,
                      qint64 maxBytes = limits::keptWorkBytes);

/// Hands over each file of the work folder at `root`, as the run `state` left it, whose path
/// `isWanted`. Links, `.git` and caches are left out. This blocks.
[[nodiscard]] Result<> forEachStoredFile(const QString &root, qint64 state,
                                         const std::function<bool(const QString &)> &isWanted,
                                         const std::function<Result<>(const ScriptFile &)> &take);

} // namespace sw
