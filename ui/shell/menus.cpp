#include "ui/shell/menus.h"

#include "core/base/tr.h"
#include "core/store/home.h"
#include "ui/form/formpane.h"
#include "ui/shell/logdialog.h"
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
    // Every text field knows these keys, so pressing them serves all kinds alike.
    const auto pressing = [window](const QString &text, QKeySequence::StandardKey key) {
        return makeAction(window, text, {}, key, [window, keys = QKeySequence(key)[0]] {
            QKeyEvent press(QEvent::KeyPress, keys.key(), keys.keyboardModifiers());
            // A form has one history for all its fields.
            QObject *field = window->focusWidget();
            for (QObject *around = field; around && isHistoryKey(press); around = around->parent())
                field = qobject_cast<FormPane *>(around) ? around : field;
            if (field)
                field->event(&press); // Not sent, or it would come back as this action's shortcut.
        });
    };
    return {pressing(Tr::tr("&Undo"), QKeySequence::Undo),
            pressing(Tr::tr("&Redo"), QKeySequence::Redo),
            nullptr,
            pressing(Tr::tr("Cu&t"), QKeySequence::Cut),
            pressing(Tr::tr("&Copy"), QKeySequence::Copy),
            pressing(Tr::tr("&Paste"), QKeySequence::Paste),
            pressing(Tr::tr("Select &All"), QKeySequence::SelectAll)};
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
