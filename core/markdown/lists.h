#pragma once

#include "core/markdown/change.h"

namespace sw::md {

/// Makes the selected lines items of that kind, or plain lines if all are such items.
Change toggleList(const Source &source, TextRange selection, Item item);

/// Moves the selected items, with all that is within them, one level in or out.
Change indentItems(const Source &source, TextRange selection, bool outward);

/// Ticks or clears the task in that line.
Change toggleTask(const Source &source, const SourceLine &line, TextRange selection);

/// What the item after this one starts with, from the start of its line.
QString nextItemPrefix(const Source &source, const SourceLine &line);

/// `change`, with the numbers of the list that it touches put in order again. A list that was not
/// in order is left to its author.
Change renumbered(const Source &source, const Change &change);

} // namespace sw::md
