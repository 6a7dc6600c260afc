#pragma once

#include <QString>

namespace sw {

/// Makes two paths change places in one step. False if that fails, as it always does on NFS.
[[nodiscard]] bool swapAtomically(const QString &path, const QString &otherPath);

} // namespace sw
