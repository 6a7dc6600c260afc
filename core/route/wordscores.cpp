#include "core/route/wordscores.h"

#include "core/base/tr.h"

#include <cmath>
#include <numeric>

namespace sw {
namespace {

// BM25's usual k1 and b.
constexpr float saturation = 1.2F;
constexpr float lengthEffect = 0.75F;

constexpr std::array<float, routeFieldCount> fieldWeights = {2, 1, 1, 0.3F};
constexpr auto requestsField = size_t(RouteField::Requests);

float saturated(float frequency)
{
    return frequency / (frequency + saturation);
}

/// A third of the request's words. A long request is mostly subject matter, so four always suffice.
int wordsToBeNear(int wordCount)
{
    return std::clamp((wordCount + 2) / 3, 1, 4);
}

/// The short part before a colon or a blank line, or after the last blank line, of a request that
/// is mostly pasted text. Empty if it has none.
QString instructionIn(const QString &request)
{
    static const QRegularExpression lead(uR"(\A\s*+([^\n:：]{1,120}+)(?::\s|：|\n\s*\n))"_s);
    static const QRegularExpression tail(uR"(\n[ \t]*+\n([^\n]{1,120}+)\s*+\z)"_s);
    const QString instruction =
        lead.match(request).captured(1) + u'\n' + tail.match(request).captured(1);
    return 3 * instruction.size() <= request.size() ? instruction : QString();
}

} // namespace

Synonyms parseSynonyms(const QString &text)
{
    static const QRegularExpression separator(uR"(\s*[,，、;；=\t]\s*)"_s);
    Synonyms groups;
    for (const QString &line : text.split(u'\n')) {
        if (const QStringList group = line.trimmed().split(separator, Qt::SkipEmptyParts);
            group.size() > 1)
            groups.append(group);
    }
    return groups;
}

WordScores::WordScores(const RouteIndex &index, const QString &request, const Synonyms &synonyms,
                       const QString &heldOut)
    : m_index(index)
    , m_phrase(m_reader.phrase(request))
    , m_isHeldOut(index.profiles().size())
    , m_weights(m_isHeldOut.size())
    , m_scores(m_isHeldOut.size())
    , m_wordsFound(m_isHeldOut.size())
    , m_wordsInHead(m_isHeldOut.size())
    , m_found(m_isHeldOut.size())
{
    addTerms(request, {}, 1);
    m_wordCount = int(std::ranges::count(m_terms, Term::Kind::Whole,
                                         [](const QueryTerm &query) { return query.term.kind; }));
    for (const QStringList &group : synonyms)
        addSynonyms(group);
    boostInstruction(instructionIn(request));
    holdOut(heldOut);
    weighFields();
    for (QueryTerm &query : m_terms)
        addScoresFor(query);
}

bool WordScores::isNear(size_t slot) const
{
    return std::lround(m_wordsInHead[slot]) >= wordsToBeNear(m_wordCount);
}

QList<WordShare> WordScores::sharesOf(size_t slot) const
{
    const RouteIndex::Part &part = *std::prev(
        std::ranges::upper_bound(m_index.parts(), slot, {}, &RouteIndex::Part::firstSlot));
    const auto number = quint32(slot - part.firstSlot);
    QList<WordShare> shares;
    for (const QueryTerm &query : m_terms) {
        const std::span postings = part.segment->postings(query.term);
        const auto posting =
            std::ranges::lower_bound(postings, number, {}, &Segment::Posting::profile);
        if (posting == postings.end() || posting->profile != number)
            continue;
        const Weights weights = weighted(*posting, slot, query);
        const float points = query.idf * saturated(std::reduce(weights.begin(), weights.end()));
        if (points <= 0)
            continue;
        auto share = std::ranges::find(shares, query.word, &WordShare::word);
        // A word's stem comes before its n-grams.
        if (share == shares.end()) {
            share = shares.insert(
                share, {query.word, query.synonymOf, {}, query.term.kind != Term::Kind::Letters});
            for (size_t field = 0; field < routeFieldCount; ++field) {
                if (weights[field] > 0)
                    share->fields.append(RouteField(field));
            }
        }
        share->points += points;
    }
    std::ranges::stable_sort(shares, std::greater(), &WordShare::points);
    return shares;
}

void WordScores::addTerms(const QString &text, const QString &synonymOf, float worth)
{
    m_reader.read(text, [&](const Term &term, QStringView word) {
        if (!m_termIndexes.contains(term.id)) {
            m_termIndexes.insert(term.id, m_terms.size());
            m_terms.append({term, word.toString(), synonymOf, worth});
        }
    });
}

void WordScores::addSynonyms(const QStringList &group)
{
    const auto said = std::ranges::find_if(group, [this](const QString &word) {
        const QString phrase = m_reader.phrase(word);
        return phrase.size() > 1 && m_phrase.contains(phrase);
    });
    const auto lengthOf = [this](const QString &text) {
        return float(std::max(m_reader.read(text, [](const Term &, QStringView) {}), 1));
    };
    if (said == group.end())
        return;
    for (const QString &synonym : group)
        addTerms(synonym, *said, lengthOf(*said) / lengthOf(synonym));
}

void WordScores::boostInstruction(const QString &instruction)
{
    constexpr float emphasis = 3;
    QSet<qsizetype> stressed;
    const int length = m_reader.read(instruction, [&](const Term &term, QStringView) {
        stressed.insert(m_termIndexes.value(term.id));
    });
    for (const qsizetype index : std::as_const(stressed)) {
        m_terms[index].term.weight *= emphasis;
        // A skill that is near the instruction alone counts as near the whole request.
        m_terms[index].worth = float(wordsToBeNear(m_wordCount)) / float(wordsToBeNear(length));
    }
}

/// Marks the skills that have `text` as a request, so that its term counts can be subtracted.
void WordScores::holdOut(const QString &text)
{
    m_heldOutLength = m_reader.read(text, [this](const Term &term, QStringView) {
        if (m_termIndexes.contains(term.id))
            ++m_terms[m_termIndexes[term.id]].count;
    });
    const QString key = m_reader.phrase(text);
    for (const auto &[segment, firstSlot] : m_index.parts()) {
        for (const quint32 number : segment->withRequest(key))
            m_isHeldOut[firstSlot + number] =
                quint8(m_index.profiles().at(qsizetype(firstSlot + number)) != nullptr);
    }
}

void WordScores::weighFields()
{
    const Profile *const *profiles = m_index.profiles().constData();
    // Few skills may have requests, so average a field's length over the skills that have it.
    std::array<double, routeFieldCount> totals = {};
    std::array<double, routeFieldCount> counts = {};
    for (size_t slot = 0; const RouteIndex::Part &part : m_index.parts()) {
        for (Segment::Lengths lengths : part.segment->lengths()) {
            lengths[requestsField] -= m_isHeldOut[slot] * m_heldOutLength;
            for (size_t field = 0; profiles[slot] && field < routeFieldCount; ++field) {
                m_weights[slot][field] = float(lengths[field]);
                totals[field] += lengths[field];
                counts[field] += int(lengths[field] > 0);
            }
            ++slot;
        }
    }
    for (size_t field = 0; field < routeFieldCount; ++field) {
        const auto perWord = float(lengthEffect * counts[field] / std::max(totals[field], 1.0));
        for (size_t slot = 0; slot < m_weights.size(); ++slot) {
            float &weight = m_weights[slot][field];
            weight =
                profiles[slot] ? fieldWeights[field] / (1 - lengthEffect + perWord * weight) : 0;
        }
    }
}

void WordScores::addScoresFor(QueryTerm &query)
{
    const float words = query.term.kind == Term::Kind::Whole ? query.worth : 0;
    // This loop takes most of a query's time. Most terms are n-grams, which count as no word.
    auto end = m_found.begin();
    for (const auto &[segment, firstSlot] : m_index.parts()) {
        for (const Segment::Posting &posting : segment->postings(query.term)) {
            const size_t slot = firstSlot + posting.profile;
            const auto [name, description, requests, body] = weighted(posting, slot, query);
            const float head = name + description + requests;
            if (head + body <= 0)
                continue;
            *end++ = {quint32(slot), head + body};
            if (words > 0) {
                m_wordsFound[slot] += words;
                m_wordsInHead[slot] += head > 0 ? words : 0;
            }
        }
    }
    const std::span found(m_found.begin(), end);
    const float idf = query.idf = query.term.weight * idfOf(found.size());
    for (const auto &[slot, frequency] : found)
        m_scores[slot] += idf * saturated(frequency);
}

inline WordScores::Weights WordScores::weighted(const Segment::Posting &posting, size_t slot,
                                                const QueryTerm &query) const
{
    const Weights &weights = m_weights[slot];
    const auto [name, description, requests, body] = posting.counts;
    return {weights[0] * float(name), weights[1] * float(description),
            weights[2] * float(std::max(requests - m_isHeldOut[slot] * query.count, 0)),
            weights[3] * float(body)};
}

float WordScores::idfOf(size_t skills) const
{
    return std::log((float(m_index.size()) + 1) / (float(skills) + 0.5F));
}

} // namespace sw
