#include "core/share/repository.h"

#include "core/base/folderlisting.h"
#include "core/base/git.h"
#include "core/base/inputlimits.h"
#include "core/base/tr.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QStandardPaths>

namespace sw {
namespace {

Result<> checkDownload(const QString &folder)
{
    qint64 bytes = 0;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        bytes += files.nextFileInfo().size();
    if (bytes > limits::sourceBytes)
        return fail(Tr::tr("The download is larger than the limit of %L1 MiB.")
                        .arg(limits::sourceBytes / limits::MiB));
    return {};
}

Result<Git> makeRepository(const QTemporaryDir &folder, const std::stop_token &stop)
{
    if (!folder.isValid())
        return fail(Tr::tr("No temporary folder can be made: %1").arg(folder.errorString()));
    const Git git{folder.path(), true, stop, std::bind_front(checkDownload, folder.path())};
    return git.run({"init", "--quiet", "--bare", "--template="}).map([&](const QByteArray &) {
        return git;
    });
}

/// Only the server knows where the name of a branch such as `feature/x` ends.
Result<> splitPage(const Git &git, Source &source)
{
    const QString page = std::exchange(source.page, {});
    if (page.isEmpty())
        return {};
    return git.run({"ls-remote", "--heads", "--tags", "--", source.location})
        .and_then([&](const QByteArray &listing) {
            QString ref = page.section(u'/', 0, 0);
            for (const QString &line : QString::fromUtf8(listing).split(u'\n')) {
                if (const QString name = line.section(u'/', 2);
                    name.size() > ref.size() && liesWithin(page, name))
                    ref = name;
            }
            if (source.ref.isEmpty())
                source.ref = ref;
            if (source.path.isEmpty())
                source.path = page.mid(ref.size() + 1);
            return checkRef(source.ref);
        });
}

Result<QByteArray> fetchCommit(const Git &git, const Source &source)
{
    const auto fetchAs = [&](const QStringList &options, const QStringList &refs,
                             const QString &name) {
        return git
            .run(QStringList{"-c", "fetch.unpackLimit=1", "fetch", "--progress", "--no-tags",
                             "--no-recurse-submodules"}
                 + options + QStringList{"--", source.location} + refs)
            .and_then([&](const QByteArray &) {
                return git.run({"rev-parse", "--verify", "--end-of-options", name + "^{commit}"});
            });
    };
    const Result<QByteArray> found =
        fetchAs({"--depth=1"}, {source.ref.isEmpty() ? "HEAD" : source.ref}, "FETCH_HEAD");
    // No server fetches by an abbreviated hash, and some refuse any hash, so fetch all refs
    // instead.
    if (found || !source.mayNameCommit() || found.error().code != "git")
        return found;
    return fetchAs({}, {"+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*"}, source.ref);
}

class CommitTree final : public SourceTree
{
public:
    Result<> fetch(Source &source, QString &commit, const std::stop_token &stop)
    {
        return makeRepository(*scratch(), stop).and_then([&](const Git &git) {
            return splitPage(git, source)
                .and_then([&] { return fetchCommit(git, source); })
                .and_then([&](const QByteArray &found) {
                    commit = QString::fromLatin1(found.trimmed());
                    return git.run({"ls-tree", "-r", "-l", "-z", commit});
                })
                .and_then(std::bind_front(&CommitTree::list, this));
        });
    }

private:
    Result<> list(const QByteArray &listing)
    {
        Result<> added;
        for (const QByteArray &line : listing.split('\0')) {
            const qsizetype tab = line.indexOf('\t');
            if (!added || tab < 0)
                break;
            const QByteArrayList fields = line.first(tab).simplified().split(' ');
            const QByteArray &mode = fields.first();
            Entry entry{Entry::Kind::File, fields.value(3).toLongLong(), mode == "100755",
                        fields.value(2)};
            if (mode == "120000" || mode == "160000")
                entry.kind = mode == "120000" ? Entry::Kind::Link : Entry::Kind::Submodule;
            added = add(QString::fromUtf8(line.sliced(tab + 1)), entry);
        }
        return added;
    }

    Result<QList<qint64>> unpack(const QList<Entry> &entries, const QString &spool) const override
    {
        // For each object git prints an empty header line, the bytes, and a line end.
        QByteArray wanted;
        QList<qint64> offsets;
        qint64 end = QFileInfo(spool).size();
        for (const Entry &entry : entries) {
            wanted += entry.key + '\n';
            offsets.append(end + 1);
            end += entry.size + 2;
        }
        return Git{.folder = scratch()->path(), .outputFile = spool}
            .run({"cat-file", "--batch="}, wanted)
            .and_then([&](const QByteArray &) -> Result<QList<qint64>> {
                if (QFileInfo(spool).size() != end)
                    return fail(Tr::tr("git gave other files than it listed."));
                return offsets;
            });
    }
};

} // namespace

Result<SharedTree> readRepository(Source &source, QString &commit, const std::stop_token &stop)
{
    const auto tree = std::make_shared<CommitTree>();
    return tree->fetch(source, commit, stop).map([&] { return SharedTree(tree); });
}

std::optional<LfsPointer> LfsPointer::in(const FileData &file)
{
    static const QRegularExpression pointer(
        uR"(\Aversion https://(?:git-lfs|hawser)\.github\.com/spec/v1\s+(?:ext-.*\s+)*oid sha256:([\da-f]{64})\s+size (\d{1,18})\s*\z)"_s);
    if (file.size() > 1024 || !file.bytes().startsWith("version https://"))
        return {};
    const QRegularExpressionMatch match = pointer.match(QString::fromUtf8(file.bytes()));
    if (!match.hasMatch())
        return {};
    return LfsPointer{QByteArray::fromHex(match.captured(1).toLatin1()),
                      match.captured(2).toLongLong()};
}

Result<FileData> LfsPointer::download(const QString &address, bool isRepository,
                                      const std::stop_token &stop) const
{
    if (QStandardPaths::findExecutable("git-lfs").isEmpty())
        return fail(Tr::tr("This needs git-lfs, which is not installed."));
    const auto folder =
        std::make_shared<QTemporaryDir>(QDir::tempPath() + "/skillwright-lfs-XXXXXX");
    const QString path = folder->filePath("contents");
    // Rebuild the pointer, so that no extension named in the original is run.
    const QByteArray pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:"
                               + hash.toHex() + "\nsize " + QByteArray::number(size) + '\n';
    return makeRepository(*folder, stop)
        .and_then([&](Git git) {
            git.outputFile = path;
            // git-lfs reports no progress here, and has its own timeouts.
            git.idleTimeout = std::chrono::hours(1);
            return git.run({"-c", (isRepository ? "remote.origin.url=" : "lfs.url=") + address,
                            "-c", "lfs.transfer.maxretries=1", "lfs", "smudge"},
                           pointer);
        })
        .and_then([&](const QByteArray &) {
            return FileData::read({path, 0, QFileInfo(path).size(), folder}, false);
        })
        .and_then([&](const FileData &file) -> Result<FileData> {
            if (file.hash() != hash)
                return fail(Tr::tr("%1 gave another file than the pointer names.").arg(address));
            return file;
        });
}

QMap<QString, QString> readGitConfig(const FileData &file)
{
    const QByteArray listing =
        Git{QDir::rootPath()}
            .run({"config", "--file", "-", "--no-includes", "--null", "--list"}, file.bytes())
            .value_or("");
    QMap<QString, QString> values;
    for (const QString &item : QString::fromUtf8(listing).split(QChar::Null, Qt::SkipEmptyParts))
        values.insert(item.section(u'\n', 0, 0), item.section(u'\n', 1));
    return values;
}

} // namespace sw
