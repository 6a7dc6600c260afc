#pragma once

#include <QPointer>
#include <QWidget>

#include <optional>

namespace sw::ui {

/// In every window, Tab follows the layout, and the widget that it reaches comes into view with a
/// ring around it. Qt's own order is that of construction, and skips to a pane's focus proxy.
/// Enter presses the button that has the focus, and Ctrl+Enter a dialog's default one.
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
    QPointer<QWidget> m_lastRevealed;
    QPointer<QWidget> m_ring;
    std::optional<int> m_clickedY; ///< Within the focused widget.
};

} // namespace sw::ui
