#pragma once

#include "core/route/routeindex.h"

#include <cmath>

namespace sw {

/// Each group holds words or phrases that mean the same.
using Synonyms = QList<QStringList>;

/// A group on each line, with commas between.
Synonyms parseSynonyms(const QString &text);

/// What one word of a request adds to a skill's score.
struct WordShare
{
    QString word;
    QString synonymOf;        ///< The request's word, if `word` is its synonym.
    QList<RouteField> fields; ///< The fields that contain the word.
    bool isWhole = false;     ///< If false, only some of its n-grams match.
    double points = 0;
};

/// The BM25F score of every skill in an index for one request.
class WordScores final
{
public:
    /// An example or trigger case that equals `heldOut` counts as absent.
    WordScores(const RouteIndex &index, const QString &request, const Synonyms &synonyms,
               const QString &heldOut);

    bool holdsOutACase() const { return std::ranges::count(m_isHeldOut, 1) > 0; }
    float at(size_t slot) const { return m_scores[slot]; }

    /// Whether enough of the request's words are in the skill's name, description or requests.
    bool isNear(size_t slot) const;

    /// Whether the skill has all of the request's words, in any field.
    bool hasAllWords(size_t slot) const
    {
        return m_wordCount > 0 && std::lround(m_wordsFound[slot]) >= m_wordCount;
    }

    /// Whether the request is so long that a search cannot expect to find all its words.
    bool isSentence() const { return m_wordCount > 3; }

    /// Each word's share of the score, largest first.
    QList<WordShare> sharesOf(size_t slot) const;

    /// The request; see TermReader::phrase().
    const QString &phrase() const { return m_phrase; }

    /// The highest score that a word unique to one skill can contribute.
    double ofRarestWord() const { return idfOf(1); }

private:
    using Weights = std::array<float, routeFieldCount>;

    struct QueryTerm
    {
        Term term;
        QString word;
        QString synonymOf;
        float worth = 1; ///< How many words of the request a whole term stands for.
        int count = 0;   ///< Occurrences in the held-out text.
        float idf = 0;
    };

    void addTerms(const QString &text, const QString &synonymOf, float worth);
    void addSynonyms(const QStringList &group);
    void holdOut(const QString &text);
    void boostInstruction(const QString &instruction);
    void weighFields();
    void addScoresFor(QueryTerm &query);
    Weights weighted(const Segment::Posting &posting, size_t slot, const QueryTerm &query) const;
    float idfOf(size_t skills) const;

    const RouteIndex &m_index;
    TermReader m_reader;
    QString m_phrase;
    QList<QueryTerm> m_terms;
    QHash<size_t, qsizetype> m_termIndexes;
    int m_heldOutLength = 0;
    int m_wordCount = 0; ///< Distinct whole terms in the request.

    // By slot.
    std::vector<quint8> m_isHeldOut;
    std::vector<Weights> m_weights; ///< The weight of one occurrence in each field.
    std::vector<float> m_scores;
    std::vector<float> m_wordsFound;
    std::vector<float> m_wordsInHead;

    /// A scratch buffer: the slots that have the current term, each with its frequency.
    std::vector<std::pair<quint32, float>> m_found;
};

} // namespace sw
