#pragma once

#include "core/route/profile.h"
#include "core/route/terms.h"

#include <span>
#include <vector>

namespace sw {

/// The inverted index of a batch of skills. Immutable once shared.
class Segment final
{
public:
    struct Posting
    {
        quint32 profile = 0;
        std::array<quint8, routeFieldCount> counts = {};
    };

    using Lengths = std::array<int, routeFieldCount>; ///< In whole terms.

    void add(const RouteDocument &document, TermReader &reader);

    const std::vector<Profile> &profiles() const { return m_profiles; }
    const std::vector<Lengths> &lengths() const { return m_lengths; }

    /// Sorted by profile number.
    std::span<const Posting> postings(const Term &term) const;

    /// The profiles with a pattern, or with a keyword or tag that may occur in a text with `words`.
    QSet<quint32> withRulesFor(const QStringList &words) const;

    /// The profiles that have a request with that key.
    QList<quint32> withRequest(const QString &key) const { return m_byRequest.values(key); }

private:
    std::vector<Profile> m_profiles;
    std::vector<Lengths> m_lengths; ///< Kept apart, since every query reads them all.
    QHash<size_t, std::vector<Posting>> m_postings;
    /// By a rule's first word; those under "" are always tried.
    QHash<QString, QList<quint32>> m_byRuleStart;
    QMultiHash<QString, quint32> m_byRequest;
};

} // namespace sw
