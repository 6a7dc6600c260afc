#pragma once

#include <QAction>
#include <QPushButton>

#include <functional>

namespace sw::ui {

inline QAction *makeAction(QObject *owner, const QString &text, const QString &name,
                           const QKeySequence &shortcut, std::function<void()> perform)
{
    auto *action = new QAction(text, owner);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    QObject::connect(action, &QAction::triggered, owner, std::move(perform));
    return action;
}

/// A command for a menu that is one with a check box.
inline QAction *makeToggle(QAbstractButton *box, const QString &text)
{
    QAction *action =
        makeAction(box, text, box->objectName() + "Toggle", {}, [box] { box->click(); });
    action->setCheckable(true);
    QObject::connect(box, &QAbstractButton::toggled, action, &QAction::setChecked);
    return action;
}

/// Makes `button` trigger `action`, and be enabled when it is.
inline QPushButton *boundTo(QPushButton *button, QAction *action)
{
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    button->setEnabled(action->isEnabled());
    return button;
}

/// Stand-ins for a pane's `commands` that call `reveal` first, so that none acts out of sight.
inline QList<QAction *> revealing(const QList<QAction *> &commands,
                                  const std::function<void()> &reveal)
{
    QList<QAction *> standIns;
    for (QAction *command : commands) {
        if (!command) {
            standIns.append(nullptr);
            continue;
        }
        QAction *standIn = standIns.emplace_back(
            makeAction(command, command->text(), {}, command->shortcut(), [command, reveal] {
                reveal();
                command->trigger();
            }));
        standIn->setEnabled(command->isEnabled());
        standIn->setCheckable(command->isCheckable());
        standIn->setChecked(command->isChecked());
        QObject::connect(command, &QAction::toggled, standIn, &QAction::setChecked);
        QObject::connect(command, &QAction::enabledChanged, standIn, &QAction::setEnabled);
    }
    return standIns;
}

} // namespace sw::ui
