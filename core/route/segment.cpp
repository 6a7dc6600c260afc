#include "core/route/segment.h"

#include <QSet>

namespace sw {

void Segment::add(const RouteDocument &document, TermReader &reader)
{
    const auto number = quint32(m_profiles.size());
    const Profile &profile = m_profiles.emplace_back(profileOf(document, reader));
    Lengths &lengths = m_lengths.emplace_back();
    const std::array texts = fieldTexts(document.skill, profile);
    for (size_t field = 0; field < routeFieldCount; ++field) {
        lengths.at(field) = reader.read(texts.at(field), [&](const Term &term, QStringView) {
            // A body's n-grams would be most of the index, and find nothing more.
            if (RouteField(field) == RouteField::Body && term.kind == Term::Kind::Letters)
                return;
            std::vector<Posting> &postings = m_postings[term.id];
            if (postings.empty() || postings.back().profile != number)
                postings.push_back({number});
            quint8 &count = postings.back().counts.at(field);
            if (count < std::numeric_limits<quint8>::max())
                ++count;
        });
    }

    for (const Profile::Phrase &keyword : profile.keywords)
        m_byRuleStart[keyword.key.section(u' ', 1, 1)].append(number);
    for (const QString &tag : profile.namespacedTags)
        m_byRuleStart[reader.phrase(tag.section(u':', -1)).section(u' ', 1, 1)].append(number);
    if (!profile.patterns.isEmpty())
        m_byRuleStart[QString()].append(number);
    for (const Profile::Phrase &request : profile.requests)
        m_byRequest.insert(request.key, number);
}

std::span<const Segment::Posting> Segment::postings(const Term &term) const
{
    const auto found = m_postings.constFind(term.id);
    return found == m_postings.cend() ? std::span<const Posting>() : *found;
}

QSet<quint32> Segment::withRulesFor(const QStringList &words) const
{
    QSet<quint32> numbers;
    for (const QString &word : words + QStringList{QString()}) {
        for (const quint32 number : m_byRuleStart.value(word))
            numbers.insert(number);
    }
    return numbers;
}

} // namespace sw
