#pragma once

#include <QKeySequence>
#include <QObject>

#include <variant>

class QAction;
class QWidget;

namespace sw::ui {

/// While a widget has the focus, some keys go to its own actions and not to the Edit menu.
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
