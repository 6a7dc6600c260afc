#pragma once

#include <QPointer>
#include <QWidget>

#include <optional>

namespace sw::ui {

/// Keyboard navigation for every window. Tab follows the layout, and the focused widget is scrolled
/// into view and gets a focus ring. Qt's own order is that of construction, and skips to a pane's
/// focus proxy. Enter presses the focused button, and Ctrl+Enter a dialog's default one.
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
    std::optional<int> m_clickedY; ///< The last click's y in the focused widget.
};

} // namespace sw::ui
