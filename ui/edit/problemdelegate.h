#pragma once

#include <QStyledItemDelegate>

namespace sw::ui {

/// Paints a problem as wrapped text and, below that, its fix as a link.
class ProblemDelegate final : public QStyledItemDelegate
{
    Q_OBJECT

public:
    static constexpr int FixRole = Qt::UserRole; ///< The fix's title; empty if there is none.

    explicit ProblemDelegate(QAbstractItemView *view);

    /// The rectangle of the fix link within the item rectangle `row`.
    QRect fixArea(const QRect &row, const QModelIndex &index) const;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    QAbstractItemView *m_view;
};

} // namespace sw::ui
