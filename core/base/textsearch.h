#pragma once

#include "core/base/result.h"
#include "core/base/textrange.h"

namespace sw {

/// A find-and-replace query: literal text, or a regular expression.
struct TextSearch
{
    QString query;
    bool matchesCase = false;
    bool isPattern = false;

    /// Each match with its replacement. If `isPattern`, `\1` in `replacement` is the first group
    /// and `\n` a line break. Fails for a pattern that is invalid or takes too long.
    Result<QList<RangeEdit>> matchesIn(const QString &text, const QString &replacement = {}) const;
};

} // namespace sw
