#pragma once

#include <QString>

namespace sw {

/// Changes whenever the file does, or comes or goes.
size_t fileStamp(const QString &path, size_t seed = 0);

} // namespace sw
