#include "ui/visual/pagelayout.h"

#include <numeric>

namespace sw::ui {

namespace {

using LineKind = md::SourceLine::Kind;

FieldSpec::Face faceOf(const md::SourceLine &line)
{
    using enum FieldSpec::Face;
    switch (line.kind) {
    case LineKind::Heading:
        return Heading;
    case LineKind::Code:
    case LineKind::Verbatim:
        return Code;
    case LineKind::Fence:
        return Fence;
    case LineKind::Rule:
        return Rule;
    default:
        return line.item == md::Item::DoneTask ? Done : line.quotes > 0 ? Quote : Body;
    }
}

/// The widths of a cell's text and of its longest word, in Latin characters. Measuring every cell
/// of a long table at each key would take too long.
std::pair<qreal, qreal> roughWidthsOf(QStringView text)
{
    qreal all = 0;
    qreal word = 0;
    qreal longest = 0;
    for (const QChar c : text) {
        const bool isWide = c.unicode() >= 0x2E80;
        const qreal width = isWide ? 1.8 : c.isUpper() ? 1.25 : c == u'*' ? 0.3 : 1;
        all += width;
        word = c.isSpace() || isWide ? 0 : word + width;
        longest = std::max(longest, word);
    }
    return {all, longest};
}

} // namespace

QList<QRectF> PlacedField::rectsOf(TextRange part) const
{
    QList<QRectF> rects = layout->rectsOf({part.start - range.start, part.length});
    for (QRectF &rect : rects)
        rect.translate(origin);
    return rects;
}

const PlacedField *LineBox::fieldNear(qreal x) const
{
    const qsizetype column = std::ranges::lower_bound(cells, x, {}, &QRectF::right) - cells.begin();
    return fields.isEmpty() ? nullptr : &fields[std::min(column, fields.size() - 1)];
}

const PlacedField *LineBox::fieldAt(qsizetype position) const
{
    const auto field = std::ranges::lower_bound(
        fields, position, {}, [](const PlacedField &each) { return each.range.end(); });
    return fields.isEmpty() ? nullptr : field == fields.end() ? &fields.last() : &*field;
}

PageLayout::PageLayout(Embeds &embeds)
    : m_embeds(embeds)
{
}

void PageLayout::setText(const QString &text)
{
    if (text == m_source.text())
        return;
    m_source = md::Source(text);
    m_columns.clear();
    m_embeds.textChanged();
}

void PageLayout::setStyle(const VisualStyle &style)
{
    m_style = style;
    m_layouts.clear();
    m_columns.clear();
}

bool PageLayout::showsCard() const
{
    const qsizetype lines = m_source.frontMatterLines();
    return m_cardHeight > 0 && lines > 0 && m_caret.position > m_source.lines()[lines - 1].end;
}

qreal PageLayout::left() const
{
    return std::floor(std::max(24.0, (m_width - m_style.scaled(880)) / 2));
}

LineBox PageLayout::boxOf(qsizetype index, qreal top)
{
    const md::SourceLine &line = m_source.lines()[index];
    const qreal indent =
        std::min(line.quotes * quoteIndent() + line.lists * listIndent(), (right() - left()) / 2);
    LineBox box{index, QRectF(QPointF(left() + indent, top), QPointF(right(), top))};
    if (index < m_source.frontMatterLines() && showsCard())
        box.area.setHeight(index == 0 ? m_cardHeight : 0);
    else if (line.kind == LineKind::TableRow)
        layOutRow(line, box);
    else if (line.kind != LineKind::TableRule)
        layOutText(line, box);
    return box;
}

QList<LineBox> PageLayout::boxesFrom(PageAnchor anchor, qreal height)
{
    QList<LineBox> boxes;
    for (qreal top = -anchor.offset; anchor.line < m_source.lines().size() && top < height;
         ++anchor.line)
        top = boxes.emplace_back(boxOf(anchor.line, top)).area.bottom();
    return boxes;
}

PageAnchor PageLayout::moved(PageAnchor anchor, qreal distance)
{
    const qsizetype last = m_source.lines().size() - 1;
    anchor = {std::min(anchor.line, last), anchor.offset + distance};
    while (anchor.offset < 0 && anchor.line > 0)
        anchor.offset += boxOf(--anchor.line).area.height();
    for (; anchor.line < last; ++anchor.line) {
        const qreal height = boxOf(anchor.line).area.height();
        if (anchor.offset < height)
            break;
        anchor.offset -= height;
    }
    return anchor;
}

PlacedField PageLayout::place(TextRange range, FieldSpec spec, QPointF origin)
{
    constexpr qsizetype mostKept = 1500;
    const auto within = [range](qsizetype position) {
        return position >= range.start && position <= range.end() ? position - range.start : -1;
    };
    spec.text = range.in(m_source.text()).toString();
    spec.caret = within(m_caret.position);
    spec.anchor = within(m_caret.anchor);
    if (spec.caret >= 0)
        spec.preedit = m_caret.preedit;
    if (m_layouts.size() > mostKept)
        m_layouts.clear();
    std::shared_ptr<const FieldLayout> &layout = m_layouts[spec];
    if (!layout)
        layout = std::make_shared<FieldLayout>(spec, m_style);
    return {range, origin, layout};
}

void PageLayout::layOutText(const md::SourceLine &line, LineBox &box)
{
    const bool isBoxed = !line.isProse() && line.kind != LineKind::Rule;
    const qreal side = isBoxed ? inset() : 0;
    const qreal above = line.kind == LineKind::Heading ? m_style.scaled(4) : 0;
    const FieldSpec spec{.face = faceOf(line),
                         .level = line.level,
                         .width = int(box.area.width() - 2 * side),
                         .tokens = line.kind == LineKind::Code ? m_embeds.tokensOf(m_source, line)
                                                               : CodeTokens()};
    PlacedField &field = box.fields.emplace_back(
        place(line.content(), spec, box.area.topLeft() + QPointF(side, above)));
    box.area.setHeight(above + field.layout->height());
    const bool isComposing = !m_caret.preedit.isEmpty() && m_caret.position == line.end;
    if (line.kind == LineKind::Blank && !isComposing) {
        box.area.setHeight(std::round(box.area.height() * 0.6));
        field.origin.ry() -= std::round((field.layout->height() - box.area.height()) / 2);
    }
    addPictures(box);
}

void PageLayout::layOutRow(const md::SourceLine &line, LineBox &box)
{
    const QList<TextRange> fields = m_source.fieldsOf(line, m_caret.position);
    const QList<Column> columns = columnsOf(line, box.area.width());
    const qreal above = m_style.scaled(3);
    QPointF corner = box.area.topLeft();
    qreal height = 0;
    for (const Column &column : columns) {
        if (box.fields.size() < fields.size()) {
            const FieldSpec spec{.face = box.index == line.first ? FieldSpec::Face::TableHead
                                                                 : FieldSpec::Face::Body,
                                 .width = int(std::max(column.width - 2 * inset(), 1.0)),
                                 .alignment = column.alignment};
            box.fields.append(
                place(fields[box.fields.size()], spec, corner + QPointF(inset(), above)));
            height = std::max(height, box.fields.last().layout->height() + 2 * above);
        }
        box.cells.append({corner, QSizeF(column.width, 0)});
        corner.rx() += column.width;
    }
    box.area.setHeight(height);
    for (QRectF &cell : box.cells)
        cell.setHeight(height);
}

void PageLayout::addPictures(LineBox &box)
{
    const QSizeF room(box.area.width(), m_style.scaled(360));
    for (const md::Span &span : box.fields.first().layout->spans()) {
        const QImage image =
            span.kind == md::Span::Kind::Image ? m_embeds.pictureAt(span.target) : QImage();
        if (image.isNull())
            continue;
        const QSizeF own = QSizeF(image.size()) * m_style.zoom;
        box.pictures.append(
            {QRectF(box.area.bottomLeft(), own.scaled(room.boundedTo(own), Qt::KeepAspectRatio)),
             image});
        box.area.setBottom(std::ceil(box.pictures.last().first.bottom()) + 4);
    }
}

/// Each column gets its longest word if there is room, and then a share by the length of its text.
QList<PageLayout::Column> PageLayout::columnsOf(const md::SourceLine &row, qreal room)
{
    QList<Column> &columns = m_columns[{row.first, room}];
    if (!columns.isEmpty())
        return columns;
    const qreal character =
        QFontMetricsF(fontFor(FieldSpec::Face::TableHead, 0, m_style)).horizontalAdvance(u'n')
        * 0.92;
    QList<qreal> least;
    QList<qreal> wanted;
    for (qsizetype index = row.first; index <= row.last; ++index) {
        const QList<TextRange> cells = m_source.cellsOf(m_source.lines()[index]);
        columns.resize(std::max(columns.size(), cells.size()));
        least.resize(columns.size());
        wanted.resize(columns.size());
        for (qsizetype i = 0; i < cells.size(); ++i) {
            const QStringView text = cells[i].in(m_source.text()).trimmed();
            const bool isRule = index == row.first + 1;
            if (isRule && text.endsWith(u':'))
                columns[i].alignment = text.startsWith(u':') ? Qt::AlignHCenter : Qt::AlignRight;
            const auto [all, word] = roughWidthsOf(isRule ? QStringView() : text);
            least[i] = std::max(least[i], std::clamp(word, 5.0, 24.0) * character + 2 * inset());
            wanted[i] =
                std::max({wanted[i], least[i], std::min(all, 70.0) * character + 2 * inset()});
        }
    }
    const qreal allLeast = std::reduce(least.cbegin(), least.cend());
    const qreal allWanted = std::reduce(wanted.cbegin(), wanted.cend());
    for (qsizetype i = 0; i < columns.size(); ++i) {
        const qreal share =
            allWanted <= room ? wanted[i] * room / allWanted
            : allLeast >= room
                ? least[i] * room / allLeast
                : least[i] + (wanted[i] - least[i]) * (room - allLeast) / (allWanted - allLeast);
        columns[i].width = std::floor(share);
    }
    return columns;
}

} // namespace sw::ui
