#pragma once

#include <QHash>
#include <QString>

#include <functional>
#include <memory>

struct sb_stemmer;

namespace sw {

/// An index term: a word's stem or a CJK bigram, or a part of one.
struct Term
{
    enum class Kind : quint8 {
        Whole,
        Letters,   ///< A character 4-gram, which survives typos and compounds.
        Character, ///< One Chinese, Japanese or Korean character.
    };

    size_t id = 0;
    Kind kind = Kind::Whole;
    float weight = 1; ///< The parts of a word together count as much as the word.
};

/// The tokenizer: folds case and width, stems English, and drops stop words. It caches words, so
/// reuse one for many texts, on one thread.
class TermReader final
{
public:
    using Visit = std::function<void(const Term &, QStringView source)>;

    TermReader();

    /// Returns the number of whole terms.
    int read(QStringView text, const Visit &visit);

    /// The text's stems and CJK characters, each between spaces, so that phrase matching is a
    /// substring search.
    QString phrase(QStringView text);

private:
    struct Word
    {
        QString stem;
        QList<Term> terms;
    };

    const Word &word(QStringView written);

    std::unique_ptr<sb_stemmer, void (*)(sb_stemmer *)> m_stemmer;
    QHash<size_t, Word> m_words; ///< By the hash of their spelling.
};

/// Cuts a long request to its start and end, where people say what they want.
QString gistOf(const QString &request);

/// Whether `text` has Chinese, Japanese or Korean beyond a name or a quoted word.
bool needsCjk(QStringView text);

} // namespace sw
