#include "ui/widgets/keyrouter.h"

#include <QAction>
#include <QKeyEvent>
#include <QWidget>

namespace sw::ui {

KeyRouter::KeyRouter(QWidget *widget, Actions actions)
    : QObject(widget)
    , m_actions(std::move(actions))
{
    widget->installEventFilter(this);
}

bool KeyRouter::eventFilter(QObject *watched, QEvent *event)
{
    if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        || !static_cast<QWidget *>(watched)->hasFocus())
        return false;
    for (const auto &[key, action] : m_actions) {
        if (!static_cast<QKeyEvent *>(event)->matches(key))
            continue;
        event->accept();
        if (event->type() == QEvent::KeyPress)
            action->trigger();
        return true;
    }
    return false;
}

} // namespace sw::ui
