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

QList<QuickPicker::Item> versionItems(const SkillSet &skills, const QString &reference,
                                      const std::function<void(const QString &)> &chosen)
{
    const Catalog &catalog = skills.catalog;
    QString path = catalog.locate(reference).value_or(
        catalog.locate(reference.section(u'@', 0, -2)).value_or(QString()));
    if (const Release *release = catalog.releaseAt(path))
        path = release->origin;
    const CatalogEntry *own = catalog.entryAt(path);
    QList<QuickPicker::Item> items;
    const auto add = [&](const QString &title, const QString &detail, const QString &badge) {
        if (std::ranges::count(items, title, &QuickPicker::Item::title) == 0)
            items.append({title, detail, badge, std::bind_front(chosen, title)});
    };
    for (const CatalogEntry &entry : catalog.entries()) {
        if (!own || entry.skill.name != own->skill.name)
            continue;
        QList<Release> releases = catalog.releasesOf(entry.skill.path);
        std::ranges::reverse(releases);
        for (const Release &release : std::as_const(releases))
            add(entry.skill.name + u'@' + release.version,
                release.note.isEmpty() ? Tr::tr("A release") : release.note,
                release.deprecated.isEmpty() ? QString() : Tr::tr("deprecated"));
        add(catalog.referenceTo(entry.skill.path),
            Tr::tr("As it is in %1").arg(entry.source.label()), entry.skill.version);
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
