#include "core/improve/casesplit.h"

#include "core/base/json.h"
#include "core/base/tr.h"

#include <QMap>
#include <QSet>

#include <array>

namespace sw {

Result<CaseSplit> CaseSplit::of(const QList<ScoredCase> &cases, const QStringList &practised)
{
    std::array<QMap<QString, QList<qsizetype>>, 2> byKind;
    for (qsizetype i = 0; i < cases.size(); ++i) {
        const QString key = keyOf(cases[i]);
        byKind
            .at(byKind[0].contains(key)                           ? 0
                : byKind[1].contains(key) || !cases[i].isPositive ? 1
                                                                  : 0)[key]
            .append(i);
    }
    const qsizetype count = byKind[0].size() + byKind[1].size();
    if (count < leastCases)
        return fail(Tr::tr("Improving takes at least %1 different cases, so that half can be kept "
                           "back to test the result. There are %2.")
                        .arg(leastCases)
                        .arg(count),
                    "few-cases");

    // Each kind's cases are spread over the same range, so any start of this order has both in
    // proportion.
    QMultiMap<double, QList<qsizetype>> unseen;
    CaseSplit split;
    const QSet<QString> seen(practised.begin(), practised.end());
    for (const auto &groups : byKind) {
        double place = 0.5;
        for (auto group = groups.begin(); group != groups.end(); ++group) {
            if (seen.contains(group.key()))
                split.practice += *group;
            else
                unseen.insert(place++ / double(groups.size()), *group);
        }
    }
    if (unseen.size() < leastHeldOut)
        return fail(Tr::tr("Improve has already learned from all but %1 of the cases, and needs %2 "
                           "that it never saw.")
                        .arg(unseen.size())
                        .arg(leastHeldOut),
                    "few-cases");
    qsizetype left = std::max<qsizetype>(leastHeldOut, qRound(0.4 * double(count)));
    for (const QList<qsizetype> &group : std::as_const(unseen))
        (left-- > 0 ? split.heldOut : split.practice) += group;
    return split;
}

QString CaseSplit::keyOf(const ScoredCase &test)
{
    return hashOf(test.prompt.simplified()).left(16);
}

} // namespace sw
