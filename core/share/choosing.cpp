#include "core/share/choosing.h"

#include "core/base/inputlimits.h"
#include "core/base/log.h"
#include "core/base/tr.h"

#include <QDir>

namespace sw {
namespace {

/// The paths of the skills in `namesakes` whose files differ from the first one's.
QStringList differingFromFirst(const SourceOffer &offer, const QList<OfferedSkill> &namesakes)
{
    const auto digestOfSkill = [&](const OfferedSkill &skill) {
        return Package::read(offer, skill).map([](const Package &package) {
            return digestOf(package.files);
        });
    };
    QStringList paths;
    if (namesakes.size() < 2)
        return paths;
    prefetch(offer, namesakes);
    const Result<QString> first = digestOfSkill(namesakes.first());
    for (const OfferedSkill &other : namesakes.sliced(1)) {
        if (digestOfSkill(other) != first)
            paths.append(other.path);
    }
    return paths;
}

QString placeOf(const OfferedSkill &skill)
{
    return skill.path.isEmpty() ? u"."_s : skill.path;
}

InstallSelection allOf(const SourceOffer &offer)
{
    InstallSelection choice;
    QStringList inner;
    for (qsizetype i = 0; i < offer.skills.size();) {
        QList<OfferedSkill> namesakes = offer.named(offer.skills[i].folderName);
        i += namesakes.size();
        while (!namesakes.isEmpty() && namesakes.last().isInsideAnother)
            inner.append(namesakes.takeLast().path);
        if (namesakes.isEmpty())
            continue;
        const OfferedSkill &canonical = choice.skills.emplace_back(namesakes.first());
        if (const QStringList others = differingFromFirst(offer, namesakes); !others.isEmpty())
            choice.notes.append(
                Tr::tr("“%1” is taken from %2. Different skills of that name are in: %3.")
                    .arg(canonical.folderName, placeOf(canonical), others.join(", ")));
    }
    if (!inner.isEmpty())
        choice.notes.append(Tr::tr("These lie within another skill, and come as its files: %1.")
                                .arg(inner.join(", ")));
    return choice;
}

} // namespace

Result<InstallSelection> InstallSelection::of(const SourceOffer &offer, const QStringList &wanted)
{
    if (wanted.isEmpty())
        return allOf(offer);
    InstallSelection choice;
    for (const QString &word : wanted) {
        QList<OfferedSkill> found = offer.named(word);
        if (found.isEmpty()) {
            for (const OfferedSkill &skill : offer.skills) {
                if (placeOf(skill) == QDir::cleanPath(word) || skill.skill.name == word)
                    found.append(skill);
            }
        }
        if (found.isEmpty())
            return fail(Tr::tr("It has no skill “%1”. %2").arg(word, contentsText(offer)));
        const OfferedSkill &first = found.first();
        const auto twin =
            std::ranges::find(choice.skills, first.folderName, &OfferedSkill::folderName);
        QStringList others = differingFromFirst(offer, found);
        if (twin != choice.skills.end() && twin->path != first.path)
            others.append(twin->path);
        if (!others.isEmpty())
            return fail(
                Tr::tr("Different skills are called “%1”. Give the path of one: %2.")
                    .arg(first.folderName, (QStringList{placeOf(first)} + others).join(", ")));
        if (twin == choice.skills.end())
            choice.skills.append(first);
    }
    return choice;
}

QList<OfferedSkill> distinctSkills(const SourceOffer &offer)
{
    QList<OfferedSkill> distinct;
    for (qsizetype i = 0; i < offer.skills.size();) {
        const QList<OfferedSkill> namesakes = offer.named(offer.skills[i].folderName);
        i += namesakes.size();
        const QStringList others = differingFromFirst(offer, namesakes);
        distinct.append(namesakes.first());
        std::ranges::copy_if(namesakes, std::back_inserter(distinct),
                             [&](const OfferedSkill &each) { return others.contains(each.path); });
    }
    return distinct;
}

void prefetch(const SourceOffer &offer, const QList<OfferedSkill> &skills)
{
    QStringList wanted;
    for (const OfferedSkill &skill : skills) {
        const QStringList paths = offer.tree->pathsBelow(skill.path);
        qint64 bytes = 0;
        for (const QString &path : paths)
            bytes += offer.tree->entries()[path].size;
        if (paths.size() <= limits::skillFolderEntries && bytes <= limits::skillFolderBytes)
            wanted += paths;
    }
    // Each file that then fails says so by itself. The error may quote a server, so it is not
    // logged.
    if (!offer.tree->prefetch(wanted))
        qCWarning(lcShare) << "Could not fetch" << wanted.size() << "files in advance";
}

QString contentsText(const SourceOffer &offer)
{
    QStringList names;
    for (const OfferedSkill &skill : offer.skills)
        names.append(skill.folderName);
    names.removeDuplicates();
    return Tr::tr("It holds: %1.").arg(names.isEmpty() ? Tr::tr("none") : names.join(", "));
}

} // namespace sw
