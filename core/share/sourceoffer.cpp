#include "core/share/sourceoffer.h"

#include "core/base/folderlisting.h"
#include "core/base/inputlimits.h"
#include "core/base/tr.h"
#include "core/share/archive.h"
#include "core/share/marketplace.h"
#include "core/share/repository.h"
#include "core/skill/skillreader.h"
#include "core/versions/releasing.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace sw {
namespace {

/// Empty if the file is missing or too large.
FileData smallFileAt(const SourceTree &tree, const QString &path)
{
    const QString real = tree.resolve(path).value_or(QString());
    const auto entry = tree.entries().find(real);
    if (entry == tree.entries().end() || entry->kind != SourceTree::Entry::Kind::File
        || entry->size > limits::skillFileBytes)
        return {};
    return tree.read(real).value_or(FileData());
}

/// The path of each SKILL.md, by its folder.
QMap<QString, QString> skillFilesIn(const SourceTree &tree)
{
    QMap<QString, QString> files;
    for (const auto [path, entry] : tree.entries().asKeyValueRange()) {
        if (isSkillFileName(lastComponentOf(path)) && !isToolState(path)
            && !files.contains(parentOf(path)))
            files.insert(parentOf(path), path);
    }
    return files;
}

/// The skills below `path` or, if there are none, the skill that contains `path`.
QMap<QString, QString> narrowedTo(const QString &path, const SourceTree &tree,
                                  QMap<QString, QString> files)
{
    const QString real = tree.resolve(path).value_or(path);
    QMap<QString, QString> below = files;
    below.removeIf([&](const QMap<QString, QString>::iterator &file) {
        return !liesWithin(file.key(), real);
    });
    if (!below.isEmpty() || (!tree.entries().contains(real) && tree.pathsBelow(real).isEmpty()))
        return below;
    QString around = real;
    while (!around.isEmpty() && !files.contains(around))
        around = parentOf(around);
    return files.contains(around) ? QMap<QString, QString>{{around, files[around]}} : below;
}

/// Lower is more canonical.
auto rankOf(const QString &path, const QSet<QString> &plugins)
{
    static const QRegularExpression aside(
        uR"((?:^|/)(?:tests?|fixtures?|examples?|templates?|docs?|dist|build|vendor|archived?|deprecated|i18n|translations)/)"_s);
    return std::tuple(path.contains(aside), path.startsWith(u'.') || path.contains("/."),
                      !path.startsWith("skills/") && !path.isEmpty(), !isCoveredBy(plugins, path),
                      path.count(u'/'), path);
}

/// The single top folder in which an archive wraps everything; empty if there is none.
QString topFolderOf(const SourceOffer &offer)
{
    const QStringList paths = offer.tree->pathsBelow({});
    const auto first = std::ranges::find_if_not(paths, isToolState);
    const QString wrapper = first == paths.end() ? QString() : first->section(u'/', 0, 0);
    const bool wrapsAll = std::ranges::all_of(paths, [&](const QString &path) {
        return path.startsWith(wrapper + u'/') || isToolState(path);
    });
    return wrapsAll ? wrapper : QString();
}

Result<> findSkills(SourceOffer &offer)
{
    const SourceTree &tree = *offer.tree;
    const QString top = topFolderOf(offer);
    const QMap<QString, QString> all = skillFilesIn(tree);
    const QMap<QString, QString> files = narrowedTo(offer.source.path, tree, all);
    for (const QString &folder : all.keys()) {
        if (!files.contains(folder))
            offer.outside.insert(lastComponentOf(folder), folder);
    }
    QStringList toRead = files.values();
    toRead.removeIf(
        [&](const QString &path) { return tree.entries()[path].size > limits::skillFileBytes; });
    for (const auto [path, entry] : tree.entries().asKeyValueRange()) {
        if (entry.kind == SourceTree::Entry::Kind::Link && entry.size < 4 * limits::KiB)
            toRead.append(path);
    }
    if (const Result<> fetched = tree.prefetch(toRead); !fetched)
        return fetched;

    const QFileInfo local(offer.source.location);
    const QString topName =
        local.isDir() && !offer.source.isGit ? local.fileName() : local.baseName();
    QSet<QString> outer(files.keyBegin(), files.keyEnd());
    outer.subtract({top, offer.source.path});
    for (const auto [folder, file] : files.asKeyValueRange()) {
        const QString name = folder.isEmpty() ? topName : lastComponentOf(folder);
        const Skill skill =
            skillIn({{"SKILL.md", smallFileAt(tree, file)}}, u'/' + name + "/SKILL.md");
        offer.skills.append(
            {folder, folderNameFor(skill), skill, isCoveredBy(outer, parentOf(folder))});
    }

    const QString root =
        tree.entries().contains(joinedPath(top, marketplaceFile)) ? top : QString();
    const Marketplace marketplace =
        Marketplace::read(smallFileAt(tree, joinedPath(root, marketplaceFile)), root, offer.source);
    if (offer.source.path.isEmpty())
        offer.externalSources = marketplace.externalSources;
    offer.notes += marketplace.notes;
    std::ranges::sort(offer.skills, [&](const OfferedSkill &left, const OfferedSkill &right) {
        if (left.folderName != right.folderName)
            return left.folderName < right.folderName;
        return std::pair(left.isInsideAnother, rankOf(left.path, marketplace.folders))
               < std::pair(right.isInsideAnother, rankOf(right.path, marketplace.folders));
    });
    return {};
}

/// Reports what lies outside every skill and may hold more: submodules, and entries that cannot be
/// read.
void noteUnreadEntries(SourceOffer &offer)
{
    using Kind = SourceTree::Entry::Kind;
    QSet<QString> folders;
    for (const OfferedSkill &skill : std::as_const(offer.skills))
        folders.insert(skill.path);
    const auto isStray = [&](const QString &path) {
        return !folders.contains(QString()) && !isCoveredBy(folders, path)
               && liesWithin(path, offer.source.path) && !isToolState(path);
    };
    Omissions strays;
    for (const auto [path, entry] : offer.tree->entries().asKeyValueRange()) {
        if (entry.kind == Kind::File || !isStray(path))
            continue;
        if (entry.kind == Kind::Faulty) {
            offer.notes.append(entry.fault);
        } else if (entry.kind == Kind::Submodule) {
            const auto atCommit = [&commit = entry.key](const QString &address) {
                return Source{address, true, QString::fromLatin1(commit)};
            };
            offer.externalSources.append(
                {path, Tr::tr("A submodule"),
                 offer.source.addressNamed(offer.submodules.value(path)).map(atCommit)});
        } else if (!offer.tree->resolve(path)) {
            strays.insert(path, Omission::BadLink);
        }
    }
    for (const QString &name : offer.tree->unfitNames()) {
        if (isStray(name))
            strays.insert(name, Omission::Unusable);
    }
    if (!strays.isEmpty())
        offer.notes.append(omissionNote(strays));
}

} // namespace

Result<SourceOffer> SourceOffer::open(const Source &source, const std::stop_token &stop)
{
    SourceOffer offer{source};
    const Result<SharedTree> tree = source.isGit ? readRepository(offer.source, offer.commit, stop)
                                    : QFileInfo(source.location).isDir()
                                        ? readFolderTree(source.location)
                                        : readArchive(source.location);
    if (!tree)
        return fail(source.label() + ": " + tree.error().message, tree.error().code);
    offer.tree = *tree;
    const auto settingsIn = [&](const QString &name) {
        const FileData file = smallFileAt(**tree, name);
        return file.size() == 0 ? QMap<QString, QString>() : readGitConfig(file);
    };
    const QMap<QString, QString> modules = settingsIn(".gitmodules");
    for (const auto [key, path] : modules.asKeyValueRange()) {
        if (key.endsWith(".path"))
            offer.submodules.insert(path, modules.value(key.chopped(4) + "url"));
    }
    offer.lfsAddress = settingsIn(".lfsconfig").value("lfs.url");
    return offer;
}

Result<SourceOffer> SourceOffer::fetch(const Source &source, const std::stop_token &stop)
{
    return open(source, stop).and_then([](SourceOffer offer) -> Result<SourceOffer> {
        if (const Result<> found = findSkills(offer); !found)
            return fail(offer.source.label() + ": " + found.error().message);
        noteUnreadEntries(offer);
        if (!offer.skills.isEmpty() || !offer.externalSources.isEmpty())
            return offer;
        const QString cause =
            offer.source.path.isEmpty()
                ? Tr::tr("%1 holds no SKILL.md.").arg(offer.source.label())
                : Tr::tr("%1 has no skill in %2.").arg(offer.source.label(), offer.source.path);
        return fail((QStringList{cause} + offer.notes).join(u' '));
    });
}

const OfferedSkill *SourceOffer::topSkill() const
{
    const auto top = std::ranges::min_element(
        skills, {}, [](const OfferedSkill &skill) { return skill.path.size(); });
    const bool holdsAll = std::ranges::all_of(
        skills, [&](const OfferedSkill &skill) { return liesWithin(skill.path, top->path); });
    return top != skills.end() && holdsAll ? &*top : nullptr;
}

QList<OfferedSkill> SourceOffer::named(const QString &folderName) const
{
    const auto found = std::ranges::equal_range(skills, folderName, {}, &OfferedSkill::folderName);
    return {found.begin(), found.end()};
}

} // namespace sw
