#pragma once

#include "core/route/ranking.h"

/// Skills that compete for the same requests. Both functions block, and are safe on any thread.
namespace sw {

struct Overlap
{
    QString first; ///< A name.
    QString second;
    double share = 0;  ///< The cosine of their descriptions' words, weighted by rarity.
    QStringList words; ///< The rarest that both have.

    bool operator==(const Overlap &) const = default;
};

using Eligibility = std::function<bool(const QString &path)>;

/// Up to a hundred close pairs, closest first.
QList<Overlap> overlappingSkills(const RouteIndex &index, const Eligibility &isEligible);

struct TakenRequest
{
    QString request;
    QString owner; ///< A name.
    QString cause; ///< The weightiest reason.

    bool operator==(const TakenRequest &) const = default;
};

/// The trigger cases and examples of other skills for which the skill at `path` ranks first, where
/// without it their own would. In a large library it tries the 500 that are likeliest.
QList<TakenRequest> requestsTakenBy(const QString &path, const RouteIndex &index,
                                    RankOptions options);

/// Such as "This skill takes a request of “summary”: …". Empty if none is taken.
QString describe(const QList<TakenRequest> &taken, qsizetype mostNamed);

} // namespace sw
