#pragma once

#include "core/base/linediff.h"
#include "core/base/markdown.h"

/// Word diffs. Chinese and Japanese have no spaces, so each of their characters counts as a word.
namespace sw {

/// The changed ranges, in order, ignoring white space. Over 4,000 changed words count as one range.
QList<Difference> differingWords(QStringView before, QStringView after);

/// The share of words that the two texts have in common, in any order: from 0 to 1.
double sharedWords(QStringView first, QStringView second);

/// Marks up `blocks` as a diff against `reference`: new words are marked as added, and missing
/// words are inserted, marked as removed. A long removal is shortened.
QList<MarkdownNode> withDifferencesMarked(QList<MarkdownNode> blocks,
                                          QList<MarkdownNode> reference);

} // namespace sw
