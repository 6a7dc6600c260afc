#include "ui/widgets/flowlayout.h"

namespace sw::ui {

FlowLayout::FlowLayout()
{
    setContentsMargins({});
    QLayout::setSpacing(6);
}

FlowLayout::~FlowLayout()
{
    qDeleteAll(m_items);
}

QLayoutItem *FlowLayout::takeAt(int index)
{
    if (index < 0 || index >= count())
        return nullptr;
    QLayoutItem *item = m_items.takeAt(index);
    invalidate();
    return item;
}

int FlowLayout::heightForWidth(int width) const
{
    return arrange(QRect(0, 0, width, 0), false);
}

QSize FlowLayout::minimumSize() const
{
    QSize size(0, 0);
    for (const QLayoutItem *item : m_items)
        size.setHeight(std::max(size.height(), item->sizeHint().height()));
    return size.grownBy(contentsMargins());
}

void FlowLayout::setGeometry(const QRect &rect)
{
    QLayout::setGeometry(rect);
    arrange(rect, true);
}

int FlowLayout::arrange(const QRect &rect, bool apply) const
{
    const QRect area = rect.marginsRemoved(contentsMargins());
    QPoint next = area.topLeft();
    int bottom = area.top();
    for (QLayoutItem *item : m_items) {
        if (item->isEmpty())
            continue;
        QSize size = item->sizeHint().boundedTo({area.width(), QLAYOUTSIZE_MAX});
        // An expanding item takes the rest of its line.
        const bool stretches = item->expandingDirections().testFlag(Qt::Horizontal);
        const int needed = stretches ? item->minimumSize().width() : size.width();
        if (next.x() > area.left() && next.x() + needed > area.right() + 1)
            next = {area.left(), bottom + spacing()};
        if (stretches)
            size.setWidth(area.right() + 1 - next.x());
        if (apply)
            item->setGeometry({next, size});
        bottom = std::max(bottom, next.y() + size.height());
        next.rx() += size.width() + spacing();
    }
    return bottom - rect.top() + contentsMargins().bottom();
}

} // namespace sw::ui
