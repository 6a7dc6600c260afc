#include "core/versions/skillfolder.h"

#include "core/base/files.h"
#include "core/base/inputlimits.h"
#include "core/base/tr.h"
#include "core/cases/casefile.h"
#include "core/cases/triggerfile.h"
#include "core/library/folderwalk.h"
#include "core/library/readablefiles.h"
#include "core/library/skillfiles.h"
#include "core/skill/skillreader.h"

#include <QDir>

namespace sw {
namespace {

constexpr auto looseCases = "evals/evals.json"_L1;
constexpr auto looseTriggers = "evals/triggers.json"_L1;

/// The shortest start of `name` that is a link; empty if none is.
QString firstLinkOn(const QString &name, const QString &folder)
{
    for (qsizetype last = 0; last <= name.count(u'/'); ++last) {
        if (QString start = name.section(u'/', 0, last);
            QFileInfo(folder + u'/' + start).isSymLink())
            return start;
    }
    return {};
}

} // namespace

bool isLeftAlone(const QString &relativePath)
{
    return relativePath.endsWith(".pyc"_L1)
           || std::ranges::any_of(relativePath.split(u'/'), [](const QString &step) {
                  return step.startsWith(u'.') || isToolingName(step) || step == "__MACOSX"_L1
                         || step == "Thumbs.db"_L1 || step == "desktop.ini"_L1;
              });
}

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

Result<SkillFolder::Listing> SkillFolder::list(Scope scope) const
{
    Listing listing;
    if (m_isLoose) {
        listing.files = {isYamlFileName(m_skillPath) ? "skill.yaml" : "SKILL.md", looseCases,
                         looseTriggers};
        listing.files.removeIf([this](const QString &name) {
            const QFileInfo file(pathOf(name));
            return !file.isFile() || file.size() > limits::caseFileBytes
                   || (file.filePath() != m_skillPath && !leadsInto(file.filePath(), m_folder));
        });
        return listing;
    }
    const QString text = m_isWhole ? QString() : loadSkill(m_skillPath).instructions;
    QStringList folders = {QString()};
    qint64 bytes = 0;
    for (qsizetype next = 0; next < folders.size(); ++next) {
        for (const QFileInfo &entry :
             QDir(pathOf(folders[next]))
                 .entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                                QDir::Name)) {
            const QString name = folders[next] + entry.fileName();
            const bool isTooPrivateOrLarge =
                scope == Scope::History && entry.isFile()
                && (entry.size() > limits::revisionFileBytes || isNamedLikeAKey(entry.fileName()));
            if (isTooPrivateOrLarge || !isPart(entry, name, text))
                listing.leftOut.append(name);
            else if (entry.isDir())
                folders.append(name + u'/');
            else
                bytes += QFileInfo(pathOf(listing.files.emplace_back(name))).size();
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

Result<FileSet> SkillFolder::read(Scope scope) const
{
    return list(scope).and_then([this](const Listing &listing) -> Result<FileSet> {
        FileSet files;
        for (const QString &name : listing.files) {
            const Result<FileData> file = readFileData(pathOf(name));
            if (!file)
                return fail(file.error());
            files.insert(name, *file);
        }
        return files;
    });
}

QString SkillFolder::stamp() const
{
    size_t stamp = 0;
    for (const QString &name : list(Scope::History).value_or(Listing()).files)
        stamp = fileStamp(pathOf(name), qHash(name, stamp));
    return QString::number(stamp);
}

Result<QStringList> SkillFolder::change(FileSet present, FileSet wanted) const
{
    QStringList leftAlone;
    // Among other things, such as a project's, to be named in the instructions is not to be ours.
    for (const QString &name : changedNames(present, wanted)) {
        if (m_isWhole || m_isLoose || !present.contains(name) || pathOf(name) == m_skillPath
            || isUsualPart(name.section(u'/', 0, 0)))
            continue;
        leftAlone.append(name);
        wanted.insert(name, present[name]);
    }
    Result<> done = m_isLoose ? Result<>() : settleLinks(present, wanted);
    const QStringList changed = changedNames(present, wanted);
    // First, since a file may have to give way to a folder.
    for (const QString &name : changed) {
        if (done && !wanted.contains(name) && pathOf(name) != m_skillPath)
            done = removeFile(m_folder, QDir(m_folder).relativeFilePath(pathOf(name)));
    }
    for (const QString &name : changed) {
        if (!done || !wanted.contains(name))
            continue;
        const QString path = pathOf(name);
        if (present.contains(name) || (checkFree(path) && leadsInto(path, m_folder)))
            done = writeFileData(path, wanted[name]);
        else
            leftAlone.append(name);
    }
    return done.map([&] { return leftAlone; });
}

Result<> SkillFolder::settleLinks(FileSet &present, const FileSet &wanted) const
{
    QMap<QString, QStringList> namesByLink;
    for (const QString &name : present.keys() + wanted.keys()) {
        if (const QString link = firstLinkOn(name, m_folder);
            !link.isEmpty() && pathOf(link) != m_skillPath
            && (present.contains(name) || namesByLink.contains(link)))
            namesByLink[link].append(name);
    }
    const QDir top(QFileInfo(m_folder).canonicalFilePath());
    QStringList giveWay;
    for (const auto [link, names] : namesByLink.asKeyValueRange()) {
        const QString target = top.relativeFilePath(QFileInfo(pathOf(link)).canonicalFilePath());
        const bool stays = std::ranges::all_of(names, [&, from = link.size()](const QString &name) {
            return wanted.contains(name) && wanted[name] == wanted[target + name.sliced(from)];
        });
        for (const QString &name : std::as_const(names)) {
            if (stays)
                present.insert(name, wanted[name]);
            else
                present.remove(name);
        }
        if (!stays)
            giveWay.append(link);
    }
    Result<> settled;
    for (const QString &link : std::as_const(giveWay))
        settled = settled.and_then([&] { return removeFile(m_folder, link); });
    return settled;
}

bool SkillFolder::isPart(const QFileInfo &entry, const QString &name, const QString &text) const
{
    if (entry.filePath() == m_skillPath)
        return !entry.isSymLink() || readSkillFile(m_skillPath);
    if (isLeftAlone(name) || (entry.isDir() && isToolingFolder(entry)))
        return false;
    if (entry.isSymLink()) {
        const QString target = QDir(QFileInfo(m_folder).canonicalFilePath())
                                   .relativeFilePath(entry.canonicalFilePath());
        // One that leads outside starts with "..", which is left alone too.
        if (isLeftAlone(target) || leadsInto(entry.path(), entry.filePath())
            || isNamedLikeAKey(QFileInfo(target).fileName()))
            return false;
    }
    return m_isWhole || name.contains(u'/') || isUsualPart(name)
           || text.contains(entry.isDir() ? name + u'/' : name);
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
