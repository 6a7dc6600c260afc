#pragma once

#include "core/base/textrange.h"

namespace sw {

/// Whole lines of one text, with their line breaks, and those that stand for them in another.
struct Difference
{
    TextRange before;
    TextRange after;
};

/// In the order of the text. Over a thousand changed lines count as one difference, since aligning
/// them takes quadratic time.
QList<Difference> differingLines(QStringView before, QStringView after);

} // namespace sw
