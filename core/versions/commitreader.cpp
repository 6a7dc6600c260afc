#include "core/versions/commitreader.h"

#include "core/base/files.h"
#include "core/base/folderlisting.h"
#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/cases/casefile.h"
#include "core/versions/fileset.h"

#include <QCryptographicHash>
#include <QDir>
#include <QUrl>
#include <QUuid>

#include <filesystem>

namespace sw {

namespace {

const QByteArray linkMode = "120000";
const QByteArray submoduleMode = "160000";

QString repositoryAbove(QString folder)
{
    while (!folder.isEmpty() && !QFileInfo::exists(folder + "/.git"))
        folder = parentOf(folder);
    return folder;
}

/// Asking git would run the filters that the repository configures.
bool holdsBlob(const QString &path, const QByteArray &mode, const QByteArray &id)
{
    const auto hasId = [&](const QByteArray &bytes) {
        QCryptographicHash hash(id.size() == 40 ? QCryptographicHash::Sha1
                                                : QCryptographicHash::Sha256);
        hash.addData("blob " + QByteArray::number(bytes.size()) + '\0');
        hash.addData(bytes);
        return hash.result().toHex() == id;
    };
    const QFileInfo found(path);
    if (mode == submoduleMode || found.isSymLink()) {
        std::error_code error;
        return mode == submoduleMode
               || hasId(std::filesystem::read_symlink(found.filesystemFilePath(), error).c_str());
    }
    QFile file(path);
    if (!found.isFile() || found.size() > limits::skillFolderBytes
        || !file.open(QIODevice::ReadOnly))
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

Result<bool> CommitReader::hasChanged(const SkillInfo &skill)
{
    return locate(skill).map([](const Place &place) {
        const QString folder = place.repository->root + u'/' + place.folder;
        const QMap<QString, Blob> blobs = place.among(place.repository->blobs);
        for (const QString &name : place.among(place.repository->present).keys()) {
            if (!blobs.contains(name) && isPresent(folder + name))
                return true;
        }
        return !blobs.contains(place.file)
               || std::ranges::any_of(blobs.keys(), [&](const QString &name) {
                      return !holdsBlob(folder + name, blobs[name].mode, blobs[name].id);
                  });
    });
}

Result<QString> CommitReader::checkOut(const SkillInfo &skill, const QString &folder)
{
    const Result<Place> place = locate(skill);
    if (!place)
        return fail(place.error());
    const Repository &repository = *place->repository;
    QMap<QString, Blob> blobs = place->among(repository.blobs);
    if (!blobs.contains(place->file))
        return fail(Tr::tr("%1 does not have the skill “%2”.").arg(m_ref, skill.name), "not-found");
    blobs.removeIf([](const auto &each) {
        const QStringList steps = each.key().split(u'/');
        return each->mode == submoduleMode || steps.first() == "evals" || steps.contains("..")
               || steps.contains(".git") || steps.contains("");
    });

    // The names of its folder and of the one above decide which files count as the skill's.
    const QString home = folder + u'/' + repository.commit + u'/' + commitFolderPrefix
                         + QUrl::toPercentEncoding(repository.commit.startsWith(m_ref)
                                                       ? m_ref.left(7)
                                                       : m_ref + u' ' + repository.commit.left(7),
                                                   " ");
    const QString own =
        hashOf(QString(repository.root + u'/' + place->folder + place->file)).left(12);
    const QString target = u"%1/%2/%3/%4"_s.arg(
        home, own, lastComponentOf(parentOf(skill.folder())), lastComponentOf(skill.folder()));
    const QString path = target + u'/' + place->file;
    if (const Result<> made = makeFolder(home); !made)
        return fail(made.error());
    if (QFile mark(parentOf(home) + "/used"); mark.open(QIODevice::WriteOnly))
        mark.setFileTime(QDateTime::currentDateTime(), QFile::FileModificationTime);
    if (QFileInfo::exists(path))
        return path;

    QByteArray wanted;
    qint64 bytes = 0;
    for (const Blob &blob : std::as_const(blobs)) {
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
    QMap<QString, QByteArray> links;
    qsizetype offset = 1;
    for (const auto [name, blob] : blobs.asKeyValueRange()) {
        const QByteArray contents = output->sliced(offset, blob.size);
        offset += blob.size + 2;
        if (blob.mode == linkMode)
            links.insert(name, contents);
        else
            files.insert(name, FileData(contents, blob.mode == "100755"));
    }
    // Written aside and renamed into place, so a version that is there is complete.
    const QString partial = home + "/partial-" + QUuid::createUuid().toString(QUuid::Id128);
    const Result<> written = writeVersion(partial, files, links)
                                 .and_then([&] { return makeFolder(parentOf(target)); })
                                 .and_then([&] { return movePath(partial, target); });
    removePath(partial);
    return written || QFileInfo::exists(path) ? Result<QString>(path) : fail(written.error());
}

Result<CommitReader::Place> CommitReader::locate(const SkillInfo &skill)
{
    const QFileInfo file(QFileInfo(skill.path).canonicalFilePath());
    const QString root = file.exists() ? repositoryAbove(file.path()) : QString();
    if (root.isEmpty())
        return fail(Tr::tr("“%1” is not in a git repository.").arg(skill.name), "no-repository");
    if (!m_repositories.contains(root))
        m_repositories.emplace(root, readRepository(root));
    const Result<Repository> &repository = m_repositories.at(root);
    if (!repository)
        return fail(repository.error());
    Place place{&*repository, QString(file.path() + u'/').sliced(root.size() + 1), file.fileName()};
    if (skill.form == SkillForm::Loose)
        place.looseFiles = {place.file, lastComponentOf(looseCasesPath(file.filePath()))};
    return place;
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
