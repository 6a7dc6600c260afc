#include "ui/widgets/keyboardfocus.h"

#include "ui/widgets/theme.h"

#include <QApplication>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLayout>
#include <QLineEdit>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

namespace sw::ui {
namespace {

constexpr int ringReach = 5;

class FocusRing final : public QWidget
{
public:
    explicit FocusRing(QWidget *focused)
        : QWidget(focused)
    {
        setObjectName("focusRing");
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        // The inner line keeps the ring visible on a button of the same colour.
        painter.setPen(QPen(colors().surface, 1));
        painter.drawRoundedRect(QRectF(rect()).adjusted(2.5, 2.5, -2.5, -2.5), 4, 4);
        painter.setPen(QPen(colors().accent, 2));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 5, 5);
    }
};

bool showsCaret(const QWidget *widget)
{
    const auto *text = qobject_cast<const QPlainTextEdit *>(widget);
    return (text && !text->isReadOnly()) || qobject_cast<const QLineEdit *>(widget);
}

void appendLaidOut(QWidgetList &widgets, const QLayout *layout)
{
    for (int i = 0; layout && i < layout->count(); ++i) {
        if (QWidget *widget = layout->itemAt(i)->widget())
            widgets.append(widget);
        else
            appendLaidOut(widgets, layout->itemAt(i)->layout());
    }
}

/// Children in layout order. Any outside a layout, such as a splitter's panes, follow in reading
/// order.
QWidgetList childrenInOrder(const QWidget *parent)
{
    QWidgetList laidOut;
    appendLaidOut(laidOut, parent->layout());
    QWidgetList others = parent->findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
    others.removeIf([&](QWidget *child) { return laidOut.contains(child); });
    std::ranges::stable_sort(
        others, {}, [](const QWidget *child) { return std::pair(child->y(), child->x()); });
    return laidOut + others;
}

/// The tab stops below `parent`, in visual order. A widget without TabFocus counts while it has the
/// focus.
QWidgetList tabStopsOf(const QWidget *parent)
{
    QWidgetList stops;
    for (QWidget *child : childrenInOrder(parent)) {
        if (child->isWindow() || child->isHidden() || !child->isEnabled())
            continue;
        if (((child->focusPolicy() & Qt::TabFocus) || child->hasFocus()) && !child->focusProxy())
            stops.append(child);
        stops += tabStopsOf(child);
    }
    return stops;
}

/// Sets the tab order for the next step only, since the widget may still consume the key.
void linkToNeighbour(QWidget *focused, bool isForward, std::optional<int> clickedY)
{
    const QWidgetList stops = tabStopsOf(focused->window());
    qsizetype index = stops.indexOf(focused);
    if (index < 0 || stops.size() < 2)
        return;
    // After a click on a pane's background, Tab continues from the click, not from the pane's top.
    const auto isAboveClick = [&](const QWidget *stop) {
        return focused->isAncestorOf(stop)
               && stop->mapTo(focused, stop->rect().bottomLeft()).y() < clickedY;
    };
    const qsizetype own = index;
    while (index + 1 < stops.size() && isAboveClick(stops[index + 1]))
        ++index;
    if (!isForward && index > own)
        ++index;
    QWidget *neighbour = stops[(index + (isForward ? 1 : stops.size() - 1)) % stops.size()];
    QWidget::setTabOrder(isForward ? focused : neighbour, isForward ? neighbour : focused);
}

/// Qt would press a dialog's default button, even while Cancel has the focus.
QAbstractButton *buttonForEnter(QWidget *focused, Qt::KeyboardModifiers modifiers)
{
    if (!modifiers.testFlag(Qt::ControlModifier))
        return qobject_cast<QCheckBox *>(focused) ? nullptr
                                                  : qobject_cast<QAbstractButton *>(focused);
    const auto buttons = focused->window()->findChildren<QPushButton *>();
    const auto found = std::ranges::find_if(buttons, [&](const QPushButton *button) {
        return button->isDefault() && button->isVisible() && button->window() == focused->window();
    });
    return found == buttons.end() ? nullptr : *found;
}

void bringIntoView(QWidget *widget)
{
    for (QWidget *around = widget->parentWidget(); around; around = around->parentWidget()) {
        if (auto *area = qobject_cast<QScrollArea *>(around))
            area->ensureWidgetVisible(widget, 0, ringReach);
    }
}

} // namespace

KeyboardFocus::KeyboardFocus(QObject *parent)
    : QObject(parent)
{
    connect(qApp, &QApplication::focusChanged, this,
            [this](QWidget *, QWidget *focused) { follow(focused); });
}

KeyboardFocus::~KeyboardFocus()
{
    delete m_ring;
}

bool KeyboardFocus::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        fitRing();
    if (event->type() == QEvent::MouseButtonPress)
        m_clickedY = static_cast<QMouseEvent *>(event)->position().toPoint().y();
    if (event->type() != QEvent::KeyPress)
        return false;

    const auto &press = *static_cast<QKeyEvent *>(event);
    if (press.key() == Qt::Key_Tab || press.key() == Qt::Key_Backtab)
        linkToNeighbour(
            m_focused, press.key() == Qt::Key_Tab && !press.modifiers().testFlag(Qt::ShiftModifier),
            m_clickedY);
    const bool isEnter = press.key() == Qt::Key_Return || press.key() == Qt::Key_Enter;
    QAbstractButton *button = isEnter ? buttonForEnter(m_focused, press.modifiers()) : nullptr;
    if (button && !press.isAutoRepeat())
        button->click();
    return button;
}

void KeyboardFocus::follow(QWidget *focused)
{
    if (m_focused)
        m_focused->removeEventFilter(this);
    if (QWidget *ring = m_ring) {
        m_ring = nullptr;
        ring->hide();
        ring->deleteLater(); // Its parent may be iterating over its children.
    }
    m_focused = focused;
    m_clickedY.reset();
    if (!focused)
        return;
    focused->installEventFilter(this);
    QWidget *window = focused->window();
    if (QApplication::mouseButtons() != Qt::NoButton) {
        // Qt sets this but never clears it.
        window->setAttribute(Qt::WA_KeyboardFocusChange, false);
        return;
    }
    if (!(focused->focusPolicy() & Qt::TabFocus))
        return;

    // Scroll once the widget is laid out, and not when its window is merely reactivated.
    if (m_lastRevealed != focused) {
        m_lastRevealed = focused;
        QTimer::singleShot(0, focused, [focused] { bringIntoView(focused); });
    }
    if (window->testAttribute(Qt::WA_KeyboardFocusChange) && !showsCaret(focused)) {
        m_ring = new FocusRing(focused);
        fitRing();
        m_ring->show();
    }
}

void KeyboardFocus::fitRing()
{
    if (!m_ring)
        return;
    const QRect whole = m_focused->rect();
    m_ring->setGeometry(whole);
    m_ring->setMask(QRegion(whole) - whole.adjusted(ringReach, ringReach, -ringReach, -ringReach));
}

} // namespace sw::ui
