#include "core/work/workdir.h"

#include "core/base/files.h"
#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/log.h"
#include "core/base/tr.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>

namespace sw {

namespace {

using EntryKind = WalkedEntry::Kind;

QByteArray readWhole(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

ProjectLink ProjectLink::read(const QString &root)
{
    const QJsonValue json = parseJson(readWhole(root + "/project.json")).value_or(QJsonValue());
    return {json["path"].toString(), json["dependencies"].toVariant().toStringList()};
}

Result<> ProjectLink::write(const QString &root) const
{
    const QJsonObject json{{"path", path},
                           {"dependencies", QJsonArray::fromStringList(dependencies)}};
    return createEntry(QFile::encodeName(root + "/project.json"), EntryKind::File, 0600,
                       compactJson(json))
        .map([](quint64) {});
}

Result<> WorkQuota::add(const WalkedEntry &entry)
{
    m_bytes += entry.size;
    ++m_entries;
    if (m_bytes > limits::workBytes)
        return fail(
            Tr::tr("It passed the limit of %L1 MiB on disk.").arg(limits::workBytes / limits::MiB),
            "disk");
    if (m_entries > limits::workFiles)
        return fail(Tr::tr("It passed the limit of %L1 files.").arg(limits::workFiles), "disk");
    return {};
}

Result<std::unique_ptr<WorkDir>> WorkDir::open(const QString &root)
{
    auto folder = std::make_unique<WorkDir>(root);
    if (folder->m_lock->isBusy())
        return fail(Tr::tr("The work folder is in use by another answer."));
    QFile::setPermissions(root, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return makeFolder(folder->filesPath())
        .and_then([&] { return makeFolder(folder->tempPath()); })
        .map([&] { return std::move(folder); });
}

WorkDir::WorkDir(const QString &root)
    : m_root(root)
    , m_lock(std::in_place, root + "/lock", QDeadlineTimer(std::chrono::seconds(10)))
    , m_history(root)
{
}

WorkView WorkDir::view() const
{
    const ProjectLink link = ProjectLink::read(m_root);
    return {.filesFolder = filesPath(),
            .tempFolder = tempPath(),
            .writableFolder = writablePath(),
            .project = link.path,
            .dependencies = link.dependencies};
}

Result<> WorkDir::initialise(WorkTree known)
{
    return snapshot(known).and_then([this](const WorkTree &tree) {
        m_tree = tree;
        m_liveState = WorkHistory::initialState;
        return m_history.save(WorkHistory::initialState, tree);
    });
}

Result<> WorkDir::begin(qint64 state, qint64 runId, const QList<ScriptFile> &inputs)
{
    Result<> done = m_liveState == state ? Result<>() : settleLastRun();
    if (done && m_liveState != state) {
        done = m_history.load(state).and_then([this](const WorkTree &tree) {
            m_tree = tree;
            removeTree(QFile::encodeName(tempPath()));
            return makeFolder(tempPath())
                .and_then([this] { return writeHead(-1, 0); })
                .and_then([this] { return restore(m_tree); });
        });
    }
    m_runId = runId;
    done = done.and_then([&] { return writeHead(state, runId); });
    for (const ScriptFile &input : inputs) {
        if (done)
            done = addInput(input);
    }
    return done;
}

Result<> WorkDir::rebase()
{
    return snapshot(m_tree).map([this](const WorkTree &tree) { m_tree = tree; });
}

Result<> WorkDir::rollBack()
{
    removeTree(QFile::encodeName(tempPath()));
    return makeFolder(tempPath()).and_then([this] { return restore(m_tree); });
}

Result<> WorkDir::checkQuota() const
{
    WorkQuota quota;
    return walkTree(writablePath(), Locked::Unlock, [&](const WalkedEntry &entry) {
        return quota.add(entry).map([] { return WalkStep::Enter; });
    });
}

Result<QList<FileChange>> WorkDir::end(QDeadlineTimer deadline)
{
    return snapshot(m_tree, deadline).and_then([this](const WorkTree &tree) {
        const QList<FileChange> changes = changesBetween(m_tree, tree);
        m_tree = tree;
        return m_history.save(m_runId, tree).map([&] { return changes; });
    });
}

Result<> WorkDir::beginInspection(qint64 state)
{
    removeTree(QFile::encodeName(inspectionTempPath()));
    // Should this end early, the head makes the next run restore the files.
    return begin(state, 0, {}).and_then([this, state] {
        m_runId = state;
        return makeFolder(inspectionTempPath());
    });
}

Result<> WorkDir::endInspection()
{
    removeTree(QFile::encodeName(inspectionTempPath()));
    const Result<> restored =
        restore(m_tree).and_then([this] { return writeHead(m_runId, m_runId); });
    m_lock.reset();
    return restored;
}

/// Adds to the history whatever `known` does not have as it is now.
Result<WorkTree> WorkDir::snapshot(const WorkTree &known, QDeadlineTimer deadline)
{
    WorkTree tree;
    tree.reserve(known.size());
    WorkQuota quota;
    const auto add = [&](const WalkedEntry &walked) -> Result<WalkStep> {
        if (const Result<> fits = quota.add(walked); !fits)
            return fail(fits.error());
        if (walked.kind == EntryKind::Other)
            return WalkStep::Skip;
        StoredEntry entry = known.value(walked.path);
        const bool isUntouched = walked.stamp != 0 && entry.stamp == walked.stamp;
        if (!isUntouched && !m_history.holds(entry, walked)) {
            // At a gigabyte a second.
            if (deadline.hasExpired()
                || (!deadline.isForever() && walked.size > deadline.remainingTimeNSecs()))
                return fail(Tr::tr("Stopped."), "stopped");
            const Result<qint64> offset = walked.size == 0 ? 0 : m_history.append(walked);
            if (!offset)
                return fail(offset.error());
            entry = {.kind = walked.kind, .size = walked.size, .offset = *offset};
        }
        entry.mode = walked.mode;
        entry.stamp = walked.stamp;
        tree.insert(walked.path, entry);
        return WalkStep::Enter;
    };
    return walkTree(filesPath(), Locked::Unlock, add).map([&] { return std::move(tree); });
}

/// Rewrites only what differs, and updates the stamps in `wanted`.
Result<> WorkDir::restore(WorkTree &wanted)
{
    const QByteArray root = QFile::encodeName(filesPath()) + '/';
    QSet<QByteArray> kept;
    const auto keepOrRemove = [&](const WalkedEntry &walked) {
        const auto entry = wanted.find(walked.path);
        const bool isRight = entry != wanted.end()
                             && (entry->mode == walked.mode || walked.kind == EntryKind::Folder)
                             && ((walked.stamp != 0 && entry->stamp == walked.stamp)
                                 || m_history.holds(*entry, walked));
        if (!isRight) {
            removeTree(root + walked.path);
            return WalkStep::Skip;
        }
        entry->stamp = walked.stamp;
        kept.insert(walked.path);
        return WalkStep::Enter;
    };
    if (const Result<> walked = walkTree(filesPath(), Locked::Unlock, keepOrRemove); !walked)
        return walked;

    QByteArrayList missing = wanted.keys();
    missing.removeIf([&](const QByteArray &path) { return kept.contains(path); });
    std::ranges::sort(missing); // Each folder before its contents.
    for (const QByteArray &path : std::as_const(missing)) {
        StoredEntry &entry = wanted[path];
        entry.stamp = 0;
        const Result<quint64> made =
            m_history.contentsOf(entry).and_then([&](const QByteArray &contents) {
                return createEntry(root + path, entry.kind, entry.mode, contents);
            });
        if (!made)
            return fail(made.error());
    }
    return {};
}

Result<> WorkDir::addInput(const ScriptFile &file)
{
    const QByteArray root = QFile::encodeName(filesPath()) + '/';
    const QByteArrayList names = QFile::encodeName(file.name).split('/');
    if (names.contains("..") || names.contains(".") || names.contains(""))
        return fail(Tr::tr("“%1” is no name for a file.").arg(file.name));
    // Whatever is in the way goes, a link above all.
    for (qsizetype depth = 1; depth < names.size(); ++depth) {
        const QByteArray folder = names.first(depth).join('/');
        if (m_tree.value(folder).kind == EntryKind::Folder)
            continue;
        removeTree(root + folder);
        if (const Result<quint64> made = createEntry(root + folder, EntryKind::Folder, 0755, {});
            !made)
            return fail(made.error());
        m_tree.insert(folder, {EntryKind::Folder, 0755});
    }
    const QByteArray path = names.join('/');
    if (m_tree.value(path).kind == EntryKind::Folder)
        return fail(Tr::tr("The work folder has a folder called “%1”. Rename the attachment.")
                        .arg(file.name));
    removeTree(root + path);
    const quint16 mode = file.data.startsWith("#!") ? 0755 : 0644;
    return createEntry(root + path, EntryKind::File, mode, file.data)
        .and_then([&](quint64) { return m_history.append(file.data); })
        .map([&](qint64 offset) {
            m_tree.insert(path, {EntryKind::File, mode, true, file.data.size(), offset});
        });
}

/// Finds out which state is on disk. A run that was stopped or crashed has yet to get its own.
Result<> WorkDir::settleLastRun()
{
    const QByteArrayList head = readWhole(m_root + "/head").split(' ');
    const qint64 lastRun = head.value(1).toLongLong();
    m_liveState = -1;
    if (lastRun == 0)
        return {};
    const bool hasEnded = m_history.has(lastRun);
    Result<WorkTree> tree = m_history.load(hasEnded ? lastRun : head.first().toLongLong());
    if (tree && !hasEnded) {
        const Result<WorkTree> left = snapshot(*tree);
        if (!left) // Its error may have a name that a model chose.
            qCWarning(lcSandbox) << "Could not store what run" << lastRun << "left in its folder";
        // If that cannot be kept, the run counts as having changed nothing.
        if (const Result<> saved = m_history.save(lastRun, left.value_or(*tree)); !saved || !left)
            return saved;
        tree = left;
    }
    return tree.map([&](const WorkTree &live) {
        m_tree = live;
        m_liveState = lastRun;
    });
}

Result<> WorkDir::writeHead(qint64 state, qint64 runId) const
{
    QFile head(m_root + "/head");
    if (!head.open(QIODevice::WriteOnly)
        || head.write(QByteArray::number(state) + ' ' + QByteArray::number(runId)) < 0
        || !head.flush())
        return fail(Tr::tr("%1 cannot be written: %2.").arg(head.fileName(), head.errorString()));
    return {};
}

} // namespace sw
