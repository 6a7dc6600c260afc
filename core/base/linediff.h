#pragma once

#include "core/base/textrange.h"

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

} // namespace sw
