#pragma once

#include <QKeySequence>
#include <QObject>

#include <variant>

class QAction;
class QWidget;

namespace sw::ui {

/// Routes the given keys to a widget's own actions while it has the focus, overriding the Edit
/// menu's shortcuts.
class KeyRouter final : public QObject
{
    Q_OBJECT

public:
    using Key = std::variant<QKeySequence::StandardKey, Qt::Key>;
    using Actions = QList<std::pair<Key, QAction *>>;

    KeyRouter(QWidget *widget, Actions actions);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    const Actions m_actions;
};

} // namespace sw::ui
