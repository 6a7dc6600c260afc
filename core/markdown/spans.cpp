#include "core/markdown/spans.h"

#include "core/base/tr.h"

#include <QRegularExpression>
#include <QUrl>

namespace sw::md {

namespace {

using SpanKind = Span::Kind;

/// Looking for the end of a span can take quadratic time.
constexpr qsizetype longestParsedLine = 10'000;

bool isPunctuation(QChar c)
{
    return c.isPunct() || c.isSymbol();
}

/// Chinese has no spaces, so `**注意：**不要` must close where CommonMark would not.
bool isWide(QChar c)
{
    return c.unicode() >= 0x2E80;
}

class SpanParser final
{
public:
    SpanParser(QStringView text, const QSet<QString> &parameters, QList<Span> &spans)
        : m_text(text)
        , m_parameters(parameters)
        , m_spans(spans)
    {
    }

    void parse(TextRange part, bool isInLink)
    {
        m_part = part;
        for (qsizetype i = part.start; i < part.end();) {
            const QChar c = m_text[i];
            if (c == u'*' || c == u'_' || c == u'~') {
                i = readDelimiters(i);
            } else if (const std::optional<Span> span = spanAt(i, isInLink)) {
                m_spans.append(*span);
                if (span->kind == SpanKind::Link && span->closing().length > 1)
                    SpanParser(m_text, m_parameters, m_spans).parse(span->content, true);
                i = span->whole.end();
            } else {
                i += c == u'`' ? runAt(i) : 1;
            }
        }
    }

private:
    QStringView restFrom(qsizetype i) const { return m_text.sliced(i, m_part.end() - i); }
    QChar at(qsizetype i) const { return i >= m_part.start && i < m_part.end() ? m_text[i] : u' '; }
    qsizetype runAt(qsizetype i) const { return leadingCount(restFrom(i), m_text[i]); }

    std::optional<Span> spanAt(qsizetype i, bool isInLink) const
    {
        switch (m_text[i].unicode()) {
        case u'\\':
            if (QStringView(u"\\*_`[]|#<>~-+.").contains(at(i + 1)))
                return Span{SpanKind::Escape, {i, 2}, {i + 1, 1}};
            return {};
        case u'`':
            return codeAt(i);
        case u'{':
            return placeholderAt(i);
        case u'!':
            return at(i + 1) == u'[' ? linkAt(i, SpanKind::Image) : std::nullopt;
        case u'[':
            return isInLink ? std::nullopt : linkAt(i, SpanKind::Link);
        case u'<':
            return lineBreakAt(i);
        case u'h':
            return isInLink || at(i - 1).isLetterOrNumber() ? std::nullopt : addressAt(i);
        default:
            return {};
        }
    }

    std::optional<Span> codeAt(qsizetype start) const
    {
        const qsizetype length = runAt(start);
        for (qsizetype i = start + length; i < m_part.end();) {
            const qsizetype run = m_text[i] == u'`' ? runAt(i) : 0;
            if (run == length)
                return Span{SpanKind::Code, TextRange::between(start, i + length),
                            TextRange::between(start + length, i)};
            i += std::max<qsizetype>(run, 1);
        }
        return {};
    }

    std::optional<Span> placeholderAt(qsizetype start) const
    {
        const qsizetype length = m_parameters.isEmpty() ? -1 : restFrom(start).indexOf(u'}') + 1;
        const TextRange name{start + 1, length - 2};
        if (length < 3 || !m_parameters.contains(name.in(m_text).toString()))
            return {};
        return Span{SpanKind::Placeholder, {start, length}, name};
    }

    /// The position of the bracket that closes the one at `start`, or -1.
    qsizetype closingOf(qsizetype start, QChar closer) const
    {
        int depth = 0;
        for (qsizetype i = start; i < m_part.end(); i += m_text[i] == u'\\' ? 2 : 1) {
            depth += int(m_text[i] == m_text[start]) - int(m_text[i] == closer);
            if (depth == 0)
                return i;
        }
        return -1;
    }

    std::optional<Span> linkAt(qsizetype start, SpanKind kind) const
    {
        static const QRegularExpression destination(
            uR"(\A\s*(?|<([^>]*)>|(\S*))(?:\s+["'].*["'])?\s*\z)"_s);
        const qsizetype open = start + (kind == SpanKind::Image ? 1 : 0);
        const qsizetype close = closingOf(open, u']');
        const qsizetype end = close >= 0 && at(close + 1) == u'(' ? closingOf(close + 1, u')') : -1;
        // A link without text could not be seen.
        if (end < 0 || (close == open + 1 && kind == SpanKind::Link))
            return {};
        const QRegularExpressionMatch match =
            destination.match(m_text.sliced(close + 2, end - close - 2).toString());
        if (!match.hasMatch())
            return {};
        return Span{kind, TextRange::between(start, end + 1), TextRange::between(open + 1, close),
                    match.captured(1)};
    }

    std::optional<Span> lineBreakAt(qsizetype start) const
    {
        for (const QStringView tag :
             {QStringView(u"<br>"), QStringView(u"<br/>"), QStringView(u"<br />")}) {
            if (restFrom(start).startsWith(tag))
                return Span{SpanKind::LineBreak, {start, tag.size()}, {start, tag.size()}};
        }
        return {};
    }

    std::optional<Span> addressAt(qsizetype start) const
    {
        static const QRegularExpression address(uR"(\Ahttps?://[!#-&(-;=?-\[\]-_a-z|~]*[\w/#=])"_s);
        if (!restFrom(start).startsWith(u"http"))
            return {};
        const QString target = address.match(restFrom(start).toString()).captured();
        const TextRange whole{start, target.size()};
        return target.isEmpty() ? std::nullopt
                                : std::optional(Span{SpanKind::Link, whole, whole, target});
    }

    /// Pairs a run of `*`, `_` or `~` with earlier ones, by CommonMark's rules on flanking.
    qsizetype readDelimiters(qsizetype start)
    {
        TextRange run{start, runAt(start)};
        const qsizetype end = run.end();
        const QChar mark = m_text[start];
        const auto flanks = [mark](QChar inside, QChar outside) {
            const bool isAtWordEdge = outside.isSpace() || isPunctuation(outside);
            return !inside.isSpace()
                   && (isAtWordEdge
                       || (mark != u'_'
                           && (!isPunctuation(inside) || isWide(inside) || isWide(outside))));
        };
        if (mark == u'~' && run.length != 2)
            return end;
        const bool canOpen = flanks(at(end), at(start - 1));
        for (qsizetype i = m_openers.size() - 1;
             i >= 0 && run.length > 0 && flanks(at(start - 1), at(end)); --i) {
            TextRange &opener = m_openers[i];
            // In `**a*b*c**`, the single marks pair with each other.
            if (m_text[opener.start] != mark || (canOpen && opener.length + run.length == 3))
                continue;
            const qsizetype used = opener.length >= 2 && run.length >= 2 ? 2 : 1;
            const SpanKind kind = mark == u'~' ? SpanKind::Strikethrough
                                  : used == 2  ? SpanKind::Strong
                                               : SpanKind::Emphasis;
            m_spans.append({kind, TextRange::between(opener.end() - used, run.start + used),
                            TextRange::between(opener.end(), run.start)});
            opener.length -= used;
            run = {run.start + used, run.length - used};
            m_openers.resize(opener.length > 0 ? i + 1 : i);
            i = m_openers.size();
        }
        if (canOpen && run.length > 0)
            m_openers.append(run);
        return end;
    }

    const QStringView m_text;
    const QSet<QString> &m_parameters;
    QList<Span> &m_spans;
    TextRange m_part;
    QList<TextRange> m_openers;
};

} // namespace

QList<Span> spansIn(QStringView text, TextRange part, const QSet<QString> &parameters)
{
    QList<Span> spans;
    if (part.length <= longestParsedLine)
        SpanParser(text, parameters, spans).parse(part, false);
    std::ranges::sort(spans, {}, [](const Span &span) {
        return std::pair(span.whole.start, -span.whole.length);
    });
    return spans;
}

QString plainText(QStringView text)
{
    QList<RangeEdit> removals;
    for (const Span &span : spansIn(text, {0, text.size()}))
        removals << RangeEdit{span.opening()} << RangeEdit{span.closing()};
    return withEdits(text, removals).trimmed();
}

QString escaped(const QString &text)
{
    QList<RangeEdit> edits;
    for (const Span &span : spansIn(text, {0, text.size()})) {
        for (const TextRange marker : {span.opening(), span.closing()}) {
            for (qsizetype i = marker.start; i < marker.end(); ++i) {
                if (QStringView(u"\\*_`[]~").contains(text[i]))
                    edits.append({{i, 0}, u"\\"_s});
            }
        }
    }
    return withEdits(text, edits);
}

QString backticksFor(QStringView code, qsizetype least)
{
    QString ticks(least, u'`');
    while (code.contains(ticks))
        ticks += u'`';
    return ticks;
}

QString linkMarkup(const QString &text, const QString &target, bool isImage)
{
    QString safeTarget;
    for (const QChar c : target)
        safeTarget += c.isSpace() || QStringView(u"()<>").contains(c)
                          ? QString::fromLatin1(QUrl::toPercentEncoding(c))
                          : QString(c);
    static const QRegularExpression bracket(uR"((?<!\\)([\[\]]))"_s);
    return (isImage ? u"![%1](%2)"_s : u"[%1](%2)"_s)
        .arg(QString(text).replace(bracket, uR"(\\1)"_s), safeTarget);
}

} // namespace sw::md
