#pragma once

#include "core/markdown/change.h"

#include <QSet>

/// What the keys do where markers are hidden: they leave no half of a pair, and break no table.
namespace sw::md {

enum class Step { Character, Word };

/// The caret's next stop. `parameters` are the names whose placeholders are one character each.
qsizetype nextStop(const Source &source, qsizetype caret, Step step, bool backward,
                   const QSet<QString> &parameters);

/// The selection, with the markers of each span whose text it has in full and whose one marker it
/// cuts.
TextRange balanced(const Source &source, TextRange selection);

/// Replaces the selection, which may be empty, as may `text`.
Change type(const Source &source, TextRange selection, const QString &text);

/// As type(), but a table, a heading or the like gets lines of its own, and an address that
/// replaces text makes a link of it.
Change paste(const Source &source, TextRange selection, const QString &markdown);

/// The selection as Markdown that stands by itself.
QString copied(const Source &source, TextRange selection);

/// Tab or Shift+Tab in a code block.
Change indentCode(const Source &source, TextRange selection, bool outward);

/// Backspace or Delete, without a selection.
Change erase(const Source &source, qsizetype caret, Step step, bool backward,
             const QSet<QString> &parameters);

/// Enter. With `staysInItem`, the new line belongs to the same list item or cell.
Change breakLine(const Source &source, TextRange selection, bool staysInItem);

} // namespace sw::md
