#pragma once

#include <QAction>

#include <functional>

class QMenu;

namespace sw {
struct Home;
}

/// The parts of the menu bar that belong to no page. In a list, a null action is a separator.
namespace sw::ui {

QMenu *fillMenu(QMenu *menu, const QList<QAction *> &actions);

/// Undo, cut, paste and the like, for whichever text field has the focus.
QList<QAction *> makeTextActions(QWidget *window);

/// A checkable action that shows or hides `pane`. It becomes checked when other code shows the
/// pane.
QAction *makePaneToggle(QWidget *pane, const QString &text, const QString &name,
                        const QKeySequence &shortcut);

QAction *makeLogAction(QWidget *window, const Home &home);
QAction *makeManualAction(QWidget *window);
QAction *makeAboutAction(QWidget *window, const Home &home);

} // namespace sw::ui
