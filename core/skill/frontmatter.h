#pragma once

#include "core/skill/lines.h"

#include <optional>

namespace sw {

/// Where a file's YAML front matter lies, as indices into its lines.
struct FrontMatter
{
    qsizetype openingFence = 0;
    qsizetype end = 0;           ///< The first line that is not YAML.
    qsizetype firstBodyLine = 0; ///< After the closing fence, even a mistyped one.
    bool isClosed = true;        ///< Ends with a proper `---`.

    /// The YAML, including the line break of its last line.
    TextRange yamlRange(const QList<Line> &lines) const;
    bool isInCodeFence(const QList<Line> &lines) const;
};

/// The text before the front matter, without the opening line of a code fence around it.
QString preambleOf(QStringView text);

/// Also finds front matter that follows a preamble or lacks its closing fence.
std::optional<FrontMatter> findFrontMatter(const QList<Line> &lines);

} // namespace sw
