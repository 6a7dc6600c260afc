#include "ui/widgets/elidedlabel.h"

#include "ui/widgets/controls.h"

#include <QPainter>

namespace sw::ui {

ElidedLabel::ElidedLabel(const char *role)
{
    withRole(this, role);
    setTextFormat(Qt::PlainText);
}

void ElidedLabel::setFullText(const QString &text)
{
    setText(text.simplified());
    setToolTip(plainToolTip(text));
}

QSize ElidedLabel::minimumSizeHint() const
{
    return {0, QLabel::minimumSizeHint().height()};
}

void ElidedLabel::paintEvent(QPaintEvent *)
{
    const QRect area = contentsRect();
    QPainter(this).drawText(area, int(alignment()),
                            fontMetrics().elidedText(text(), Qt::ElideRight, area.width() + 1));
}

} // namespace sw::ui
