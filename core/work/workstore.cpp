#include "core/work/workstore.h"

#include "core/base/filelock.h"
#include "core/base/folderlisting.h"
#include "core/base/log.h"
#include "core/base/tr.h"
#include "core/work/treewalk.h"
#include "core/work/workhistory.h"

#include <QDir>

namespace sw {

namespace {

QDateTime lastUseOf(const QString &root)
{
    const QFileInfo head(root + "/head");
    return head.exists() ? head.lastModified() : QFileInfo(root).lastModified();
}

/// The live files are in the pack too, so this is at least the whole without a walk.
qint64 estimateBytes(const QString &root)
{
    qint64 bytes = QFileInfo(root + "/pack").size();
    for (const QFileInfo &file : QDir(root).entryInfoList(QDir::Files))
        bytes += file.size();
    const auto count = [&](const WalkedEntry &entry) {
        bytes += entry.size;
        return WalkStep::Enter;
    };
    return walkTree(root + "/live/tmp", Locked::Unlock, count) || !QFile::exists(root + "/live/tmp")
               ? bytes
               : bytes + limits::workBytes;
}

} // namespace

void pruneWorkFolders(const QString &parent, const QSet<QString> &inUse, const QDateTime &asOf,
                      qint64 maxBytes)
{
    QList<std::pair<QDateTime, QString>> newestFirst;
    for (const QString &name :
         QDir(parent).entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks))
        newestFirst.emplace_back(lastUseOf(parent + u'/' + name), name);
    std::ranges::sort(newestFirst, std::greater());

    qint64 bytes = 0;
    int kept = 0;
    for (const auto &[lastUse, name] : std::as_const(newestFirst)) {
        const QString root = parent + u'/' + name;
        if (inUse.contains(name) || lastUse >= asOf) {
            bytes += estimateBytes(root);
            ++kept;
            // The latest always stays, however large.
            if (lastUse >= asOf || kept == 1
                || (bytes <= maxBytes && kept <= limits::keptWorkFolders))
                continue;
        }
        const FileLock lock(root + "/lock", QDeadlineTimer(0));
        if (lock.isBusy())
            continue;
        qCInfo(lcSandbox) << "Removing the work folder" << name;
        QFile::remove(root + "/state-0"); // From now on it counts as gone.
        removeTree(QFile::encodeName(root));
    }
}

Result<> forEachStoredFile(const QString &root, qint64 state,
                           const std::function<bool(const QString &)> &isWanted,
                           const std::function<Result<>(const ScriptFile &)> &take)
{
    WorkHistory history(root);
    if (history.has(WorkHistory::initialState) && !history.has(state))
        return fail(Tr::tr("That answer was cut short before its changes were listed. Send another "
                           "message first."));
    return history.load(state).and_then([&](const WorkTree &tree) -> Result<> {
        Result<> namedAll;
        for (const auto [path, entry] : tree.asKeyValueRange()) {
            const QString name = QFile::decodeName(path);
            if (entry.kind != WalkedEntry::Kind::File || isBookkeeping(path) || !isWanted(name))
                continue;
            if (!isExactName(path)) {
                namedAll = fail(name + ": " + Tr::tr("Its name is not in UTF-8."));
                continue;
            }
            if (const Result<> taken = history.contentsOf(entry).and_then(
                    [&](const QByteArray &bytes) { return take({name, bytes}); });
                !taken)
                return taken;
        }
        return namedAll;
    });
}

} // namespace sw
