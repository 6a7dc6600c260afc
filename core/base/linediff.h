#pragma once

#include "core/base/textrange.h"

namespace sw {

/// A part of one text, and what stands for it in another.
struct Difference
{
    TextRange before;
    TextRange after;
};

/// Whole lines with their breaks, in the order of the text. Over a thousand changed lines count as
/// one difference, since aligning them takes quadratic time.
QList<Difference> differingLines(QStringView before, QStringView after);

} // namespace sw
