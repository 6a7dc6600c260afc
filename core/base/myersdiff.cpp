#include "core/base/myersdiff.h"

namespace sw {

// Myers's algorithm. The diff libraries that Debian packages cannot be told when to give up.
std::optional<QList<MatchingBlock>> myersDiff(const Tokens &before, const Tokens &after,
                                              int maxChanges)
{
    // reach[d][i] is how far into `before` d changes lead, on the diagonal 2i - d.
    std::vector<std::vector<int>> reach;
    const auto addsToken = [&](int d, int i) {
        return i == 0 || (i < d && reach[d - 1][i - 1] < reach[d - 1][i]);
    };
    const auto startOf = [&](int d, int i) {
        return d == 0 ? 0 : (addsToken(d, i) ? reach[d - 1][i] : reach[d - 1][i - 1] + 1);
    };
    const auto traceBack = [&](int d, int i) {
        QList<MatchingBlock> runs;
        for (; d >= 0; --d) {
            if (const int start = startOf(d, i); reach[d][i] > start)
                runs.prepend({start, start - (2 * i - d), reach[d][i] - start});
            if (d > 0 && !addsToken(d, i))
                --i;
        }
        return runs;
    };
    for (int d = 0; d <= maxChanges; ++d) {
        reach.emplace_back();
        for (int i = 0; i <= d; ++i) {
            int x = startOf(d, i);
            const int diagonal = 2 * i - d;
            while (x < std::ssize(before) && x - diagonal < std::ssize(after)
                   && before[x] == after[x - diagonal])
                ++x;
            reach.back().push_back(x);
            if (x == std::ssize(before) && x - diagonal == std::ssize(after))
                return traceBack(d, i);
        }
    }
    return {};
}

} // namespace sw
