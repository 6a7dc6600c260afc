#include "ui/widgets/overflowbar.h"

#include <QHBoxLayout>

namespace sw::ui {

OverflowBar::OverflowBar(QWidgetList buttons, QWidget *overflow)
    : m_buttons(std::move(buttons))
    , m_overflow(overflow)
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    for (QWidget *button : m_buttons + QWidgetList{overflow})
        layout->addWidget(button);
    layout->addStretch();
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMinimumWidth(overflow->sizeHint().width());
}

void OverflowBar::resizeEvent(QResizeEvent *)
{
    int needed = 0;
    for (const QWidget *button : m_buttons)
        needed += button->sizeHint().width();
    m_overflow->setVisible(needed > width());
    int room = width() - (needed > width() ? m_overflow->sizeHint().width() : 0);
    for (QWidget *button : m_buttons) {
        room -= button->sizeHint().width();
        button->setVisible(room >= 0);
    }
}

} // namespace sw::ui
