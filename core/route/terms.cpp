#include "core/route/terms.h"

#include "core/base/inputlimits.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"

#include <QRegularExpression>
#include <QSet>

#include <libstemmer.h>

namespace sw {
namespace {

constexpr qsizetype lettersInAPart = 4;
constexpr qsizetype longestWord = 40; ///< Anything longer is a hash or encoded data.

bool isCjk(QChar c)
{
    const char16_t code = c.unicode();
    return (code >= 0x3400 && code <= 0x9FFF) || (code >= 0xF900 && code <= 0xFAFF)
           || (code >= 0x3041 && code <= 0x30FF && code != u'・')
           || (code >= 0xAC00 && code <= 0xD7AF);
}

bool isInWord(QChar c)
{
    return c.isLetterOrNumber() ? !isCjk(c) : c.unicode() >= 0x300 && c.isMark();
}

/// Calls `visit` with each word, and with each unbroken run of CJK characters.
template<typename Visit>
void forEachRun(QStringView text, const Visit &visit)
{
    for (auto start = text.begin(); start != text.end();) {
        const bool isCharacters = isCjk(*start);
        const auto end = isCharacters ? std::find_if_not(start, text.end(), isCjk)
                                      : std::find_if_not(start, text.end(), isInWord);
        if (end != start)
            visit(QStringView(start, end), isCharacters);
        start = std::max(end, start + 1);
    }
}

bool isStopWord(const QString &word)
{
    static const QStringList list =
        uR"(a about above after again against all also am an and any are as at be because been before
        being below between both but by can could did do does doing down during each few for from
        further had has have having he her here hers herself him himself his how i if in into is it
        its itself just may me might more most must my myself no nor not of off on once only or other
        ought our ours ourselves out over own same shall she should so some such than that the their
        theirs them themselves then there these they this those through to too under until up us very
        was we were what when where which while who whom why will with would you your yours yourself
        yourselves s t d ll m re ve don doesn didn isn aren wasn won couldn wouldn shouldn
        please help need want like get give tell show know let looking hi hello hey thanks thank
        kindly something anything someone really possible able way ways use using used provide)"_s
            .simplified()
            .split(u' ');
    static const QSet<QString> words(list.begin(), list.end());
    return words.contains(word);
}

/// Pronouns, particles, and polite words such as "please" and "help".
bool isStopCharacter(QChar c)
{
    return QStringView(u"的了吗呢吧啊我你您请帮这那是把").contains(c);
}

bool isStopPair(QStringView pair)
{
    return isStopCharacter(pair[0]) || isStopCharacter(pair[1]) || pair == u"一下"
           || pair == u"一个" || pair == u"可以" || pair == u"需要" || pair == u"什么";
}

Term termOf(QStringView text, Term::Kind kind, qsizetype partsInTheWord = 1)
{
    return {qHash(text, size_t(kind) + 1), kind, 1 / float(partsInTheWord)};
}

} // namespace

TermReader::TermReader()
    : m_stemmer(sb_stemmer_new("english", "UTF_8"), sb_stemmer_delete)
{
}

int TermReader::read(QStringView text, const Visit &visit)
{
    int count = 0;
    const auto pass = [&](const Term &term, QStringView source) {
        count += int(term.kind == Term::Kind::Whole);
        visit(term, source);
    };
    forEachRun(text, [&](QStringView run, bool isCharacters) {
        if (!isCharacters) {
            for (const Term &term : word(run).terms)
                pass(term, run);
            return;
        }
        for (qsizetype i = 0; i < run.size(); ++i) {
            if (isStopCharacter(run[i]))
                continue;
            pass(termOf(run.sliced(i, 1), Term::Kind::Character, 2), run.sliced(i, 1));
            if (const QStringView pair = run.mid(i, 2); pair.size() == 2 && !isStopPair(pair))
                pass(termOf(pair, Term::Kind::Whole), pair);
        }
    });
    return count;
}

QString TermReader::phrase(QStringView text)
{
    QString spaced = u" "_s;
    forEachRun(text, [&](QStringView run, bool isCharacters) {
        if (!isCharacters) {
            spaced += word(run).stem + u' ';
            return;
        }
        for (const QChar c : run)
            spaced.append(c).append(u' ');
    });
    return spaced;
}

const TermReader::Word &TermReader::word(QStringView written)
{
    if (written.size() > longestWord)
        written.truncate(longestWord - (written[longestWord].isLowSurrogate() ? 1 : 0));
    Word &word = m_words[qHash(written, 0)];
    if (!word.stem.isEmpty())
        return word;

    const QString plain =
        written.toString().normalized(QString::NormalizationForm_KC).toCaseFolded();
    // The stemmer knows "summarize", and not "summarise".
    static const QRegularExpression britishEnding(
        u"(?<=...[iy])s(?=(?:e[sdr]?|ers|ing|ations?)$)"_s);
    const QByteArray bytes = QString(plain).replace(britishEnding, u"z"_s).toUtf8();
    const sb_symbol *stem = sb_stemmer_stem(
        m_stemmer.get(), reinterpret_cast<const sb_symbol *>(bytes.constData()), int(bytes.size()));
    word.stem =
        QString::fromUtf8(reinterpret_cast<const char *>(stem), sb_stemmer_length(m_stemmer.get()));
    if (isStopWord(plain))
        return word;
    word.terms.append(termOf(word.stem, Term::Kind::Whole));
    const QString padded = u'_' + plain + u'_';
    const qsizetype parts = std::max<qsizetype>(padded.size() - lettersInAPart + 1, 1);
    for (qsizetype i = 0; i < parts; ++i)
        word.terms.append(
            termOf(QStringView(padded).mid(i, lettersInAPart), Term::Kind::Letters, parts));
    return word;
}

QString gistOf(const QString &request)
{
    constexpr qsizetype tail = limits::routedCharacters / 3;
    if (request.size() <= limits::routedCharacters)
        return request;
    // The round trip through UTF-8 drops any unpaired surrogate.
    return QString::fromUtf8(QString(firstCodePoints(request, limits::routedCharacters - tail - 1)
                                     + u'\n' + lastCodePoints(request, tail))
                                 .toUtf8());
}

bool needsCjk(QStringView text)
{
    qsizetype balance = 0;
    forEachRun(text, [&](QStringView run, bool isCharacters) {
        balance += isCharacters ? 2 * run.size() : -1;
    });
    return balance > 0;
}

} // namespace sw
