#include "ui/widgets/chip.h"

#include "core/base/textrange.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace sw::ui {
namespace {

constexpr int inset = 9;
constexpr int crossSize = 14;
constexpr int maxTextWidth = 260;

} // namespace

Chip::Chip(const QString &label, Tone tone)
    : m_label(label)
    , m_tone(tone)
{
    setText(plainCaption(label));
    setToolTip(plainToolTip(label));
    setFont(smallFont());
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(this, &Chip::toggled, this, &Chip::updateGeometry);
}

/// The background and the text colour.
std::pair<QColor, QColor> Chip::colorsOf(Tone tone)
{
    const Colors &c = colors();
    switch (tone) {
    case Tone::Neutral:
        return {c.hover, c.text};
    case Tone::Accent:
        return {c.accentSoft, c.accent};
    case Tone::Success:
        return {c.successSoft, c.success};
    case Tone::Warning:
        return {c.warningSoft, c.warning};
    case Tone::Error:
        return {c.errorSoft, c.error};
    }
    Q_UNREACHABLE();
}

Chip *Chip::makeTag(const QString &label, Tone tone)
{
    auto *chip = new Chip(label, tone);
    chip->setFocusPolicy(Qt::NoFocus);
    chip->unsetCursor();
    return chip;
}

void Chip::makeRemovable()
{
    m_isRemovable = true;
    updateGeometry();
}

void Chip::setOutlined(bool isOutlined)
{
    m_isOutlined = isOutlined;
    update();
}

QSize Chip::sizeHint() const
{
    const int textWidth = std::min(fontMetrics().horizontalAdvance(shownText()) + 1, maxTextWidth);
    return {textWidth + 2 * inset + (m_isRemovable ? crossSize - 2 : 0),
            fontMetrics().height() + 7};
}

void Chip::paintEvent(QPaintEvent *)
{
    const Colors &c = colors();
    const auto [fill, ink] = colorsOf(isChecked() ? Tone::Accent : m_tone);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? c.accent : m_isOutlined ? ink : fill);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), height() / 2.0,
                            height() / 2.0);

    const QRect area = rect().adjusted(inset, 0, -inset - (m_isRemovable ? crossSize - 2 : 0), 0);
    painter.setPen(ink);
    painter.drawText(area, Qt::AlignVCenter,
                     fontMetrics().elidedText(shownText(), Qt::ElideRight, area.width()));
    if (m_isRemovable)
        ui::icon("close").paint(&painter, crossRect());
}

void Chip::mousePressEvent(QMouseEvent *event)
{
    if (m_isRemovable && event->button() == Qt::LeftButton
        && event->position().x() >= crossRect().left())
        emit removeRequested();
    else
        QAbstractButton::mousePressEvent(event);
}

void Chip::keyPressEvent(QKeyEvent *event)
{
    if (m_isRemovable && (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace))
        emit removeRequested();
    else
        QAbstractButton::keyPressEvent(event);
}

QString Chip::shownText() const
{
    // The tick shows the checked state without relying on colour.
    return (isChecked() ? QStringLiteral("✓ ") : QString())
           + firstCodePoints(m_label, maxTextWidth).simplified();
}

QRect Chip::crossRect() const
{
    return {width() - crossSize - 5, (height() - crossSize) / 2, crossSize, crossSize};
}

} // namespace sw::ui
