#include "core/versions/repository.h"

#include "core/base/folderlisting.h"
#include "core/base/git.h"
#include "core/base/textfile.h"
#include "core/base/tr.h"
#include "core/cases/casefile.h"
#include "core/skill/skillreader.h"
#include "core/versions/commitreader.h"
#include "core/versions/releasing.h"
#include "core/versions/skillfolder.h"

#include <QDir>
#include <QFileInfo>

namespace sw {

namespace {

QStringList pathspecsOf(const QStringList &paths)
{
    QStringList specs = {"--"};
    for (const QString &path : paths)
        specs.append(":(literal)" + path);
    return specs;
}

/// From the skill's folder.
QStringList pathsOfSkill(const SkillInfo &skill)
{
    if (skill.form != SkillForm::Loose)
        return {"."};
    return {lastComponentOf(skill.path), lastComponentOf(looseCasesPath(skill.path))};
}

/// To compare a file whose time has changed, git would run the repository's filters on it.
Result<QStringList> withoutFilters(const Git &git)
{
    const Result<QByteArray> keys = git.run({"config", "-z", "--name-only", "--list"});
    if (!keys)
        return fail(keys.error());
    QStringList options;
    for (const QByteArray &key : keys->split('\0')) {
        if (!key.startsWith("filter."))
            continue;
        if (key.contains('=') || !key.isValidUtf8())
            return fail(Tr::tr("The repository has a filter that cannot be switched off."));
        options << "-c" << QString::fromUtf8(key) + u'=';
    }
    return options;
}

Result<FolderStatus> statusOfPaths(const QString &folder, const QStringList &paths,
                                   const std::stop_token &stop = {})
{
    const Git git{.folder = folder, .stop = stop};
    const Result<QByteArray> prefix = git.run({"rev-parse", "--show-prefix"});
    const Result<QByteArray> listing =
        prefix.and_then([&](const QByteArray &) { return withoutFilters(git); })
            .and_then([&](const QStringList &options) {
                return git.run(options
                               + QStringList{"status", "--porcelain=v2", "-z", "--branch",
                                             "--no-ahead-behind", "--no-renames",
                                             "--untracked-files=all", "--ignore-submodules=all"}
                               + pathspecsOf(paths));
            });
    if (!listing)
        return fail(listing.error());
    FolderStatus status;
    const qsizetype prefixLength = QString::fromUtf8(prefix->chopped(1)).size();
    for (const QString &record :
         QString::fromUtf8(*listing).split(QChar::Null, Qt::SkipEmptyParts)) {
        if (record.startsWith("# branch.head "))
            status.branch = record.section(u' ', 2);
        if (record.startsWith(u'#'))
            continue;
        const bool isUntracked = record.startsWith(u'?');
        const QString letters = isUntracked ? u"A"_s : record.section(u' ', 1, 1);
        const QString path =
            folder + u'/'
            + record.section(u' ', isUntracked               ? 1
                                   : record.startsWith(u'u') ? 10
                                                             : 8)
                  .mid(prefixLength);
        status.changes.insert(path, letters.contains(u'D')   ? FileState::Deleted
                                    : letters.contains(u'A') ? FileState::New
                                                             : FileState::Modified);
    }
    return status;
}

/// Where the last commit has a skill that has since been moved or renamed, from its present folder.
/// Empty if it has not.
QString formerFolderOf(const SkillInfo &skill)
{
    const Git git{skill.folder()};
    const QString file = lastComponentOf(skill.path);
    if (skill.form == SkillForm::Loose || git.run({"cat-file", "-e", "HEAD:./" + file}))
        return {};
    const QString up =
        QString::fromUtf8(git.run({"rev-parse", "--show-cdup"}).value_or("").trimmed());
    const QString tracked = QString::fromUtf8(
        git.run({"ls-tree", "-r", "-z", "--name-only", "--full-tree", "HEAD"}).value_or(""));
    const QString instructions = loadSkill(skill.path).instructions;
    for (const QString &path : tracked.split(QChar::Null)) {
        if (!path.endsWith(u'/' + file)
            || QFileInfo::exists(skill.folder() + u'/' + up + parentOf(path)))
            continue;
        const Result<TextFile> text =
            git.run({"cat-file", "blob", "HEAD:" + path}).and_then(TextFile::decode);
        const Skill old = parseSkill(text.value_or(TextFile()).text(), u'/' + path);
        if (old.name == skill.name || (!instructions.isEmpty() && old.instructions == instructions))
            return up + parentOf(path);
    }
    return {};
}

/// Each folder that the skill's file has been in, as a pathspec.
QStringList earlierFoldersOf(const SkillInfo &skill)
{
    const QString former = formerFolderOf(skill);
    const QString file = QDir(former).filePath(lastComponentOf(skill.path));
    const QStringList fields =
        QString::fromUtf8(
            Git{skill.folder()}
                .run(QStringList{"log", "--no-show-signature", "--no-relative", "--follow",
                                 "--diff-filter=RC", "--name-status", "--format=", "-z"}
                     + pathspecsOf({file}))
                .value_or(""))
            .split(QChar::Null);
    QStringList folders = former.isEmpty() ? QStringList() : QStringList(":(literal)" + former);
    // A copy, as of a template, is another skill.
    for (qsizetype i = 0; i + 2 < fields.size() && fields[i].trimmed().startsWith(u'R')
                          && fields[i + 1].contains(u'/');
         i += 3)
        folders.append(":(top,literal)" + parentOf(fields[i + 1]));
    return folders;
}

} // namespace

Result<FolderStatus> statusOfFolder(const QString &folder, const std::stop_token &stop)
{
    return statusOfPaths(folder, {"."}, stop);
}

Result<FolderStatus> statusOfSkill(const SkillInfo &skill)
{
    Result<FolderStatus> status = statusOfPaths(skill.folder(), pathsOfSkill(skill));
    if (const QString former = status ? formerFolderOf(skill) : QString(); !former.isEmpty()) {
        const QByteArray gone =
            Git{skill.folder()}
                .run(QStringList{"ls-tree", "-r", "-z", "--name-only", "HEAD", "--", former + u'/'})
                .value_or("");
        for (const QString &path : QString::fromUtf8(gone).split(QChar::Null, Qt::SkipEmptyParts))
            status->changes.insert(skill.folder() + u'/' + path, FileState::Deleted);
    }
    return status;
}

std::optional<QString> committedText(const QString &path)
{
    const QFileInfo file(QFileInfo(path).canonicalFilePath());
    if (!file.isFile())
        return {};
    const Result<TextFile> text = Git{file.path()}
                                      .run({"cat-file", "blob", "HEAD:./" + file.fileName()})
                                      .and_then(TextFile::decode);
    return text ? std::optional(text->text()) : std::nullopt;
}

QList<Commit> commitsOf(const SkillInfo &skill)
{
    // Unlike `git log`, this checks no signature, whatever the repository asks.
    const Result<QByteArray> listing = Git{skill.folder()}.run(
        QStringList{"rev-list", u"--max-count=%1"_s.arg(mostCommitsListed), "--encoding=UTF-8",
                    "--format=%H%x00%ct%x00%an%x00%s%x00%D", "HEAD"}
        + pathspecsOf(pathsOfSkill(skill))
        + (skill.form == SkillForm::Loose ? QStringList() : earlierFoldersOf(skill)));
    QList<Commit> commits;
    for (const QString &line : QString::fromUtf8(listing.value_or("")).split(u'\n')) {
        if (const QStringList fields = line.split(QChar::Null); fields.size() == 5)
            commits.append({fields[0], QDateTime::fromSecsSinceEpoch(fields[1].toLongLong()),
                            fields[2], fields[3],
                            fields[4].split(", ").filter("tag: ").replaceInStrings("tag: ", "")});
    }
    return commits;
}

Result<QString> commitFiles(const SkillInfo &skill, const QStringList &paths,
                            const QString &message)
{
    if (paths.isEmpty() || message.trimmed().isEmpty())
        return fail(Tr::tr("A commit needs a message, and at least one file."));
    const Git git{.folder = skill.folder(), .isTrusted = true};
    QStringList names;
    for (const QString &path : paths)
        names.append(path.sliced(skill.folder().size() + 1));
    // `--only` takes no file that git has never heard of.
    const QStringList untracked =
        QString::fromUtf8(
            git.run(QStringList{"ls-files", "-z", "--others"} + pathspecsOf(names)).value_or(""))
            .split(QChar::Null, Qt::SkipEmptyParts);
    Result<QByteArray> done =
        untracked.isEmpty()
            ? QByteArray()
            : git.run(QStringList{"add", "--intent-to-add"} + pathspecsOf(untracked));
    if (done)
        done = git.run(QStringList{"commit", "--only", "--cleanup=whitespace", "--file=-"}
                           + pathspecsOf(names),
                       message.toUtf8());
    if (!done && !untracked.isEmpty())
        std::ignore = git.run(QStringList{"rm", "--cached", "--quiet", "--ignore-unmatch"}
                              + pathspecsOf(untracked));
    return done
        .and_then([&](const QByteArray &) { return git.run({"rev-parse", "--short", "HEAD"}); })
        .map([](const QByteArray &id) { return QString::fromLatin1(id.trimmed()); });
}

Result<QString> tagRelease(const SkillInfo &skill, const Release &release)
{
    const Result<FileSet> committed = CommitReader("HEAD").filesOf(skill);
    const Result<FileSet> released = filesOfRelease(release);
    if (!committed || !released)
        return fail(committed ? released.error() : committed.error());
    // Git may have changed the line ends.
    const auto contents = [](const FileData &file) {
        return QByteArray(file.bytes()).replace("\r\n", "\n");
    };
    const auto listing = SkillFolder({skill}).list(SkillFolder::Scope::Export);
    for (const QString &name : released->keys() + committed->keys()) {
        const bool isLeftOut =
            !released->contains(name) && listing && !listing->files.contains(name);
        if (!isLeftOut
            && (released->contains(name) != committed->contains(name)
                || contents(released->value(name)) != contents(committed->value(name))))
            return fail(Tr::tr("In the last commit, %1 is not as it was released. Commit the "
                               "released skill first.")
                            .arg(name));
    }
    const QString tag = release.name + "-v" + release.version;
    const QString message =
        QString(release.name + u' ' + release.version + "\n\n" + release.note).trimmed();
    return Git{.folder = skill.folder(), .isTrusted = true}
        .run({"tag", "--annotate", "--cleanup=whitespace", "--file=-", "--", tag}, message.toUtf8())
        .map([&](const QByteArray &) { return tag; });
}

} // namespace sw
