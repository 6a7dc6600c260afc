#pragma once

#include "core/skill/lines.h"

#include <optional>

namespace sw {

/// Where a file's YAML front matter lies, as indices into its lines.
struct FrontMatter
{
    qsizetype openingFence = 0;
    qsizetype end = 0;           ///< The first line that is not YAML.
    qsizetype firstBodyLine = 0; ///< After the closing fence, if there is one of any kind.
    bool isClosed = true;        ///< By a proper `---`.

    /// The YAML, with the line break of its last line.
    TextRange yamlRange(const QList<Line> &lines) const;
    bool isInCodeFence(const QList<Line> &lines) const;
};

/// What stands before the front matter, without the opening of a code fence.
QString preambleOf(QStringView text);

/// Also finds front matter that follows a preamble or lacks its closing fence.
std::optional<FrontMatter> findFrontMatter(const QList<Line> &lines);

} // namespace sw
