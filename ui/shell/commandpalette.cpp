#include "ui/shell/commandpalette.h"

#include "core/base/background.h"
#include "core/base/tr.h"
#include "core/library/filesearch.h"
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

void addCommands(QList<QuickPicker::Item> &items, const QAction &title)
{
    for (QAction *action : QMenu::menuInAction(&title)->actions()) {
        if (QMenu::menuInAction(action))
            addCommands(items, *action);
        else if (action->isEnabled() && !action->isSeparator())
            items.append({captionOf(title) + ": " + captionOf(*action),
                          {},
                          action->shortcut().toString(QKeySequence::NativeText),
                          [action] { action->trigger(); },
                          action->objectName()}); // English in any language, as the manual is.
    }
}

QList<QuickPicker::Item>
fileItems(const SkillInfo &skill, const std::function<void(const QString &, const QString &)> &open)
{
    QList<QuickPicker::Item> items;
    for (const QString &name : filesInSkill(skill)) {
        if (const QString path = skill.folder() + u'/' + name; path != skill.path)
            items.append({name, skill.name, {}, std::bind_front(open, skill.path, path)});
    }
    return items;
}

} // namespace

void openCommandPalette(QWidget *anchor, const QMenuBar &menus, Workbench &workbench,
                        const std::function<void()> &revealEditor)
{
    QList<QuickPicker::Item> items;
    for (const QAction *title : menus.actions())
        addCommands(items, *title);
    items += skillItems(
        workbench.catalog(), [](const CatalogEntry &) { return true; },
        [&workbench](const CatalogEntry &entry) {
            workbench.skills().open(entry.skill.path, entry.skill.path);
        });
    const auto open = [&workbench, revealEditor](const QString &skillPath, const QString &path) {
        workbench.skills().open(skillPath, path);
        revealEditor();
    };
    const SkillDocument *current = workbench.skills().current();
    if (current)
        items += fileItems(current->skill(), open);
    QuickPicker *picker = QuickPicker::open(anchor, Tr::tr("Go to skill, file or command"), items);

    const auto listOthers = [open, catalog = workbench.catalog(),
                             listed = current ? current->path() : QString(),
                             stop = stopWith(picker)] {
        QList<QuickPicker::Item> others;
        for (const CatalogEntry &entry : catalog.entries()) {
            if (entry.skill.path != listed && catalog.isInPlay(entry) && !stop.stop_requested())
                others += fileItems(entry.skill, open);
        }
        return others;
    };
    inBackground(picker, listOthers, [picker, items](const QList<QuickPicker::Item> &others) {
        picker->setItems(items + others);
    });
}

} // namespace sw::ui
