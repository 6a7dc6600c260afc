#pragma once

#include "core/base/result.h"
#include "core/base/textrange.h"

namespace sw {

struct TextSearch
{
    QString query;
    bool matchesCase = false;
    bool isPattern = false;

    /// Each match with what would replace it. After a pattern, `\1` in `replacement` is its first
    /// group and `\n` a line break. Fails for a pattern that is invalid or takes too long.
    Result<QList<RangeEdit>> matchesIn(const QString &text, const QString &replacement = {}) const;
};

} // namespace sw
