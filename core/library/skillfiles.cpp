#include "core/library/skillfiles.h"

#include "core/base/files.h"
#include "core/base/folderlisting.h"
#include "core/base/inputlimits.h"
#include "core/base/log.h"
#include "core/base/textfile.h"
#include "core/base/tr.h"
#include "core/base/yamlwriter.h"
#include "core/cases/casefile.h"
#include "core/cases/triggerfile.h"
#include "core/library/folderwalk.h"
#include "core/skill/skillname.h"
#include "core/skill/skillreader.h"
#include "core/skill/standardform.h"

#include <QDir>
#include <QDirIterator>
#include <QScopeGuard>

#include <filesystem>

namespace sw {
namespace {

const QStringList conventionalParts = {"scripts", "references", "assets", "evals",
                                       "requirements.txt"};

bool isBelowSource(const CatalogEntry &entry)
{
    return QFileInfo(entry.skill.path).path().startsWith(entry.source.path + u'/');
}

/// Searches the disk, since the library may list only this skill. A folder too large to search
/// counts as shared.
bool holdsOtherSkills(const CatalogEntry &entry)
{
    QDirIterator files(QFileInfo(entry.skill.path).path(),
                       QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                       QDirIterator::Subdirectories);
    for (int seen = 0; files.hasNext(); ++seen) {
        const QString path = files.next();
        if (seen == limits::scanSkills
            || (isSkillFileName(files.fileName()) && path != entry.skill.path
                && !path.contains("/node_modules/")))
            return true;
    }
    return false;
}

bool holdsOnlySkillParts(const QDir &folder)
{
    return std::ranges::all_of(folder.entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                               isUsualPart);
}

/// What to copy from a folder, each folder before its contents.
struct CopyList
{
    QFileInfoList entries;
    qint64 bytes = 0;

    /// Returns false past the limits.
    bool add(const QFileInfo &entry)
    {
        const bool isFolder = entry.isDir() && !entry.isSymLink();
        if (isFolder ? isToolingFolder(entry) : !entry.isFile() && !entry.isSymLink())
            return true;
        entries.append(entry);
        bytes += isFolder || entry.isSymLink() ? 0 : entry.size();
        return entries.size() <= limits::skillFolderEntries && bytes <= limits::skillFolderBytes
               && (!isFolder || addContents(entry.filePath()));
    }

    bool addContents(const QDir &folder, const QStringList &names = {})
    {
        const auto everything =
            QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
        return std::ranges::all_of(folder.entryInfoList(names, everything),
                                   [this](const QFileInfo &entry) { return add(entry); });
    }
};

bool copyEntry(const QFileInfo &entry, const QDir &from, const QString &target)
{
    if (entry.isSymLink()) {
        // A symlink within the skill points into the copy. Any other stays a symlink, so that an
        // untrusted skill cannot pull a private file into itself.
        const QString linked = entry.symLinkTarget();
        const bool isInside = linked.startsWith(from.path() + u'/');
        return QFile::link(isInside ? entry.dir().relativeFilePath(linked) : linked, target);
    }
    if (entry.isDir())
        return QDir().mkdir(target);
    return QFile::copy(entry.filePath(), target)
           && QFile::setPermissions(target, entry.permissions() | QFile::WriteOwner);
}

/// Copies all but the skill's own file.
Result<> copyCompanions(const QString &skillPath, bool wholeFolder, const QDir &target)
{
    const QDir folder = QFileInfo(skillPath).dir();
    CopyList list;
    if (!list.addContents(folder, wholeFolder ? QStringList() : conventionalParts)) {
        return fail(Tr::tr("%1 is past the limit for a copy: %2 MiB in %3 files.")
                        .arg(folder.path(), QString::number(limits::skillFolderBytes / limits::MiB),
                             QLocale().toString(limits::skillFolderEntries)));
    }
    for (const QFileInfo &entry : std::as_const(list.entries)) {
        if (entry.filePath() != skillPath
            && !copyEntry(entry, folder,
                          target.filePath(folder.relativeFilePath(entry.filePath())))) {
            return fail(Tr::tr("%1 cannot be copied.").arg(entry.filePath()));
        }
    }
    return {};
}

/// Creates a skill's folder. SKILL.md is written last, so a half-made skill is never listed.
Result<QString> makeSkillFolder(const QString &folder, const TextFile &format, const QString &text,
                                const std::function<Result<>()> &addCompanions)
{
    if (const Result<> made = checkFree(folder).and_then([&] { return makeFolder(folder); }); !made)
        return fail(made.error());
    const QString path = folder + "/SKILL.md";
    const auto written = addCompanions().and_then([&] { return format.write(path, text); });
    if (written)
        return path;
    QDir(folder).removeRecursively();
    return fail(written.error());
}

/// Where a loose skill has its test cases and its trigger cases.
QStringList caseFilesBeside(const QString &skillPath)
{
    return {looseCasesPath(skillPath), looseTriggersPath(skillPath)};
}

Result<> copyCaseFiles(const QString &loosePath, const QStringList &targets)
{
    for (qsizetype i = 0; i < targets.size(); ++i) {
        if (const QFileInfo cases(caseFilesBeside(loosePath).at(i));
            cases.exists()
            && !(makeFolder(QFileInfo(targets[i]).path())
                 && copyEntry(cases, cases.dir(), targets[i])))
            return fail(Tr::tr("%1 cannot be copied.").arg(cases.filePath()));
    }
    return {};
}

Result<QString> copyLooseSkill(const QString &from, const QString &to, const TextFile &format,
                               const QString &text)
{
    const auto written =
        checkFree(to).and_then([&] { return makeFolder(QFileInfo(to).path()); }).and_then([&] {
            return format.write(to, text);
        });
    if (!written)
        return fail(written.error());
    if (const Result<> copied = copyCaseFiles(from, caseFilesBeside(to)); !copied) {
        QFile::remove(to);
        return fail(copied.error());
    }
    return to;
}

Result<QString> withName(const QString &text, const QString &path, const QString &name)
{
    return checkSkillName(name).and_then([&] { return renamedText(parseSkill(text, path), name); });
}

/// A relative link at or below `path` that would lead elsewhere after `path` has moved.
QString linkBrokenByMoving(const QString &path)
{
    const auto breaks = [&](const QFileInfo &entry) {
        std::error_code error;
        const std::filesystem::path target =
            std::filesystem::read_symlink(entry.filesystemFilePath(), error);
        return !error && target.is_relative()
               && (entry.filePath() == path || !liesWithin(entry.symLinkTarget(), path));
    };
    if (QFileInfo(path).isSymLink())
        return breaks(QFileInfo(path)) ? path : QString();
    for (QDirIterator entries(path,
                              QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                              QDirIterator::Subdirectories);
         entries.hasNext();) {
        if (const QFileInfo entry = entries.nextFileInfo(); breaks(entry))
            return entry.filePath();
    }
    return {};
}

} // namespace

bool isUsualPart(const QString &name)
{
    return isSkillFileName(name) || conventionalParts.contains(name) || name.startsWith("LICENSE");
}

bool fillsItsFolder(const CatalogEntry &entry)
{
    const SkillInfo &skill = entry.skill;
    if (skill.folderName() == skill.name ? skill.statesName
                                         : skill.folderName() == suggestSkillName(skill.name))
        return true;
    return (isBelowSource(entry) && !QFileInfo::exists(skill.folder() + "/.git")
            && (entry.source.kind != LibrarySource::Kind::Added
                || holdsOnlySkillParts(skill.folder())))
           || skill.folder().section(u'/', -2, -2) == "skills";
}

QString pathOwnedBy(const CatalogEntry &entry)
{
    const SkillInfo &skill = entry.skill;
    const QDir folder = QFileInfo(skill.path).dir();
    bool ownsFolder = isBelowSource(entry);
    if (entry.source.kind == LibrarySource::Kind::Added) {
        // In an added folder, ownership needs evidence. A git repository is never just a skill.
        const bool isNamedAfterIt =
            skill.statesName && folder.dirName() == suggestSkillName(skill.name);
        const bool isInCollection = folder.path().section(u'/', -2, -2) == "skills";
        ownsFolder =
            !folder.exists(".git")
            && (isNamedAfterIt || (ownsFolder && (isInCollection || holdsOnlySkillParts(folder))));
    }
    return ownsFolder && skill.form != SkillForm::Loose && !holdsOtherSkills(entry) ? folder.path()
                                                                                    : skill.path;
}

QString placeBeside(const CatalogEntry &entry)
{
    const QString folder = entry.skill.form == SkillForm::Loose ? entry.skill.folder()
                                                                : parentOf(entry.skill.folder());
    return !entry.source.path.isEmpty() && liesWithin(folder, entry.source.path) ? folder
                                                                                 : QString();
}

Result<> checkPlaceForSkills(const QString &folder, const Catalog &catalog)
{
    for (const CatalogEntry &entry : catalog.entries()) {
        if (entry.isBundled() && liesWithin(folder, entry.source.path))
            return fail(Tr::tr("That folder holds the examples, which an update replaces."));
        if (liesWithin(folder, entry.skill.folder()) && pathOwnedBy(entry) == entry.skill.folder())
            return fail(Tr::tr("That folder belongs to the skill “%1”.").arg(entry.skill.name));
    }
    return {};
}

Result<QString> moveSkill(const CatalogEntry &entry, const QString &parentFolder)
{
    const SkillInfo &skill = entry.skill;
    QStringList paths = {pathOwnedBy(entry)};
    if (skill.form != SkillForm::Loose && paths.first() == skill.path)
        return fail(Tr::tr("This skill shares its folder with other things, so it cannot be moved. "
                           "Duplicate it instead."));
    if (skill.form == SkillForm::Loose)
        std::ranges::copy_if(caseFilesBeside(skill.path), std::back_inserter(paths), isPresent);
    const auto targetOf = [&](const QString &path) -> QString {
        return parentFolder + u'/' + lastComponentOf(path);
    };
    if (const QString link = linkBrokenByMoving(paths.first()); !link.isEmpty())
        return fail(Tr::tr("%1 is a relative link, which moving would break.").arg(link));
    Result<> done = makeFolder(parentFolder);
    for (const QString &path : std::as_const(paths))
        done = done.and_then([&] { return checkFree(targetOf(path)); });
    QStringList moved;
    for (const QString &path : std::as_const(paths))
        done = done.and_then([&] { return moveAnywhere(path, targetOf(path)); }).map([&] {
            moved.append(path);
        });
    for (const QString &path : done ? QStringList() : moved)
        std::ignore = moveAnywhere(targetOf(path), path);
    return done.map([&]() -> QString {
        return targetOf(paths.first()) + skill.path.sliced(paths.first().size());
    });
}

Result<QString> createSkill(const QString &parentFolder, const QString &name,
                            const SkillTemplate &start)
{
    return createSkillOf(parentFolder, name, start.textFor(name), start.files);
}

Result<QString> createSkillOf(const QString &parentFolder, const QString &name, const QString &text,
                              const QMap<QString, QString> &otherFiles)
{
    const QString folder = parentFolder + u'/' + name;
    const auto addFiles = [&] {
        Result<> added;
        for (auto file = otherFiles.begin(); added && file != otherFiles.end(); ++file)
            added = createFile(folder + u'/' + file.key(), *file);
        return added;
    };
    return checkSkillName(name).and_then(
        [&] { return makeSkillFolder(folder, {}, text, addFiles); });
}

Result<QString> createStandardCopy(const Skill &loose, const QString &parentFolder,
                                   const QString &name)
{
    const QString folder = parentFolder + u'/' + name;
    const auto addCases = [&] {
        return copyCaseFiles(loose.path,
                             {folder + "/evals/evals.json", folder + "/evals/triggers.json"});
    };
    return checkSkillName(name)
        .and_then([&] { return standardText(loose, name); })
        .and_then([&](const QString &text) { return makeSkillFolder(folder, {}, text, addCases); });
}

Result<QString> copySkill(const CatalogEntry &entry, const QString &text,
                          const QString &parentFolder, const QString &newName)
{
    const QFileInfo original(entry.skill.path);
    const Result<QString> newText =
        newName.isEmpty() ? text : withName(text, original.filePath(), newName);
    if (!newText)
        return newText;
    // A draft can be copied even if its file is gone.
    const TextFile format = readSkillFile(original.filePath()).value_or(TextFile());

    if (entry.skill.form == SkillForm::Loose) {
        const QString baseName = newName.isEmpty() ? original.completeBaseName() : newName;
        return copyLooseSkill(original.filePath(),
                              parentFolder + u'/' + baseName + u'.' + original.suffix(), format,
                              *newText);
    }
    const QString folder =
        parentFolder + u'/' + (newName.isEmpty() ? original.dir().dirName() : newName);
    // Copying destroys nothing, so it takes the whole folder on less evidence than a rename needs.
    const bool wholeFolder =
        pathOwnedBy(entry) == original.path() || (isBelowSource(entry) && !holdsOtherSkills(entry));
    return makeSkillFolder(folder, format, *newText, [&] {
        return copyCompanions(original.filePath(), wholeFolder, folder);
    });
}

Result<QString> renameSkill(const CatalogEntry &entry, const QString &name)
{
    const QFileInfo original(entry.skill.path);
    const Result<TextFile> file = readSkillFile(original.filePath());
    const Result<QString> text = file.and_then(
        [&](const TextFile &read) { return withName(read.text(), original.filePath(), name); });
    if (!text)
        return text;

    QString path = original.filePath();
    QList<std::pair<QString, QString>> moves;
    if (entry.skill.form == SkillForm::Loose) {
        path = original.dir().filePath(name + u'.' + original.suffix());
        moves.append({original.filePath(), path});
        for (qsizetype i = 0; const QString &cases : caseFilesBeside(original.filePath())) {
            if (QFileInfo::exists(cases))
                moves.append({cases, caseFilesBeside(path).at(i)});
            ++i;
        }
    } else if (pathOwnedBy(entry) == original.path()) {
        const QString folder = QFileInfo(original.path()).dir().filePath(name);
        path = folder + u'/' + original.fileName();
        moves.append({original.path(), folder});
    } else if (!entry.skill.statesName) {
        return fail(Tr::tr("This skill is named after a folder that is not its alone. Give it a "
                           "“name” in the source instead."));
    }

    qsizetype moved = 0;
    QScopeGuard undo([&] {
        for (const auto &[from, to] : moves.first(moved))
            logIfFailed(lcLibrary, "take back a rename", movePath(to, from));
    });
    for (const auto &[from, to] : std::as_const(moves)) {
        const Result<> free = from == to ? Result<>() : checkFree(to);
        if (const Result<> done = free ? movePath(from, to) : free; !done)
            return fail(done.error());
        ++moved;
    }
    if (const Result<TextFile> written = file->write(path, *text); !written)
        return fail(written.error());
    undo.dismiss();
    return path;
}

Result<> trashSkill(const CatalogEntry &entry)
{
    QStringList paths = {pathOwnedBy(entry)};
    for (const QString &cases : caseFilesBeside(entry.skill.path)) {
        if (entry.skill.form == SkillForm::Loose && QFileInfo::exists(cases))
            paths.append(cases);
    }
    Result<> trashed;
    for (const QString &path : std::as_const(paths))
        trashed = trashed.and_then([&] { return moveToTrash(path); });
    return trashed;
}

} // namespace sw
