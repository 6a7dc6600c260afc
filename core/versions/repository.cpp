#include "core/versions/repository.h"

#include "core/base/folderlisting.h"
#include "core/base/git.h"
#include "core/base/textfile.h"
#include "core/base/tr.h"
#include "core/cases/casefile.h"
#include "core/versions/releasing.h"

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
    QStringList options;
    for (const QByteArray &key :
         git.run({"config", "-z", "--name-only", "--get-regexp", R"(^filter\.)"})
             .value_or("")
             .split('\0')) {
        if (key.contains('=') || !key.isValidUtf8())
            return fail(Tr::tr("The repository has a filter that cannot be switched off."));
        if (!key.isEmpty())
            options << "-c" << QString::fromUtf8(key) + u'=';
    }
    return options;
}

Result<FolderStatus> statusOfPaths(const QString &folder, const QStringList &paths)
{
    const Git git{folder};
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

} // namespace

Result<FolderStatus> statusOfFolder(const QString &folder)
{
    return statusOfPaths(folder, {"."});
}

Result<FolderStatus> statusOfSkill(const SkillInfo &skill)
{
    return statusOfPaths(skill.folder(), pathsOfSkill(skill));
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
                    "--format=%H%x00%ct%x00%an%x00%s", "HEAD"}
        + pathspecsOf(pathsOfSkill(skill)));
    QList<Commit> commits;
    for (const QString &line : QString::fromUtf8(listing.value_or("")).split(u'\n')) {
        if (const QStringList fields = line.split(QChar::Null); fields.size() == 4)
            commits.append({fields[0], QDateTime::fromSecsSinceEpoch(fields[1].toLongLong()),
                            fields[2], fields[3]});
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
    const Result<FolderStatus> status = statusOfSkill(skill);
    const Result<FileSet> released = filesOfRelease(release);
    if (!status || !released)
        return fail(status ? released.error() : status.error());
    for (const auto [name, file] : released->asKeyValueRange()) {
        const QString path = skill.folder() + u'/' + name;
        if (FileData::read(path).value_or(FileData()).hash() != file.hash())
            return fail(Tr::tr("%1 has changed since this release, so the last commit is not what "
                               "was released.")
                            .arg(name));
        if (status->changes.contains(path))
            return fail(Tr::tr("Commit the skill first, so that the tag has what was released."));
    }
    const QString tag = release.name + "-v" + release.version;
    const QString message =
        QString(release.name + u' ' + release.version + "\n\n" + release.note).trimmed();
    return Git{.folder = skill.folder(), .isTrusted = true}
        .run({"tag", "--annotate", "--cleanup=whitespace", "--file=-", "--", tag}, message.toUtf8())
        .map([&](const QByteArray &) { return tag; });
}

} // namespace sw
