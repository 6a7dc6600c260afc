#pragma once

#include "core/base/textrange.h"

#include <QHash>

namespace sw {

/// A range of the old text, and the range that replaces it in the new text.
struct Difference
{
    TextRange before;
    TextRange after;
};

/// The hunks of a line diff, in order; each covers whole lines with their breaks. Over a thousand
/// changed lines count as one hunk, since aligning them takes quadratic time.
QList<Difference> differingLines(QStringView before, QStringView after);

enum class LineChange { Added, Modified, RemovedAbove };
/// By the index of the line in the new text.
using LineChanges = QHash<int, LineChange>;

LineChanges lineChangesOf(QStringView before, QStringView after);

} // namespace sw
