#include "ui/setup/skillchoices.h"

#include "core/base/tr.h"
#include "core/flow/flowfile.h"
#include "core/run/setupfile.h"
#include "ui/widgets/dialogs.h"

namespace sw::ui {

void chooseSetupFile(QWidget *parent, const SkillSet &skills,
                     const std::function<void(const Result<Setup> &)> &chosen)
{
    chooseFile(parent, Tr::tr("Open a Setup"), Tr::tr("Setups (*.yaml *.yml)"),
               [skills, chosen](const QString &path) {
                   chosen(readSetupFile(path).and_then([&](const Setup &read) {
                       return skills.checkValueNames(read).map([&] { return read; });
                   }));
               });
}

QList<QuickPicker::Item> skillItems(const Catalog &catalog,
                                    const std::function<bool(const CatalogEntry &)> &isOffered,
                                    const std::function<void(const CatalogEntry &)> &chosen)
{
    QList<QuickPicker::Item> items;
    for (const CatalogEntry &entry : catalog.entries()) {
        const SkillInfo &skill = entry.skill;
        if (isOffered(entry)) {
            items.append(
                {skill.title.isEmpty() ? skill.name : u"%1 (%2)"_s.arg(skill.title, skill.name),
                 skill.description, entry.source.label(), std::bind_front(chosen, entry)});
        }
    }
    return items;
}

QList<QuickPicker::Item> flowItems(const Catalog &catalog,
                                   const std::function<void(const QString &)> &chosen)
{
    QList<QuickPicker::Item> items;
    for (const FlowEntry &entry : catalog.flows()) {
        const Result<FlowFile> file = FlowFile::read(entry.path);
        items.append({flowName(entry.path), file ? file->flow().description : file.error().message,
                      entry.source.label(), std::bind_front(chosen, entry.path)});
    }
    return items;
}

void pickSkill(QWidget *anchor, const Catalog &catalog, const Setup &setup,
               const std::function<void(const QString &)> &picked)
{
    const auto isNew = [&](const CatalogEntry &entry) {
        return setup.indexOf(catalog.referenceTo(entry.skill.path)) < 0;
    };
    const auto pick = [catalog, picked](const CatalogEntry &entry) {
        picked(catalog.referenceTo(entry.skill.path));
    };
    QuickPicker::open(anchor, Tr::tr("Search skills"), skillItems(catalog, isNew, pick));
}

} // namespace sw::ui
