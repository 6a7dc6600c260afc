#include "ui/widgets/dropdown.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QStyleOptionButton>
#include <QStylePainter>

namespace sw::ui {
namespace {

constexpr int paddingAndArrow = 36;
constexpr int maxPreferredWidth = 240;

} // namespace

Dropdown::Dropdown()
{
    withRole(this, "dropdown");
    setAutoDefault(false);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void Dropdown::setCaption(const QString &caption)
{
    m_caption = caption.simplified();
    setText(plainCaption(caption));
    setToolTip(plainToolTip(caption));
}

QSize Dropdown::sizeHint() const
{
    const int width = fontMetrics().horizontalAdvance(m_caption) + paddingAndArrow + 1;
    return {std::min(width, maxPreferredWidth), QPushButton::sizeHint().height()};
}

QSize Dropdown::minimumSizeHint() const
{
    return {2 * paddingAndArrow, sizeHint().height()};
}

void Dropdown::paintEvent(QPaintEvent *)
{
    QStyleOptionButton option;
    initStyleOption(&option);
    option.text = plainCaption(
        fontMetrics().elidedText(m_caption, Qt::ElideRight, width() - paddingAndArrow));
    QStylePainter painter(this);
    painter.drawControl(QStyle::CE_PushButton, option);
    ui::icon("down").paint(&painter, QRect(width() - 22, (height() - 16) / 2, 16, 16));
}

} // namespace sw::ui
