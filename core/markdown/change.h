#pragma once

#include "core/markdown/source.h"

namespace sw::md {

/// What a key or a command does to the text.
struct Change
{
    RangeEdit edit;
    TextRange selection; ///< Afterwards.

    static Change moveTo(qsizetype position) { return {{{position, 0}}, {position, 0}}; }
    /// With the caret after the replacement.
    static Change replace(TextRange range, const QString &text)
    {
        return {{range, text}, {range.start + text.size(), 0}};
    }
    /// Several edits as one. `selection` is in the text before them, and follows them.
    static Change of(const QString &text, QList<RangeEdit> edits, TextRange selection);

    /// This change and then `next`, which refers to the result of this one.
    Change then(const QString &text, const Change &next) const;
};

/// The indexes of the first and the last line that `selection` has a part of.
std::pair<qsizetype, qsizetype> linesOf(const Source &source, TextRange selection);

} // namespace sw::md
