#pragma once

#include "core/skill/lines.h"

#include <optional>

namespace sw {

/// Where a file's YAML front matter lies, as indices into its lines.
struct FrontMatter
{
    qsizetype openingFence = 0;
    qsizetype end = 0; ///< The closing fence or, without one, the first line of the body.
    bool isClosed = true;

    qsizetype firstBodyLine() const { return isClosed ? end + 1 : end; }
};

/// Also finds front matter that follows a preamble or lacks its closing fence.
std::optional<FrontMatter> findFrontMatter(const QList<Line> &lines);

} // namespace sw
