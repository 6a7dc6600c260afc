#pragma once

#include "ui/visual/embeds.h"
#include "ui/visual/fieldlayout.h"

namespace sw::ui {

struct PlacedField
{
    TextRange range;
    QPointF origin;
    std::shared_ptr<const FieldLayout> layout;

    QRectF caretRect(qsizetype position, int intoPreedit = 0) const
    {
        return layout->caretRect(position - range.start, intoPreedit).translated(origin);
    }
    QList<QRectF> rectsOf(TextRange part) const;
    qsizetype positionAt(QPointF point) const
    {
        return range.start + layout->positionAt(point - origin);
    }
};

/// One line of the source, placed on the page.
struct LineBox
{
    qsizetype index = 0;
    QRectF area; ///< From the left of its text to the right margin.
    QList<PlacedField> fields;
    QList<QRectF> cells;
    QList<std::pair<QRectF, QImage>> pictures;

    /// Null if it has no fields.
    const PlacedField *fieldNear(qreal x) const;
    const PlacedField *fieldAt(qsizetype position) const;
};

/// A place to scroll to. No more than the lines in view is ever laid out, so it is not a distance
/// from the top.
struct PageAnchor
{
    qsizetype line = 0;
    qreal offset = 0; ///< Into that line.

    auto operator<=>(const PageAnchor &) const = default;
};

/// Where the lines of a Markdown text go, at one width.
class PageLayout final
{
public:
    struct Caret
    {
        qsizetype position = -1;
        qsizetype anchor = -1;
        QString preedit;
    };

    explicit PageLayout(Embeds &embeds);

    const md::Source &source() const { return m_source; }
    void setText(const QString &text);
    const VisualStyle &style() const { return m_style; }
    /// Call it also when the theme has changed.
    void setStyle(const VisualStyle &style);
    void setWidth(int width) { m_width = width; }
    /// Decides which markers show.
    void setCaret(const Caret &caret) { m_caret = caret; }
    /// If above 0, the front matter takes that much room and shows nothing, unless the caret is in
    /// it.
    void setCardHeight(int height) { m_cardHeight = height; }
    bool showsCard() const;

    qreal left() const;
    qreal right() const { return m_width - left(); }
    qreal listIndent() const { return m_style.scaled(26); }
    qreal quoteIndent() const { return m_style.scaled(16); }
    qreal inset() const { return m_style.scaled(10); } ///< Within a cell or a code block.

    LineBox boxOf(qsizetype index, qreal top = 0);
    QList<LineBox> boxesFrom(PageAnchor anchor, qreal height);
    /// It stops at the first line and in the last.
    PageAnchor moved(PageAnchor anchor, qreal distance);

private:
    struct Column
    {
        qreal width = 0;
        Qt::Alignment alignment = Qt::AlignLeft;
    };

    PlacedField place(TextRange range, FieldSpec spec, QPointF origin);
    void layOutText(const md::SourceLine &line, LineBox &box);
    void layOutRow(const md::SourceLine &line, LineBox &box);
    void addPictures(LineBox &box);
    QList<Column> columnsOf(const md::SourceLine &row, qreal room);

    Embeds &m_embeds;
    md::Source m_source;
    VisualStyle m_style;
    int m_width = 0;
    Caret m_caret;
    int m_cardHeight = 0;
    QHash<FieldSpec, std::shared_ptr<const FieldLayout>> m_layouts;
    QHash<std::pair<qsizetype, qreal>, QList<Column>>
        m_columns; ///< By the table's first line and room.
};

} // namespace sw::ui
