#pragma once

#include "core/markdown/change.h"
#include "core/markdown/spans.h"

namespace sw::md {

/// The innermost span of that kind that holds the selection.
std::optional<Span> spanAround(const Source &source, TextRange selection, Span::Kind kind);

/// Makes the selection strong, emphasised, struck out or code, or plain if it is so. Without a
/// selection it acts on the word, or begins or ends such text at the caret.
Change toggleSpan(const Source &source, TextRange selection, Span::Kind kind);

/// Level 0 is plain text.
Change setHeading(const Source &source, TextRange selection, int level);
Change toggleQuote(const Source &source, TextRange selection);

/// Puts the selected lines into a code block, or starts an empty one. Within one, it sets the
/// language.
Change setCodeBlock(const Source &source, TextRange selection, const QString &language);

/// Adds `block` after the block at the caret, with blank lines around it. `selected` is within it.
Change insertBlock(const Source &source, qsizetype caret, const QString &block, TextRange selected);

} // namespace sw::md
