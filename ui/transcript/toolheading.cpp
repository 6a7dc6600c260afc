#include "ui/transcript/toolheading.h"

#include "core/base/textrange.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace sw::ui {

ToolHeading::ToolHeading()
{
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ToolHeading::setCall(const QString &tool, const QString &subject)
{
    m_tool = firstCodePoints(tool, 60).simplified();
    m_subject = firstCodePoints(subject, 300).simplified();
    setText(plainCaption(QString(m_tool + u' ' + m_subject).trimmed()));
    setToolTip(plainToolTip(m_subject));
}

void ToolHeading::setStatus(const QString &status, bool isError)
{
    m_status = status;
    m_isError = isError;
    setAccessibleDescription(status);
    update();
}

QSize ToolHeading::sizeHint() const
{
    return {200, fontMetrics().height() + 10};
}

void ToolHeading::paintEvent(QPaintEvent *)
{
    constexpr int arrowSize = 14;
    const Colors &c = colors();
    QPainter painter(this);
    if (hasFocus()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(c.accent);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
    }
    ui::icon(isChecked() ? "down" : "right")
        .paint(&painter, gap, (height() - arrowSize) / 2, arrowSize, arrowSize);
    QRect free = rect().adjusted(gap + arrowSize + 4, 0, -gap, 0);
    const auto write = [&](const QString &text, const QFont &font, const QColor &color,
                           Qt::Alignment side) {
        painter.setFont(font);
        painter.setPen(color);
        QRect used;
        painter.drawText(free, side | Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, free.width()),
                         &used);
        side == Qt::AlignLeft ? free.setLeft(used.right() + gap)
                              : free.setRight(free.right() - used.width() - gap);
    };
    QFont strong = font();
    strong.setWeight(QFont::DemiBold);
    write(m_status, smallFont(), m_isError ? c.error : c.muted, Qt::AlignRight);
    write(m_tool, strong, c.text, Qt::AlignLeft);
    write(m_subject, codeFont(), c.text, Qt::AlignLeft);
}

} // namespace sw::ui
