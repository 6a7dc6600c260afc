#pragma once

#include "core/route/ranking.h"

/// Finds skills that compete for the same requests. The searches block, and are safe on any thread.
namespace sw {

struct Overlap
{
    QString first; ///< A skill's name.
    QString second;
    double share = 0;  ///< The cosine of their descriptions' words, weighted by IDF.
    QStringList words; ///< The rarest shared words.

    bool operator==(const Overlap &) const = default;
};

using Eligibility = std::function<bool(const QString &path)>;

/// Up to a hundred close pairs, closest first.
QList<Overlap> overlappingSkills(const RouteIndex &index, const Eligibility &isEligible);

/// A request that belongs to one skill, but for which another ranks first.
struct MisroutedRequest
{
    QString request;
    QString owner; ///< The name of the skill that should get it.
    QString cause; ///< The words that it matches by.

    bool operator==(const MisroutedRequest &) const = default;
};

/// Other skills' trigger cases and examples for which the skill at `path` ranks first and their own
/// skill second. In a large library, tries only the 500 likeliest.
QList<MisroutedRequest> requestsTakenBy(const QString &path, const RouteIndex &index,
                                        RankOptions options);

/// A sentence for each. Empty if none is taken.
QString describe(const QList<MisroutedRequest> &taken, qsizetype mostNamed);

} // namespace sw
