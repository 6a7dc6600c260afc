#pragma once

#include <QHash>
#include <QString>

#include <functional>
#include <memory>

struct sb_stemmer;

namespace sw {

/// What the index counts: a word's stem or a pair of Chinese characters, or a part of one.
struct Term
{
    enum class Kind : quint8 {
        Whole,
        Letters,   ///< Four in a row, which survive typing mistakes and compounds.
        Character, ///< One, of Chinese, Japanese or Korean.
    };

    size_t id = 0;
    Kind kind = Kind::Whole;
    float weight = 1; ///< The parts of a word together count as much as the word.
};

/// Splits text into terms, without regard to case, width or English endings, and without words that
/// any request has. It remembers words, so use one for many texts, on one thread.
class TermReader final
{
public:
    using Visit = std::function<void(const Term &, QStringView source)>;

    TermReader();

    /// Returns the number of whole terms.
    int read(QStringView text, const Visit &visit);

    /// All its stems and characters, each between spaces. One phrase occurs in another as a
    /// substring.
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

/// The start and the end of a long request, where people say what they want.
QString gistOf(const QString &request);

/// Whether it has Chinese, Japanese or Korean beyond a name or a quoted word.
bool needsCjk(QStringView text);

} // namespace sw
