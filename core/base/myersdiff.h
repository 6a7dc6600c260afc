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
    int before = 0; ///< Where it starts in each.
    int after = 0;
    int length = 0;
};

/// The runs of tokens that both have, in order. Nothing if more than `maxChanges` differ, since the
/// time grows with the square of that.
std::optional<QList<MatchingBlock>> myersDiff(const Tokens &before, const Tokens &after,
                                              int maxChanges);

} // namespace sw
