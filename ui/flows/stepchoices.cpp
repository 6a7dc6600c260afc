#include "ui/flows/stepchoices.h"

#include "core/base/tr.h"
#include "core/library/readablefiles.h"
#include "ui/setup/skillchoices.h"

#include <QFileInfo>

namespace sw::ui {

void pickSkillStep(QWidget *anchor, const SkillSet &skills,
                   const std::function<void(const FlowStep &)> &picked)
{
    pickSkill(anchor, skills.catalog, {},
              [picked](const QString &reference) { picked({.setup = {.skills = {{reference}}}}); });
}

void pickScriptStep(QWidget *anchor, const SkillSet &skills,
                    const std::function<void(const FlowStep &)> &picked)
{
    // A large library is too much to look through at once, so the skill is chosen first.
    const auto pickScript = [=](const CatalogEntry &entry) {
        const Skill skill = skills.loadOrEmpty({entry.skill.path});
        QList<QuickPicker::Item> items;
        for (const QString &script : scriptsAmong(filesForScripts(skill).value_or(QStringList()))) {
            const FlowStep step{.setup = {.skills = {{skills.catalog.referenceTo(skill.path)}}},
                                .script = script};
            items.append({script, {}, {}, std::bind_front(picked, step)});
        }
        if (items.size() == 1) {
            items.first().choose();
            return;
        }
        QuickPicker::open(anchor,
                          items.isEmpty() ? Tr::tr("%1 has no scripts").arg(skill.name)
                                          : Tr::tr("Search scripts"),
                          items);
    };
    const auto hasFolder = [](const CatalogEntry &entry) {
        return entry.skill.form != SkillForm::Loose;
    };
    QList<QuickPicker::Item> likely;
    QList<QuickPicker::Item> others;
    const QList<QuickPicker::Item> all = skillItems(skills.catalog, hasFolder, pickScript);
    auto item = all.begin();
    for (const CatalogEntry &entry : skills.catalog.entries()) {
        if (!hasFolder(entry))
            continue;
        if (QFileInfo::exists(entry.skill.folder() + "/scripts"))
            likely.append(*item++);
        else
            others.append(*item++);
    }
    QuickPicker::open(anchor, Tr::tr("The skill that has the script"), likely + others);
}

void pickReference(QWidget *anchor, const QStringList &references, const QString &none,
                   const std::function<void(const QString &)> &picked)
{
    QuickPicker::openSearch(anchor, Tr::tr("A step, or step.field"), [=](const QString &query) {
        const QString typed = QString(query).remove(u'{').remove(u'}').trimmed();
        QStringList texts = references.filter(typed, Qt::CaseInsensitive);
        if (const std::optional<Reference> field = wholeReference(u'{' + typed + u'}');
            field && references.contains(Reference{field->source}.text())
            && !texts.contains(field->text()))
            texts.append(field->text());
        QList<QuickPicker::Item> items;
        if (!none.isEmpty() && typed.isEmpty())
            items.append({none, {}, {}, std::bind_front(picked, QString())});
        for (const QString &text : std::as_const(texts))
            items.append({text, {}, {}, std::bind_front(picked, text)});
        return items;
    });
}

} // namespace sw::ui
