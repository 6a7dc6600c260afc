#include "ui/visual/fieldlayout.h"

#include "core/base/tr.h"
#include "ui/widgets/codecolours.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QPainter>
#include <QRegularExpression>

namespace sw::ui {

namespace {

using Face = FieldSpec::Face;
using SpanKind = md::Span::Kind;

enum Look : quint16 {
    Hidden = 1 << 0,
    Marker = 1 << 1,
    Bold = 1 << 2,
    Italic = 1 << 3,
    Struck = 1 << 4,
    Monospaced = 1 << 5,
    Linked = 1 << 6,
    Chipped = 1 << 7,
    Composed = 1 << 8,
    Opens = 1 << 9, ///< A hidden marker that belongs to the text after it.
};

quint16 lookOf(SpanKind kind)
{
    switch (kind) {
    case SpanKind::Strong:
        return Bold;
    case SpanKind::Emphasis:
        return Italic;
    case SpanKind::Strikethrough:
        return Struck;
    case SpanKind::Code:
        return Monospaced;
    case SpanKind::Link:
    case SpanKind::Image:
        return Linked;
    case SpanKind::Placeholder:
        return Chipped;
    case SpanKind::Escape:
    case SpanKind::LineBreak:
        break;
    }
    return 0;
}

QTextCharFormat formatOfLook(quint16 look, const QFont &base)
{
    QTextCharFormat format;
    if (look & Monospaced)
        format.setFontFamilies({codeFont().family()});
    if (look & (Monospaced | Chipped))
        format.setFontPointSize(base.pointSizeF() * 0.93);
    if (look & Bold)
        format.setFontWeight(QFont::Bold);
    if (look & Italic)
        format.setFontItalic(true);
    if (look & Struck)
        format.setFontStrikeOut(true);
    if (look & (Linked | Composed))
        format.setFontUnderline(true);
    if (look & (Marker | Linked | Chipped))
        format.setForeground(look & Marker    ? colors().muted
                             : look & Chipped ? colors().warning
                                              : colors().accent);
    return format;
}

bool isRevealed(const md::Span &span, const FieldSpec &spec)
{
    const qsizetype margin = span.isAtom() ? 1 : 0;
    const auto touches = [&](qsizetype position) {
        return position >= span.whole.start + margin && position <= span.whole.end() - margin;
    };
    return touches(spec.caret) || touches(spec.anchor) || span.content.length == 0;
}

QString chipText(const QString &name, const VisualStyle &style)
{
    const QString value = abridged(firstCodePoints(style.values.value(name), 200).simplified(), 28);
    // A word joiner keeps Chinese on one line, as the no-break spaces do other text.
    static const QRegularExpression afterIdeograph(uR"(\p{Han}\K)"_s);
    return QString("  " + (value.isEmpty() ? name : name + ": " + value) + "  ")
        .replace(u' ', QChar::Nbsp)
        .replace(afterIdeograph, u"\u2060"_s);
}

} // namespace

/// How each character of the source looks, and what is shown in place of some.
struct FieldLayout::Looks
{
    QList<quint16> byPosition;
    QHash<qsizetype, QString> substitutes; ///< By the position at which what they hide starts.

    void add(TextRange range, quint16 look)
    {
        for (qsizetype i = range.start; i < range.end(); ++i)
            byPosition[i] |= look;
    }

    void add(const md::Span &span, const FieldSpec &spec, const VisualStyle &style)
    {
        const bool shows = isRevealed(span, spec);
        add(span.opening(), shows ? Marker : Hidden | Opens);
        add(span.closing(), shows ? Marker : Hidden);
        add(span.kind == SpanKind::Placeholder ? span.whole : span.content, lookOf(span.kind));
        if (shows || (span.kind != SpanKind::Placeholder && span.kind != SpanKind::LineBreak))
            return;
        add(span.whole, Hidden);
        substitutes.insert(span.whole.start,
                           span.kind == SpanKind::LineBreak
                               ? QString(QChar::LineSeparator)
                               : chipText(span.content.in(spec.text).toString(), style));
    }
};

QFont fontFor(Face face, int level, const VisualStyle &style)
{
    constexpr std::array headingScales = {1.6, 1.3, 1.13, 1.0, 1.0, 1.0};
    const bool isSource = face >= Face::Code;
    QFont font = isSource ? codeFont() : QApplication::font();
    qreal scale = face == Face::Heading ? headingScales.at(level - 1) : 1.0;
    if (face == Face::Fence || face == Face::Rule)
        scale = 0.8;
    font.setPointSizeF(QFontInfo(font).pointSizeF() * scale * style.zoom);
    font.setBold(face == Face::Heading || face == Face::TableHead);
    font.setStrikeOut(face == Face::Done);
    return font;
}

FieldLayout::FieldLayout(const FieldSpec &spec, const VisualStyle &style)
{
    const TextRange all{0, spec.text.size()};
    Looks looks{QList<quint16>(all.length)};
    if (spec.face < Face::Code)
        m_spans = md::spansIn(spec.text, all, style.parameters());
    for (const md::Span &span : std::as_const(m_spans))
        looks.add(span, spec, style);
    if (spec.face == Face::Fence || spec.face == Face::Rule) {
        const qsizetype marks =
            spec.face == Face::Rule ? all.length : leadingCount(spec.text, spec.text.front());
        looks.add(all, Marker);
        looks.add({0, spec.caret < 0 ? marks : 0}, Hidden);
    }
    if (spec.face == Face::Quote || spec.face == Face::Done)
        looks.add(all, Marker);
    if (style.spelling && spec.face < Face::Code) {
        m_misspellings = style.spelling->faultsIn(spec.text);
        m_misspellings.removeIf([&](TextRange word) {
            const bool isBeingTyped = word.end() == spec.caret;
            return isBeingTyped
                   || looks.byPosition[word.start] & (Hidden | Monospaced | Chipped | Linked);
        });
    }
    m_layout.setFont(fontFor(spec.face, spec.level, style));
    compose(spec, looks);
    wrap(spec);
}

void FieldLayout::compose(const FieldSpec &spec, const Looks &looks)
{
    QList<quint16> shownLooks;
    // A click between two shown characters goes outside the markers that are hidden there.
    qsizetype boundary = 0;
    const auto append = [&](QStringView text, quint16 look, qsizetype end) {
        for (qsizetype i = 0; i < text.size(); ++i) {
            m_sourceAt.append(2 * i < text.size() ? boundary : end);
            shownLooks.append(look);
        }
        m_shown += text;
    };
    for (qsizetype i = 0; i <= spec.text.size(); ++i) {
        m_shownAt.append(int(m_shown.size()));
        if (i == spec.caret)
            append(spec.preedit, Composed, boundary);
        if (i == spec.text.size())
            break;
        const quint16 look = looks.byPosition[i];
        if (const auto substitute = looks.substitutes.constFind(i);
            substitute != looks.substitutes.cend())
            append(*substitute, look & ~(Hidden | Opens),
                   std::ranges::find(m_spans, i, [](const md::Span &span) {
                       return span.whole.start;
                   })->whole.end());
        else if (!(look & Hidden))
            append(QStringView(spec.text).sliced(i, 1), look, i + 1);
        if (!(look & Opens))
            boundary = i + 1;
    }
    m_sourceAt.append(spec.text.size());

    QList<QTextLayout::FormatRange> formats;
    for (const CodeToken &token : spec.tokens)
        formats.append({m_shownAt[token.start], m_shownAt[token.end()] - m_shownAt[token.start],
                        formatOfToken(token.kind)});
    for (int start = 0, end = 0; start < shownLooks.size(); start = end) {
        while (end < shownLooks.size() && shownLooks[end] == shownLooks[start])
            ++end;
        if (shownLooks[start] != 0)
            formats.append({start, end - start, formatOfLook(shownLooks[start], m_layout.font())});
    }
    m_layout.setText(m_shown);
    m_layout.setFormats(formats);
}

void FieldLayout::wrap(const FieldSpec &spec)
{
    const QFontMetricsF metrics(m_layout.font());
    QTextOption option(spec.alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTabStopDistance(4 * metrics.horizontalAdvance(u' '));
    m_layout.setTextOption(option);
    m_layout.setCacheEnabled(true);
    // Every line has the same height and baseline, although a Chinese font's are others.
    m_pitch = std::ceil(metrics.height() * (spec.face >= Face::Code ? 1.15 : 1.28));
    const qreal baseline = std::round((m_pitch - metrics.height()) / 2 + metrics.ascent());
    m_layout.beginLayout();
    for (QTextLine line = m_layout.createLine(); line.isValid(); line = m_layout.createLine()) {
        line.setLineWidth(spec.width);
        line.setPosition({0, m_height + baseline - line.ascent()});
        m_height += m_pitch;
    }
    m_layout.endLayout();
}

QRectF FieldLayout::caretRect(qsizetype position, int intoPreedit) const
{
    const int shown =
        std::min(m_shownAt[std::clamp<qsizetype>(position, 0, m_shownAt.size() - 1)] + intoPreedit,
                 int(m_shown.size()));
    const QTextLine line = m_layout.lineForTextPosition(shown);
    return {line.cursorToX(shown), line.lineNumber() * m_pitch, 1, m_pitch};
}

QList<QRectF> FieldLayout::rectsOf(TextRange range) const
{
    const auto shownAt = [this](qsizetype position) {
        return m_shownAt[std::clamp<qsizetype>(position, 0, m_shownAt.size() - 1)];
    };
    return rectsOfShown(shownAt(range.start), shownAt(range.end()));
}

QList<QRectF> FieldLayout::rectsOfShown(int from, int to) const
{
    QList<QRectF> rects;
    for (int number = 0; number < m_layout.lineCount(); ++number) {
        const QTextLine line = m_layout.lineAt(number);
        const int start = std::max(from, line.textStart());
        const int end = std::min(to, line.textStart() + line.textLength());
        if (start < end)
            rects.append(QRectF(QPointF(line.cursorToX(start), number * m_pitch),
                                QPointF(line.cursorToX(end), (number + 1) * m_pitch))
                             .normalized());
    }
    return rects;
}

qsizetype FieldLayout::positionAt(QPointF point) const
{
    const int number =
        std::clamp(int(std::floor(point.y() / m_pitch)), 0, m_layout.lineCount() - 1);
    const QTextLine line = m_layout.lineAt(number);
    int shown = line.xToCursor(point.x());
    // The end of a wrapped line is the start of the next.
    if (number + 1 < m_layout.lineCount() && shown == line.textStart() + line.textLength())
        shown = m_layout.previousCursorPosition(shown);
    return m_sourceAt[shown];
}

void FieldLayout::paintBackground(QPainter &painter) const
{
    for (const md::Span &span : m_spans) {
        const bool isChip = span.kind == SpanKind::Placeholder;
        if (!isChip && span.kind != SpanKind::Code)
            continue;
        painter.setPen(Qt::NoPen);
        painter.setBrush(isChip ? colors().warningSoft : colors().hover);
        for (const QRectF &rect : rectsOf(span.whole)) {
            const qreal radius = isChip ? rect.height() / 2 - 1 : 3;
            painter.drawRoundedRect(rect.adjusted(isChip ? 0 : -1, 1, isChip ? 0 : 1, -1), radius,
                                    radius);
        }
    }
}

void FieldLayout::paintText(QPainter &painter) const
{
    painter.setPen(colors().text);
    m_layout.draw(&painter, {});
}

} // namespace sw::ui
