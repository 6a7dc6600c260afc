#include "core/versions/commitreader.h"

#include "core/base/digest.h"
#include "core/base/files.h"
#include "core/base/folderlisting.h"
#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/cases/casefile.h"
#include "core/library/readablefiles.h"
#include "core/skill/skillreader.h"
#include "core/versions/fileset.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>
#include <QUuid>

#include <filesystem>

namespace sw {

namespace {

const QByteArray linkMode = "120000";
const QByteArray executableMode = "100755";
const QByteArray submoduleMode = "160000";

/// Asking git would run the filters that the repository configures.
bool holdsBlob(const QString &path, const QByteArray &mode, const QByteArray &id)
{
    const auto hasId = [&](const QByteArray &bytes) {
        return gitBlobId(bytes, id.size() > 40) == id;
    };
    const QFileInfo found(path);
    if (mode == submoduleMode)
        return !isPresent(path + "/.git")
               || Git{path}.run({"rev-parse", "HEAD"}).value_or(QByteArray()).trimmed() == id;
    if (found.isSymLink()) {
        std::error_code error;
        return hasId(std::filesystem::read_symlink(found.filesystemFilePath(), error).c_str());
    }
    QFile file(path);
    if (!found.isFile() || (mode == executableMode && !found.isExecutable())
        || found.size() > limits::skillFolderBytes || !file.open(QIODevice::ReadOnly))
        return false;
    QByteArray bytes = file.readAll();
    return hasId(bytes) || hasId(bytes.replace("\r\n", "\n"));
}

/// Files first, so that none is written through a link.
Result<> writeVersion(const QString &folder, const FileSet &files,
                      const QMap<QString, QByteArray> &links)
{
    Result<> done = writeFiles(folder, files);
    for (const auto [name, target] : links.asKeyValueRange()) {
        const QString path = folder + u'/' + name;
        if (done && leadsInto(parentOf(path), folder))
            done = makeFolder(parentOf(path)).map([&, to = target] {
                QFile::link(QString::fromUtf8(to), path);
            });
    }
    return done;
}

/// The names of its folder and of the one above decide which files count as the skill's.
QString pathInCommitFolder(const QString &commitFolder, const QString &skillPath)
{
    return u"%1/%2/%3"_s.arg(commitFolder, hashOf(skillPath).left(12), skillPath.section(u'/', -3));
}

/// A commit seldom has its Node packages, and without them any change would look like a gain.
Result<> copyPackages(const SkillInfo &skill, const QString &target)
{
    const QString packages = skill.folder() + "/node_modules";
    const QString mark = target + ".packages";
    const QByteArray stamp =
        QByteArray::number(fileStamp(packages + "/.package-lock.json", fileStamp(packages)));
    QFile copied(mark);
    if (!QFileInfo::exists(packages)
        || (copied.open(QIODevice::ReadOnly) && copied.readAll() == stamp))
        return {};
    const Result<QStringList> files = filesForScripts({skill}, true);
    if (!files)
        return fail(files.error());
    removePath(target + "/node_modules");
    for (const QString &file : files->filter(QRegularExpression(u"^node_modules/"_s))) {
        const QString path = target + u'/' + file;
        if (!makeFolder(parentOf(path)) || !QFile::copy(skill.folder() + u'/' + file, path))
            return fail(Tr::tr("%1 is not a file that can be read.").arg(file));
    }
    return writeFile(mark, stamp);
}

} // namespace

template<typename Value>
QMap<QString, Value> CommitReader::Place::among(const QMap<QString, Value> &all) const
{
    QMap<QString, Value> own;
    for (auto each = all.lowerBound(folder); each != all.end() && each.key().startsWith(folder);
         ++each) {
        if (const QString name = each.key().sliced(folder.size());
            looseFiles.isEmpty() || looseFiles.contains(name))
            own.insert(name, *each);
    }
    return own;
}

CommitReader::CommitReader(QString ref, std::stop_token stop)
    : m_ref(std::move(ref))
    , m_stop(std::move(stop))
{
}

bool CommitReader::Place::hasChanged() const
{
    const QString base = repository->root + u'/' + folder;
    const QMap<QString, Blob> blobs = among(repository->blobs);
    for (const QString &name : among(repository->present).keys()) {
        if (!blobs.contains(name) && isPresent(base + name))
            return true;
    }
    return (!file.isEmpty() && !blobs.contains(file))
           || std::ranges::any_of(blobs.keys(), [&](const QString &name) {
                  return !holdsBlob(base + name, blobs[name].mode, blobs[name].id);
              });
}

Result<bool> CommitReader::hasChanged(const SkillInfo &skill)
{
    return locate(skill).map(&Place::hasChanged);
}

Result<bool> CommitReader::hasChanged(const QString &folder)
{
    return locate(folder, folder).map(&Place::hasChanged);
}

bool CommitReader::hadCases(const SkillInfo &skill)
{
    static const QRegularExpression cases(
        uR"(^evals/(?:evals\.\w+|.+/(?:prompt\.md|case\.yaml))$|\.evals\.json$)"_s);
    const Result<Place> place = locate(skill);
    if (!place)
        return false;
    const QString base = place->repository->root + u'/' + place->folder;
    return std::ranges::any_of(place->among(place->repository->blobs).keys().filter(cases),
                               [&](const QString &name) { return !isPresent(base + name); });
}

Result<QString> CommitReader::checkOut(const SkillInfo &skill, const Catalog &catalog,
                                       const QString &folder)
{
    const Result<QString> path = checkOutAlone(skill, folder);
    QStringList versions = path ? QStringList(*path) : QStringList();
    for (qsizetype i = 0; i < versions.size(); ++i) {
        for (const Dependency &dependency : loadSkill(versions[i]).uses) {
            const CatalogEntry *used =
                catalog.entryAt(catalog.locateByName(dependency.name, {}).value_or(QString()));
            // One from elsewhere, or one that is new, is used as it is now.
            if (!used || repositoryAbove(used->skill.folder()) != repositoryAbove(skill.folder()))
                continue;
            const Result<QString> version = checkOutAlone(used->skill, folder);
            if (!version && version.error().code != "not-found")
                return version;
            if (version && !versions.contains(*version))
                versions.append(*version);
        }
    }
    return path;
}

CommitReader::Place CommitReader::beforeMove(Place place, const QString &skillName) const
{
    const Repository &repository = *place.repository;
    if (repository.blobs.contains(place.folder + place.file))
        return place;
    const QRegularExpression named(
        uR"(^name:\s*["']?%1["']?\s*$)"_s.arg(QRegularExpression::escape(skillName)),
        QRegularExpression::MultilineOption);
    const Git git{.folder = repository.root, .stop = m_stop};
    for (const auto [path, blob] : repository.blobs.asKeyValueRange()) {
        if (lastComponentOf(path) != place.file || isPresent(repository.root + u'/' + path))
            continue;
        const QString folder = path.chopped(place.file.size());
        if (folder.section(u'/', -2) == place.folder.section(u'/', -2)
            || QString::fromUtf8(git.run({"cat-file", "blob", QString::fromLatin1(blob.id)})
                                     .value_or(QByteArray()))
                   .contains(named)) {
            place.folder = folder;
            break;
        }
    }
    return place;
}

Result<QString> CommitReader::checkOutAlone(const SkillInfo &skill, const QString &folder)
{
    const Result<Place> place =
        locate(skill).map([&](const Place &now) { return beforeMove(now, skill.name); });
    if (!place)
        return fail(place.error());
    const Repository &repository = *place->repository;
    QMap<QString, Blob> blobs = place->among(repository.blobs);
    if (!blobs.contains(place->file))
        return fail(Tr::tr("%1 does not have the skill “%2”.").arg(m_ref, skill.name), "not-found");
    blobs.removeIf([](const auto &each) {
        const QStringList steps = each.key().split(u'/');
        return steps.first() == "evals" || steps.contains("..") || steps.contains(".git")
               || steps.contains("");
    });
    if (std::ranges::count(blobs, submoduleMode, &Blob::mode) > 0)
        return fail(
            Tr::tr("“%1” holds a submodule, which cannot be read from a commit.").arg(skill.name));

    const QString home = folder + u'/' + repository.commit + u'/' + commitFolderPrefix
                         + QUrl::toPercentEncoding(repository.commit.startsWith(m_ref)
                                                       ? m_ref.left(7)
                                                       : m_ref + u' ' + repository.commit.left(7),
                                                   " ");
    const QString path = pathInCommitFolder(home, skill.path);
    Result<> done = makeFolder(parentOf(parentOf(path)));
    if (QFile mark(parentOf(home) + "/used"); mark.open(QIODevice::WriteOnly))
        mark.setFileTime(QDateTime::currentDateTime(), QFile::FileModificationTime);
    if (done && !QFileInfo::exists(path))
        done = writeBlobs(repository, blobs, parentOf(path));
    if (done && skill.form != SkillForm::Loose
        && std::ranges::none_of(
            blobs.keys(), [](const QString &name) { return liesWithin(name, u"node_modules"); }))
        done = copyPackages(skill, parentOf(path));
    return done.map([&] { return path; });
}

Result<FileSet> CommitReader::readBlobs(const Repository &repository,
                                        const QMap<QString, Blob> &blobs) const
{

    QByteArray wanted;
    qint64 bytes = 0;
    for (const Blob &blob : blobs) {
        wanted += blob.id + '\n';
        bytes += blob.size;
    }
    if (bytes > limits::skillFolderBytes || blobs.size() > limits::skillFolderEntries)
        return fail(Tr::tr("In %1 the skill passes the limit of %2 MiB and %L3 files.")
                        .arg(m_ref, QString::number(limits::skillFolderBytes / limits::MiB))
                        .arg(limits::skillFolderEntries));
    // For each object git prints an empty header line, the bytes, and a line end.
    const Result<QByteArray> output =
        Git{.folder = repository.root, .stop = m_stop}.run({"cat-file", "--batch="}, wanted);
    if (!output || output->size() != bytes + 2 * blobs.size())
        return fail(output ? Error{Tr::tr("git gave other files than it listed.")}
                           : output.error());
    FileSet files;
    qsizetype offset = 1;
    for (const auto [name, blob] : blobs.asKeyValueRange()) {
        files.insert(name,
                     FileData(output->sliced(offset, blob.size), blob.mode == executableMode));
        offset += blob.size + 2;
    }
    return files;
}

Result<FileSet> CommitReader::filesOf(const SkillInfo &skill)
{
    return locate(skill).and_then([&](const Place &now) {
        QMap<QString, Blob> blobs = beforeMove(now, skill.name).among(now.repository->blobs);
        blobs.removeIf(
            [](const auto &each) { return each->mode == submoduleMode || each->mode == linkMode; });
        return readBlobs(*now.repository, blobs);
    });
}

Result<> CommitReader::writeBlobs(const Repository &repository, const QMap<QString, Blob> &blobs,
                                  const QString &target) const
{
    Result<FileSet> files = readBlobs(repository, blobs);
    if (!files)
        return fail(files.error());
    QMap<QString, QByteArray> links;
    for (const auto [name, blob] : blobs.asKeyValueRange()) {
        if (blob.mode == linkMode)
            links.insert(name, files->take(name).bytes());
    }
    // Written aside and renamed into place, so a version that is there is complete.
    const QString partial = target + "-" + QUuid::createUuid().toString(QUuid::Id128);
    const Result<> written =
        writeVersion(partial, *files, links).and_then([&] { return movePath(partial, target); });
    removePath(partial);
    return QFileInfo::exists(target) ? Result<>() : written;
}

/// `path` is a file or a folder, and `name` stands for it in a message.
Result<CommitReader::Place> CommitReader::locate(const QString &path, const QString &name)
{
    const QFileInfo found(QFileInfo(path).canonicalFilePath());
    const QString folder = found.isDir() ? found.filePath() : found.path();
    const QString root = found.exists() ? repositoryAbove(folder) : QString();
    if (root.isEmpty())
        return fail(Tr::tr("“%1” is not in a git repository.").arg(name), "no-repository");
    if (!m_repositories.contains(root))
        m_repositories.emplace(root, readRepository(root));
    const Result<Repository> &repository = m_repositories.at(root);
    if (!repository)
        return fail(repository.error());
    return Place{&*repository, QString(folder + u'/').sliced(root.size() + 1),
                 found.isDir() ? QString() : found.fileName()};
}

Result<CommitReader::Place> CommitReader::locate(const SkillInfo &skill)
{
    return locate(skill.path, skill.name).map([&](Place place) {
        if (skill.form == SkillForm::Loose)
            place.looseFiles = {place.file, lastComponentOf(looseCasesPath(place.file))};
        return place;
    });
}

Result<CommitReader::Repository> CommitReader::readRepository(const QString &root) const
{
    const Git git{.folder = root, .stop = m_stop};
    const Result<QByteArray> commit =
        git.run({"rev-parse", "--verify", "--end-of-options", m_ref + "^{commit}"});
    if (!commit)
        return fail(Tr::tr("%1 has no commit “%2”. %3").arg(root, m_ref, commit.error().message),
                    "no-commit");
    Repository repository{root, QString::fromLatin1(commit->trimmed())};
    const Result<QByteArray> tree = git.run({"ls-tree", "-r", "-l", "-z", repository.commit});
    const Result<QByteArray> present =
        git.run({"ls-files", "-z", "--cached", "--others", "--exclude-standard"});
    if (!tree || !present)
        return fail(tree ? present.error() : tree.error());
    for (const QByteArray &line : tree->split('\0')) {
        if (const qsizetype tab = line.indexOf('\t'); tab >= 0) {
            const QByteArrayList fields = line.first(tab).simplified().split(' ');
            repository.blobs.insert(
                QString::fromUtf8(line.sliced(tab + 1)),
                {fields.first(), fields.value(2), fields.value(3).toLongLong()});
        }
    }
    for (const QByteArray &path : present->split('\0')) {
        if (!path.isEmpty())
            repository.present.insert(QString::fromUtf8(path), true);
    }
    return repository;
}

QString versionBeside(const QString &checkedOut, const QString &skillPath)
{
    if (!checkedOut.section(u'/', -5, -5).startsWith(commitFolderPrefix))
        return {};
    const QString path = pathInCommitFolder(checkedOut.section(u'/', 0, -5), skillPath);
    return QFileInfo::exists(path) ? path : QString();
}

void pruneCommits(const QString &folder)
{
    for (const QFileInfo &commit :
         QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        const QFileInfo mark(commit.filePath() + "/used");
        if (mark.exists() && mark.lastModified() < QDateTime::currentDateTime().addMonths(-1))
            removePath(commit.filePath());
    }
}

} // namespace sw
