#pragma once

#include "core/base/markdown.h"

namespace sw {

/// Cuts long paragraphs, code blocks, lists, quotations and tables into pieces, so that a view lays
/// out only the piece that changed. Text added at the end moves no earlier cut.
QList<MarkdownNode> inPieces(const QList<MarkdownNode> &blocks);

} // namespace sw
