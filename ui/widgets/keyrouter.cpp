#include "ui/widgets/keyrouter.h"

#include <QAction>
#include <QKeyEvent>
#include <QWidget>

namespace sw::ui {
namespace {

bool matches(const QKeyEvent &event, KeyRouter::Key key)
{
    const auto *standard = std::get_if<QKeySequence::StandardKey>(&key);
    return standard ? event.matches(*standard)
                    : event.keyCombination() == QKeyCombination(std::get<Qt::Key>(key));
}

} // namespace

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
        if (!matches(*static_cast<QKeyEvent *>(event), key))
            continue;
        event->accept();
        if (event->type() == QEvent::KeyPress)
            action->trigger();
        return true;
    }
    return false;
}

} // namespace sw::ui
