#pragma once

#include <QStyledItemDelegate>

namespace sw::ui {

/// Paints a row as a title with a badge at its right and a line of detail below, or as the heading
/// of a group.
class TwoLineDelegate final : public QStyledItemDelegate
{
    Q_OBJECT

public:
    enum Role {
        DetailRole = Qt::UserRole,
        FootnotesRole, ///< Further lines.
        BadgeRole,
        BadgeColorRole,
        IsHeadingRole,
        FirstFreeRole,
    };

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

/// Installs the delegate on `list`. Rows are elided and never scroll sideways.
template<typename List>
List *withTwoLineRows(List *list)
{
    list->setItemDelegate(new TwoLineDelegate(list));
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return list;
}

} // namespace sw::ui
