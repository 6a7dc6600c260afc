#include "ui/widgets/twolinedelegate.h"

#include "core/base/textrange.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace sw::ui {
namespace {

constexpr int verticalInset = 6;
constexpr int lineGap = 3;

/// Returns the width that the text took.
int drawLine(QPainter &painter, const QRect &area, const QString &text, const QFont &font,
             const QColor &color, Qt::Alignment alignment = Qt::AlignLeft)
{
    constexpr int moreThanFits = 300;
    const QFontMetrics metrics(font);
    const QString shown = metrics.elidedText(firstCodePoints(text, moreThanFits).simplified(),
                                             Qt::ElideRight, area.width());
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(area, int(alignment | Qt::AlignVCenter | Qt::TextDontClip), shown);
    return metrics.horizontalAdvance(shown);
}

} // namespace

void TwoLineDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                            const QModelIndex &index) const
{
    const Colors &c = colors();
    const bool isHeading = index.data(IsHeadingRole).toBool();
    const QString detail = index.data(DetailRole).toString();
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect, c.accentSoft);
    else if (option.state.testFlag(QStyle::State_MouseOver))
        painter->fillRect(option.rect, c.hover);
    if (option.state.testFlag(QStyle::State_HasFocus))
        painter->fillRect(QRect(option.rect.topLeft(), QSize(2, option.rect.height())), c.accent);

    QRect line = option.rect.adjusted(padding, verticalInset, -padding, 0);
    line.setHeight(option.fontMetrics.height());
    QRect secondLine = line.translated(0, line.height() + lineGap);
    if (const auto decoration = index.data(Qt::DecorationRole).value<QIcon>();
        !decoration.isNull()) {
        decoration.paint(painter, QRect(line.left() - 2, line.center().y() - 6, 14, 14));
        line.setLeft(line.left() + 18);
    }

    const QVariant badgeColor = index.data(BadgeColorRole);
    const int badgeWidth = drawLine(
        *painter, line.adjusted(line.width() / 2, 0, 0, 0), index.data(BadgeRole).toString(),
        smallFont(), badgeColor.isValid() ? badgeColor.value<QColor>() : c.muted, Qt::AlignRight);
    QFont titleFont = isHeading ? smallFont() : option.font;
    if (isHeading || !detail.isEmpty())
        titleFont.setWeight(QFont::DemiBold);
    drawLine(*painter, line.adjusted(0, 0, badgeWidth > 0 ? -badgeWidth - gap : 0, 0),
             index.data().toString(), titleFont, isHeading ? c.muted : c.text);
    for (const QString &text : QStringList{detail} + index.data(FootnotesRole).toStringList()) {
        drawLine(*painter, secondLine, text, smallFont(), c.muted);
        secondLine.translate(0, line.height());
    }
    painter->restore();
}

QSize TwoLineDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const int line = option.fontMetrics.height();
    const bool hasDetail = !index.data(DetailRole).toString().isEmpty();
    return {0, 2 * verticalInset + line + (hasDetail ? lineGap + line : 0)
                   + line * int(index.data(FootnotesRole).toStringList().size())};
}

} // namespace sw::ui
