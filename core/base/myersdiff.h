#pragma once

#include <QList>
#include <QStringView>

#include <optional>
#include <vector>

namespace sw {

/// Lines or words.
using Tokens = std::vector<QStringView>;

struct MatchingBlock
{
    int before = 0; ///< The block's first index in the old tokens.
    int after = 0;
    int length = 0;
};

/// The runs of tokens common to both sides, in order. Returns nullopt if more than `maxChanges`
/// tokens differ, since the time is quadratic in that number.
std::optional<QList<MatchingBlock>> myersDiff(const Tokens &before, const Tokens &after,
                                              int maxChanges);

} // namespace sw
