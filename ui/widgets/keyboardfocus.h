#pragma once

#include <QPointer>
#include <QWidget>

namespace sw::ui {

/// The widgets in `window` that Tab reaches, in the order in which they stand.
QWidgetList tabStopsOf(const QWidget *window);

/// In every window, Tab follows the layout, and the widget that it reaches comes into view with a
/// ring around it. Qt's own order is that of construction, and skips to a pane's focus proxy.
class KeyboardFocus final : public QObject
{
    Q_OBJECT

public:
    explicit KeyboardFocus(QObject *parent);
    ~KeyboardFocus() override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void follow(QWidget *focused);
    void fitRing();

    QPointer<QWidget> m_focused;
    QPointer<QWidget> m_ring;
};

} // namespace sw::ui
