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

/// A checkable menu action that mirrors the check box `box`.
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

/// Proxy actions for a pane's `commands` that call `reveal` first, so that none acts on a hidden
/// pane.
inline QList<QAction *> revealing(const QList<QAction *> &commands,
                                  const std::function<void()> &reveal)
{
    QList<QAction *> proxies;
    for (QAction *command : commands) {
        if (!command) {
            proxies.append(nullptr);
            continue;
        }
        QAction *proxy = proxies.emplace_back(
            makeAction(command, command->text(), {}, command->shortcut(), [command, reveal] {
                reveal();
                command->trigger();
            }));
        proxy->setEnabled(command->isEnabled());
        proxy->setCheckable(command->isCheckable());
        proxy->setChecked(command->isChecked());
        QObject::connect(command, &QAction::toggled, proxy, &QAction::setChecked);
        QObject::connect(command, &QAction::enabledChanged, proxy, &QAction::setEnabled);
    }
    return proxies;
}

} // namespace sw::ui
