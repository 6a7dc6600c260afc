#include "ui/shell/menus.h"

#include "core/base/tr.h"
#include "core/store/home.h"
#include "ui/form/formpane.h"
#include "ui/shell/logdialog.h"
#include "ui/shell/manualdialog.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/theme.h"

#include <QKeyEvent>
#include <QMenu>

namespace sw::ui {
namespace {

class PaneToggle final : public QAction
{
public:
    PaneToggle(QWidget *pane, const QString &text)
        : QAction(text, pane)
    {
        setCheckable(true);
        setChecked(true);
        connect(this, &QAction::toggled, pane, &QWidget::setVisible);
        pane->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::ShowToParent)
            setChecked(true);
        return false;
    }
};

} // namespace

QMenu *fillMenu(QMenu *menu, const QList<QAction *> &actions)
{
    for (QAction *action : actions) {
        if (action)
            menu->addAction(action);
        else
            menu->addSeparator();
    }
    return menu;
}

QList<QAction *> makeTextActions(QWidget *window)
{
    // Every kind of text field handles these keys, so each action simulates its key press.
    const auto makeKeyAction = [window](const QString &text, QKeySequence::StandardKey key) {
        return makeAction(window, text, {}, key, [window, keys = QKeySequence(key)[0]] {
            QKeyEvent press(QEvent::KeyPress, keys.key(), keys.keyboardModifiers());
            // A form has one undo history for all its fields, so Undo and Redo go to the form.
            QObject *field = window->focusWidget();
            if (isUndoRedoKey(press)) {
                for (QObject *ancestor = field; ancestor; ancestor = ancestor->parent()) {
                    if (qobject_cast<FormPane *>(ancestor))
                        field = ancestor;
                }
            }
            // Not sendEvent(), which would trigger this action again through its shortcut.
            if (field)
                field->event(&press);
        });
    };
    return {makeKeyAction(Tr::tr("&Undo"), QKeySequence::Undo),
            makeKeyAction(Tr::tr("&Redo"), QKeySequence::Redo),
            nullptr,
            makeKeyAction(Tr::tr("Cu&t"), QKeySequence::Cut),
            makeKeyAction(Tr::tr("&Copy"), QKeySequence::Copy),
            makeKeyAction(Tr::tr("&Paste"), QKeySequence::Paste),
            makeKeyAction(Tr::tr("Select &All"), QKeySequence::SelectAll)};
}

QAction *makePaneToggle(QWidget *pane, const QString &text, const QString &name,
                        const QKeySequence &shortcut)
{
    auto *toggle = new PaneToggle(pane, text);
    toggle->setObjectName(name);
    toggle->setShortcut(shortcut);
    return toggle;
}

QAction *makeLogAction(QWidget *window, const Home &home)
{
    return makeAction(window, Tr::tr("Show the &Log"), "showLog", {},
                      [window, home] { openDialog(new LogDialog(home, window)); });
}

QAction *makeManualAction(QWidget *window)
{
    return makeAction(window, Tr::tr("&Manual"), "showManual", Qt::Key_F1, [window] {
        auto *dialog = window->findChild<ManualDialog *>();
        if (!dialog)
            dialog = new ManualDialog(window);
        dialog->show();
        dialog->raise();
    });
}

QAction *makeAboutAction(QWidget *window, const Home &home)
{
    return makeAction(window, Tr::tr("&About Skillwright"), "about", {}, [window, home] {
        const QString detail =
            Tr::tr(
                "A workbench for the skills of language models. MIT licence; built with Qt %1.\n\n"
                "Your skills: %2\nSettings: %3\nConversations: %4")
                .arg(qVersion(), home.skillsFolder(), home.settingsFile(), home.databaseFile());
        QMessageBox *box = makeMessageBox(window, "Skillwright " SKILLWRIGHT_VERSION, detail);
        box->setIconPixmap(icon("skillwright").pixmap(QSize(48, 48), window->devicePixelRatio()));
        openDialog(box);
    });
}

} // namespace sw::ui
