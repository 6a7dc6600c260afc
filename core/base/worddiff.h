#pragma once

#include "core/base/linediff.h"
#include "core/base/markdown.h"

/// Chinese and Japanese mark no words, so each of their characters counts as one.
namespace sw {

/// In the order of the text. Spacing is no difference. Past 4,000 changed words, all is one.
QList<Difference> differingWords(QStringView before, QStringView after);

/// From 0 to 1: the share of their words that both have, in any order.
double sharedWords(QStringView first, QStringView second);

/// `blocks` with what `reference` lacks marked as added, and with what only that has put in, marked
/// as removed and shortened if it is long.
QList<MarkdownNode> withDifferencesMarked(QList<MarkdownNode> blocks,
                                          QList<MarkdownNode> reference);

} // namespace sw
