#include "core/work/projectrepository.h"

#include "core/base/digest.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/library/privatefiles.h"
#include "core/sandbox/sandbox.h"
#include "core/work/workdir.h"

#include <QProcess>

namespace sw {

namespace {

// $1 is the object format, and $2 is core.autocrlf. Nothing is compressed, which would take longer
// than the copy.
constexpr auto setUpScript = R"sh(set -e
export GIT_CONFIG_COUNT=2 GIT_CONFIG_KEY_0=core.compression GIT_CONFIG_VALUE_0=0
export GIT_CONFIG_KEY_1=core.bigFileThreshold GIT_CONFIG_VALUE_1=1
git init -q --template= -b main --object-format="$1"
printf '[user]\n\tname = Skillwright\n\temail = work@localhost\n' >>.git/config
git config core.autocrlf "$2"
mkdir .git/info
mv /tmp/setup/exclude .git/info
if [ -s /tmp/setup/index ]; then
    git index-pack --stdin </tmp/setup/pack >/dev/null
    git update-index -z --index-info </tmp/setup/index
else
    git add -A
fi
git update-ref HEAD "$(git commit-tree -m 'The project as it was committed' "$(git write-tree)")"
[ ! -s /tmp/setup/staged ] || git update-index -z --index-info </tmp/setup/staged
)sh";

Result<> runInSandbox(const WorkDir &folder, const QStringList &settings,
                      const std::stop_token &stop)
{
    const Sandbox box{{{folder.filesPath(), "/work", true}, {folder.tempPath(), "/tmp", true}}};
    const CommandLine command = box.around(
        {"/bin/sh", QStringList{"-c", setUpScript, "sh"} + settings, cleanEnvironment(), "/work"});
    QProcess process;
    process.setProcessEnvironment(command.environment);
    process.start(command.program, command.arguments);
    while (!process.waitForFinished(50) && process.state() != QProcess::NotRunning) {
        if (stop.stop_requested())
            process.kill();
    }
    if (process.error() != QProcess::UnknownError && process.error() != QProcess::Timedout)
        return fail(process.errorString());
    if (process.exitCode() != 0)
        return fail(QString::fromUtf8(process.readAllStandardError()).simplified());
    return {};
}

} // namespace

ProjectRepository::ProjectRepository(const QString &project, const std::stop_token &stop)
    : m_git{.folder = project, .stop = stop}
{
    // This fails outside a checkout and before the first commit. All is then committed as it is.
    const QByteArray listing = m_git.run({"ls-tree", "-r", "-z", "HEAD"}).value_or("");
    for (const QByteArray &line : listing.split('\0')) {
        const qsizetype tab = line.indexOf('\t');
        const QByteArrayList fields = line.left(tab).split(' '); // Mode, type and id.
        if (fields.value(1) == "blob")
            m_committed.insert(line.mid(tab + 1), {fields[0], fields.value(2)});
        else if (fields.value(1) == "commit")
            m_submodules.append(line.mid(tab + 1));
    }
    if (!m_committed.isEmpty())
        readStaged();
}

void ProjectRepository::readStaged()
{
    const QByteArrayList parts = m_git
                                     .run({"diff-index", "--cached", "--relative", "--no-renames",
                                           "--diff-filter=ADMT", "-z", "HEAD"})
                                     .value_or("")
                                     .split('\0');
    for (qsizetype i = 0; i + 1 < parts.size(); i += 2) {
        const QByteArrayList fields = parts[i].split(' '); // Two modes, two ids and the status.
        if (fields.value(4) == "D")
            m_stagedDeletions += "0 " + fields[3] + '\t' + parts[i + 1] + '\0';
        else
            m_staged.insert(parts[i + 1], {fields.value(1), fields.value(3)});
    }
}

void ProjectRepository::noteCopied(const QByteArray &path, QByteArrayView contents)
{
    if (const auto blob = m_committed.find(path); blob != m_committed.end())
        blob->isInCopy = blob->id == gitBlobId(contents, usesSha256());
}

Result<> ProjectRepository::createIn(const WorkDir &folder, const QStringList &excluded,
                                     const std::function<bool(const QString &)> &isWithheld)
{
    const QString setup = folder.tempPath() + "/setup";
    const QScopeGuard cleanUp([&] { removePath(setup); });
    const QString objectFormat = usesSha256() ? "sha256" : "sha1";
    const auto put = [&](const char *name, const QByteArray &bytes) {
        return createEntry(QFile::encodeName(setup + u'/' + name), WalkedEntry::Kind::File, 0600,
                           bytes)
            .map([](quint64) {});
    };
    const auto packObjects = [&] {
        QByteArray ids;
        const auto indexOf = [&](const Blobs &blobs) {
            QByteArray index;
            for (const auto [path, blob] : blobs.asKeyValueRange()) {
                ids += blob.id + '\n';
                index += blob.mode + ' ' + blob.id + '\t' + path + '\0';
            }
            return index;
        };
        const QByteArray index = indexOf(m_committed);
        const QByteArray staged =
            index.isEmpty() ? QByteArray() : m_stagedDeletions + indexOf(m_staged);
        Git packing = m_git;
        packing.outputFile = setup + "/pack";
        const Result<QByteArray> packed =
            ids.isEmpty()
                ? QByteArray()
                : packing.run({"pack-objects", "-q", "--stdout", "--window=0", "--compression=0"},
                              ids);
        return packed.and_then([&](const QByteArray &) { return put("index", index); })
            .and_then([&] { return put("staged", staged); });
    };
    QByteArray patterns;
    for (const QString &path : excluded)
        patterns += '/' + path.toUtf8() + '\n';
    for (const QByteArray &path : std::as_const(m_submodules))
        patterns += '/' + path + '\n';
    const QString autoCrlf =
        m_git.run({"config", "--default", "false", "core.autocrlf"}).value_or("false").trimmed();
    return checkSandbox()
        .and_then([&] { return makeFolder(setup); })
        .and_then([&] { return dropPrivateBlobs(m_committed, isWithheld); })
        .and_then([&] { return dropPrivateBlobs(m_staged, isWithheld); })
        .and_then(packObjects)
        .and_then([&] { return put("exclude", patterns); })
        .and_then([&] {
            return runInSandbox(folder, {objectFormat, autoCrlf.isEmpty() ? "true" : autoCrlf},
                                m_git.stop);
        });
}

/// A file that has changed or gone since HEAD may have held a secret there.
Result<> ProjectRepository::dropPrivateBlobs(Blobs &blobs,
                                             const std::function<bool(const QString &)> &isWithheld)
{
    blobs.removeIf([&](const auto &blob) {
        return !blob->isInCopy && isWithheld(QFile::decodeName(blob.key()));
    });
    QByteArrayList paths;
    QByteArray ids;
    for (const auto [path, blob] : blobs.asKeyValueRange()) {
        if (!blob.isInCopy) {
            paths.append(path);
            ids += blob.id + '\n';
        }
    }
    if (paths.isEmpty())
        return {};
    return m_git.run({"cat-file", "--batch"}, ids).map([&](const QByteArray &output) {
        qsizetype position = 0;
        for (const QByteArray &path : std::as_const(paths)) {
            const qsizetype endOfHeader = output.indexOf('\n', position);
            const QByteArrayList header =
                output.mid(position, endOfHeader - position).split(' '); // Id, type and size.
            const qsizetype size = header.value(2).toLongLong();
            const bool isThere = header.value(1) == "blob";
            if (!isThere
                || isCredential(QFile::decodeName(path), output.mid(endOfHeader + 1, size)))
                blobs.remove(path);
            position = endOfHeader + 1 + (isThere ? size + 1 : 0);
        }
    });
}

bool ProjectRepository::usesSha256() const
{
    return !m_committed.isEmpty() && m_committed.cbegin()->id.size() == 64;
}

} // namespace sw
