#include "core/versions/skillfolder.h"

#include "core/base/files.h"
#include "core/base/folderlisting.h"
#include "core/base/inputlimits.h"
#include "core/base/tr.h"
#include "core/cases/casefile.h"
#include "core/cases/triggerfile.h"
#include "core/library/folderwalk.h"
#include "core/library/skillfiles.h"
#include "core/skill/skillreader.h"

#include <QDir>

namespace sw {
namespace {

constexpr auto looseCases = "evals/evals.json"_L1;
constexpr auto looseTriggers = "evals/triggers.json"_L1;

/// The entry for a symlink's target, under the link's name.
FolderEntry followed(const FolderEntry &entry, const QString &path)
{
    if (entry.kind != FolderEntry::Kind::Link)
        return entry;
    const QFileInfo target(path);
    if (target.isDir())
        return {entry.name, FolderEntry::Kind::Folder};
    return {entry.name, target.isFile() ? FolderEntry::Kind::File : FolderEntry::Kind::Other,
            target.size()};
}

} // namespace

struct SkillFolder::Walk
{
    Scope scope = Scope::Whole;
    QString instructions; ///< Set only if the skill shares its folder.
    QSet<QString> ignored;
};

SkillFolder::SkillFolder(const CatalogEntry &entry)
    : m_skillPath(entry.skill.path)
    , m_folder(entry.skill.folder())
    , m_isLoose(entry.skill.form == SkillForm::Loose)
    , m_isWhole(!m_isLoose && fillsItsFolder(entry))
{
}

SkillFolder SkillFolder::whole(const QString &folder)
{
    SkillFolder made;
    made.m_folder = folder;
    made.m_isWhole = true;
    return made;
}

QString SkillFolder::pathOf(const QString &name) const
{
    if (!m_isLoose)
        return m_folder + u'/' + name;
    if (name == looseCases)
        return looseCasesPath(m_skillPath);
    return name == looseTriggers ? looseTriggersPath(m_skillPath) : m_skillPath;
}

SkillFolder SkillFolder::including(const QStringList &names) const
{
    SkillFolder wider = *this;
    for (const QString &name : names)
        wider.m_included.append(QDir::cleanPath(QDir(m_folder).relativeFilePath(name)));
    return wider;
}

SkillFolder::Listing SkillFolder::listLoose(Scope scope) const
{
    QStringList files = {isYamlFileName(m_skillPath) ? "skill.yaml" : "SKILL.md", looseCases,
                         looseTriggers};
    files.removeIf([this](const QString &name) {
        const QFileInfo file(pathOf(name));
        return !file.isFile()
               || (file.filePath() != m_skillPath && !leadsInto(file.filePath(), m_folder));
    });
    Listing listing;
    for (const QString &name : std::as_const(files)) {
        if (scope == Scope::History && QFileInfo(pathOf(name)).size() > limits::revisionFileBytes)
            listing.leftOut.insert(name, Omission::TooLarge);
        else
            listing.files.append(name);
    }
    return listing;
}

Result<SkillFolder::Listing> SkillFolder::list(Scope scope) const
{
    for (const QString &name : m_included) {
        if ((m_isLoose && name != "SKILL.md") || liesWithin(name, u"..")
            || !QFileInfo::exists(pathOf(name)))
            return fail(Tr::tr("The skill has no file “%1” to include.").arg(name));
    }
    if (m_isLoose)
        return listLoose(scope);
    Walk walk{scope, m_isWhole ? QString() : loadSkill(m_skillPath).instructions};
    if (scope == Scope::Export)
        walk.ignored = ignoredByGit(m_folder);
    if (walk.ignored.contains(lastComponentOf(m_skillPath)))
        walk.ignored.clear();

    Listing listing;
    QStringList folders = {QString()};
    qint64 bytes = 0;
    for (qsizetype next = 0; next < folders.size(); ++next) {
        const auto entries = entriesOf(joinedPath(m_folder, folders[next]));
        if (!entries)
            return next == 0 && !QFileInfo::exists(m_folder) ? Result<Listing>()
                                                             : fail(entries.error());
        for (const FolderEntry &listed : *entries) {
            const QString name = joinedPath(folders[next], listed.name);
            if (const std::optional<Omission> reason = omissionOf(name, listed, walk)) {
                listing.leftOut.insert(name, *reason);
                continue;
            }
            const FolderEntry entry = followed(listed, pathOf(name));
            if (entry.kind == FolderEntry::Kind::Folder)
                folders.append(name);
            else
                listing.files.append(name);
            if (entry.kind == FolderEntry::Kind::File)
                bytes += entry.size;
            if (listing.files.size() + folders.size() > limits::skillFolderEntries
                || bytes > limits::skillFolderBytes)
                return fail(Tr::tr("%1 passes the limit of %L2 files, or of %3 MiB.")
                                .arg(m_folder)
                                .arg(limits::skillFolderEntries)
                                .arg(limits::skillFolderBytes / limits::MiB));
        }
    }
    return listing;
}

std::optional<Omission> SkillFolder::omissionOf(const QString &name, const FolderEntry &listed,
                                                const Walk &walk) const
{
    const QString path = pathOf(name);
    const bool isLink = listed.kind == FolderEntry::Kind::Link;
    if (path == m_skillPath)
        return isLink && !readSkillFile(path) ? std::optional(Omission::BadLink) : std::nullopt;
    const FolderEntry entry = followed(listed, path);
    const bool isFolder = entry.kind == FolderEntry::Kind::Folder;
    const QString real = isLink ? QFileInfo(path).canonicalFilePath() : path;
    const QString target =
        isLink ? QDir(QFileInfo(m_folder).canonicalFilePath()).relativeFilePath(real) : name;
    if (isLink
        && (real.isEmpty() || liesWithin(target, u"..") || leadsInto(parentOf(path), path)
            || isToolState(target)))
        return isToolState(name) ? Omission::ToolState : Omission::BadLink;
    if (entry.kind == FolderEntry::Kind::Other)
        return Omission::Unusable;
    if (std::ranges::any_of(m_included,
                            [&](const QString &wanted) { return liesWithin(wanted, name); }))
        return {};

    // Including a folder includes its contents, but not the credentials in it.
    const bool isInIncluded = std::ranges::any_of(m_included, [&](const QString &wanted) {
        return name.startsWith(wanted + u'/') && QFileInfo(pathOf(wanted)).isDir();
    });
    if (isToolState(isInIncluded ? entry.name : name)
        || (isFolder && isToolingFolder(QFileInfo(path))))
        return Omission::ToolState;
    if (!isFolder && walk.scope != Scope::Whole && isCredentialFile(real))
        return Omission::Credential;
    if (isInIncluded)
        return {};
    if (isCoveredBy(walk.ignored, name) || isCoveredBy(walk.ignored, target))
        return Omission::IgnoredByGit;
    if (const QString top = name.section(u'/', 0, 0);
        !m_isWhole && !isUsualPart(top)
        && !walk.instructions.contains(isFolder || top != name ? top + u'/' : top))
        return Omission::Unrelated;
    if (!isFolder && walk.scope == Scope::History && entry.size > limits::revisionFileBytes)
        return Omission::TooLarge;
    return {};
}

Result<FileSet> SkillFolder::read(Scope scope) const
{
    return list(scope).and_then([this](const Listing &listing) { return read(listing.files); });
}

Result<FileSet> SkillFolder::read(const QStringList &names) const
{
    FileSet files;
    for (const QString &name : names) {
        const Result<FileData> file = FileData::read(pathOf(name));
        if (!file)
            return fail(file.error());
        files.insert(name, *file);
    }
    return files;
}

QString SkillFolder::stamp() const
{
    size_t stamp = 0;
    for (const QString &name : list(Scope::Whole).value_or(Listing()).files)
        stamp = fileStamp(pathOf(name), qHash(name, stamp));
    return QString::number(stamp);
}

CatalogEntry entryFor(const QString &skillPath, const QList<LibrarySource> &sources)
{
    const auto source = std::ranges::find_if(
        sources, [&](const LibrarySource &each) { return skillPath.startsWith(each.path + u'/'); });
    return {loadSkill(skillPath), source == sources.end() ? LibrarySource{skillPath} : *source};
}

CatalogEntry entryFor(const QString &skillPath, const Catalog &catalog)
{
    if (const Release *release = catalog.releaseAt(skillPath))
        return {loadSkill(skillPath), {release->folder, LibrarySource::Kind::Own}};
    const CatalogEntry *entry = catalog.entryAt(skillPath);
    return entry ? *entry : CatalogEntry{loadSkill(skillPath), {skillPath}};
}

} // namespace sw
