#include "ui/shell/commandpalette.h"

#include "core/base/tr.h"
#include "ui/setup/skillchoices.h"
#include "ui/workbench/openskills.h"
#include "ui/workbench/workbench.h"

#include <QMenuBar>

namespace sw::ui {
namespace {

QString captionOf(const QAction &action)
{
    // Chinese has its mnemonic in brackets after the text.
    static const QRegularExpression mnemonic(uR"(\(&.\)|&)"_s);
    return action.text().remove(mnemonic);
}

} // namespace

void openCommandPalette(QWidget *anchor, const QMenuBar &menus, Workbench &workbench)
{
    QList<QuickPicker::Item> items;
    for (const QAction *title : menus.actions()) {
        for (QAction *action : QMenu::menuInAction(title)->actions()) {
            if (action->isEnabled() && !action->isSeparator()) {
                items.append({captionOf(*title) + ": " + captionOf(*action),
                              {},
                              action->shortcut().toString(QKeySequence::NativeText),
                              [action] { action->trigger(); }});
            }
        }
    }
    items += skillItems(
        workbench.catalog(), [](const CatalogEntry &) { return true; },
        [&workbench](const CatalogEntry &entry) { workbench.skills().open(entry.skill.path); });
    QuickPicker::open(anchor, Tr::tr("Go to skill or command"), items);
}

} // namespace sw::ui
