#include "ui/edit/problemdelegate.h"

#include "core/base/textrange.h"
#include "ui/widgets/theme.h"

#include <QAbstractItemView>
#include <QPainter>

namespace sw::ui {
namespace {

constexpr QMargins aroundText(26, 3, 4, 3);
constexpr int iconSize = 16;
constexpr int maxCharacters = 400;

QString shownText(const QModelIndex &index)
{
    return firstCodePoints(index.data().toString(), maxCharacters);
}

} // namespace

ProblemDelegate::ProblemDelegate(QAbstractItemView *view)
    : QStyledItemDelegate(view)
    , m_view(view)
{
}

QRect ProblemDelegate::fixArea(const QRect &row, const QModelIndex &index) const
{
    const QFontMetrics metrics = m_view->fontMetrics();
    const QRect text = row - aroundText;
    const int width =
        std::min(metrics.horizontalAdvance(index.data(FixRole).toString()), text.width());
    return {text.left(), text.bottom() - 1 - metrics.height(), width, metrics.height()};
}

void ProblemDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                            const QModelIndex &index) const
{
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect, colors().hover);
    index.data(Qt::DecorationRole)
        .value<QIcon>()
        .paint(painter, option.rect.left() + 3, option.rect.top() + aroundText.top() + 1, iconSize,
               iconSize);
    painter->setPen(colors().text);
    painter->drawText(option.rect - aroundText, Qt::TextWordWrap, shownText(index));

    QFont link = option.font;
    link.setUnderline(true);
    painter->setFont(link);
    painter->setPen(colors().accent);
    painter->drawText(fixArea(option.rect, index).adjusted(0, 0, 2, 0),
                      Qt::TextSingleLine | Qt::TextDontClip, index.data(FixRole).toString());
    painter->restore();
}

QSize ProblemDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const QRect room = QRect(0, 0, m_view->viewport()->width(), 0) - aroundText;
    const int text =
        option.fontMetrics.boundingRect(room, Qt::TextWordWrap, shownText(index)).height();
    const int fix = index.data(FixRole).toString().isEmpty() ? 0 : option.fontMetrics.height() + 4;
    return QSize(room.width(), text + fix).grownBy(aroundText);
}

} // namespace sw::ui
