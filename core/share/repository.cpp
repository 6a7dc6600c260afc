#include "core/share/repository.h"

#include "core/base/git.h"
#include "core/base/inputlimits.h"
#include "core/base/tr.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace sw {
namespace {

struct TreeEntry
{
    QByteArray mode;
    QByteArray object;
    qint64 size = 0;
    QString path;
};

Result<> checkDownload(const QString &folder)
{
    qint64 bytes = 0;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        bytes += files.nextFileInfo().size();
    return Bundle::checkSize(0, bytes);
}

Result<QByteArray> fetchCommit(const Git &git, const Source &source)
{
    const auto fetchAs = [&](const QStringList &options, const QStringList &refs,
                             const QString &name) {
        return git
            .run(QStringList{"-c", "fetch.unpackLimit=1", "fetch", "--quiet", "--no-tags",
                             "--no-recurse-submodules"}
                 + options + QStringList{"--", source.location} + refs)
            .and_then([&](const QByteArray &) {
                return git.run({"rev-parse", "--verify", "--end-of-options", name + "^{commit}"});
            });
    };
    const Result<QByteArray> found =
        fetchAs({"--depth=1"}, {source.ref.isEmpty() ? "HEAD" : source.ref}, "FETCH_HEAD");
    // A server gives no commit by a shortened name, and some give none by any.
    if (found || !source.mayNameCommit() || found.error().code != "git")
        return found;
    return fetchAs({}, {"+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*"}, source.ref);
}

/// Without submodules, whose files are elsewhere.
Result<QList<TreeEntry>> listFiles(const Git &git, const QString &commit, const QString &path)
{
    return git
        .run(QStringList{"--literal-pathspecs", "ls-tree", "-r", "-l", "-z", commit, "--"}
             + (path.isEmpty() ? QStringList() : QStringList{path}))
        .and_then([](const QByteArray &listing) -> Result<QList<TreeEntry>> {
            QList<TreeEntry> entries;
            qint64 bytes = 0;
            for (const QByteArray &line : listing.split('\0')) {
                const qsizetype tab = line.indexOf('\t');
                const QByteArrayList fields = line.left(tab).simplified().split(' ');
                if (fields.value(1) == "blob")
                    bytes += entries
                                 .emplace_back(TreeEntry{fields[0], fields.value(2),
                                                         fields.value(3).toLongLong(),
                                                         QString::fromUtf8(line.sliced(tab + 1))})
                                 .size;
            }
            return Bundle::checkSize(entries.size(), bytes).map([&] { return entries; });
        });
}

Result<Bundle> readFiles(const Git &git, const QList<TreeEntry> &entries)
{
    QByteArray wanted;
    for (const TreeEntry &entry : entries)
        wanted += entry.object + '\n';
    // For each: an empty line in place of the heading, its bytes, and a line end.
    return git.run({"cat-file", "--batch="}, wanted).and_then([&](const QByteArray &all) {
        Bundle bundle;
        Result<> added;
        qsizetype position = 0;
        for (const TreeEntry &entry : entries) {
            const QByteArray bytes = all.mid(position + 1, entry.size);
            position += entry.size + 2;
            added = added.and_then([&] {
                return entry.mode == "120000"
                           ? bundle.addLink(entry.path, QString::fromUtf8(bytes))
                           : bundle.addFile(entry.path, FileData(bytes, entry.mode == "100755"));
            });
        }
        if (added && position != all.size())
            added = fail(Tr::tr("git gave other files than it listed."));
        return added.map([&] { return bundle; });
    });
}

} // namespace

Result<Bundle> readRepository(const Source &source, QString &commit, const std::stop_token &stop)
{
    const QTemporaryDir folder(QDir::tempPath() + "/skillwright-git-XXXXXX");
    if (!folder.isValid())
        return fail(Tr::tr("No temporary folder can be made: %1").arg(folder.errorString()));
    const Git git{folder.path(), true, stop, std::bind_front(checkDownload, folder.path())};
    return git.run({"init", "--quiet", "--bare", "--template="})
        .and_then([&](const QByteArray &) { return fetchCommit(git, source); })
        .and_then([&](const QByteArray &found) {
            commit = QString::fromLatin1(found.trimmed());
            return listFiles(git, commit, source.path);
        })
        .and_then(std::bind_front(readFiles, git));
}

} // namespace sw
