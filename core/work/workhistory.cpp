#include "core/work/workhistory.h"

#include "core/base/tr.h"

#include <QDataStream>

namespace sw {

namespace {

constexpr quint32 stateFormat = 1;

tl::unexpected<Error> gone()
{
    return fail(Tr::tr("That work folder has been removed to make room."), "gone");
}

} // namespace

QDataStream &operator<<(QDataStream &stream, const StoredEntry &entry)
{
    return stream << entry.kind << entry.mode << entry.isInput << entry.size << entry.offset
                  << entry.stamp;
}

QDataStream &operator>>(QDataStream &stream, StoredEntry &entry)
{
    return stream >> entry.kind >> entry.mode >> entry.isInput >> entry.size >> entry.offset
           >> entry.stamp;
}

const QStringList &FileChange::kindNames()
{
    static const QStringList names = {"added", "modified", "deleted"};
    return names;
}

bool isBookkeeping(QByteArrayView path)
{
    static const QByteArrayList folders = {".git",          "__pycache__", "node_modules",
                                           ".venv",         ".cache",      ".tox",
                                           ".pytest_cache", ".mypy_cache", ".ruff_cache"};
    return path.endsWith(".pyc")
           || std::ranges::any_of(path.toByteArray().toLower().split('/'),
                                  [](const QByteArray &name) { return folders.contains(name); });
}

QList<FileChange> changesBetween(const WorkTree &before, const WorkTree &after)
{
    QList<FileChange> changes;
    const auto add = [&](const QByteArray &path, FileChange::Kind kind) {
        if (!isBookkeeping(path))
            changes.append({QFile::decodeName(path), kind});
    };
    for (const auto [path, entry] : after.asKeyValueRange()) {
        if (!entry.isFileOrLink() || entry.isInput)
            continue;
        const StoredEntry old = before.value(path);
        if (!old.isFileOrLink())
            add(path, FileChange::Kind::Added);
        else if (!old.hasSameContents(entry) || old.isExecutable() != entry.isExecutable())
            add(path, FileChange::Kind::Modified);
    }
    for (const auto [path, old] : before.asKeyValueRange()) {
        if (old.isFileOrLink() && !after.value(path).isFileOrLink())
            add(path, FileChange::Kind::Deleted);
    }
    std::ranges::sort(changes, {}, &FileChange::path);
    return changes;
}

WorkHistory::WorkHistory(const QString &root)
    : m_root(root)
    , m_reader(root + "/pack")
    , m_writer(root + "/pack")
{
}

bool WorkHistory::has(qint64 state) const
{
    return QFile::exists(fileOf(state));
}

Result<WorkTree> WorkHistory::load(qint64 state) const
{
    QFile file(fileOf(state));
    if (!file.open(QIODevice::ReadOnly))
        return gone();
    const QByteArray bytes = file.readAll();
    QDataStream stream(bytes);
    stream.setVersion(QDataStream::Qt_6_4);
    quint32 format = 0;
    WorkTree tree;
    stream >> format;
    if (format == stateFormat)
        stream >> tree;
    if (format != stateFormat || stream.status() != QDataStream::Ok)
        return fail(Tr::tr("%1 is damaged, or from a newer Skillwright.").arg(file.fileName()));
    return tree;
}

Result<> WorkHistory::save(qint64 state, const WorkTree &tree)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_4);
    stream << stateFormat << tree;

    // Renamed into place, but not synced: a trial would otherwise wait for the disk.
    QFile file(fileOf(state) + ".new");
    const bool isWritten = (!m_writer.isOpen() || m_writer.flush())
                           && file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size()
                           && file.flush();
    if (!isWritten
        || std::rename(QFile::encodeName(file.fileName()), QFile::encodeName(fileOf(state))) != 0)
        return fail(Tr::tr("%1 cannot be written: %2.").arg(fileOf(state), qt_error_string()));
    return {};
}

Result<QByteArray> WorkHistory::contentsOf(const StoredEntry &entry)
{
    const QByteArray bytes = seekTo(entry) ? m_reader.read(entry.size) : QByteArray();
    if (bytes.size() != entry.size)
        return gone();
    return bytes;
}

bool WorkHistory::holds(const StoredEntry &stored, const WalkedEntry &walked)
{
    if (stored.kind != walked.kind || stored.size != walked.size)
        return false;
    const auto compare = [this](QByteArrayView piece) {
        return m_reader.read(piece.size()) == piece ? Result<>() : fail(QString());
    };
    return stored.size == 0 || (seekTo(stored) && walked.read(compare));
}

Result<qint64> WorkHistory::append(QByteArrayView contents)
{
    return endOfPack().and_then(
        [&](qint64 offset) { return write(contents).map([&] { return offset; }); });
}

Result<qint64> WorkHistory::append(const WalkedEntry &walked)
{
    return endOfPack().and_then([&](qint64 offset) {
        return walked.read(std::bind_front(&WorkHistory::write, this))
            .and_then([&]() -> Result<qint64> {
                if (m_packSize - offset != walked.size)
                    return fail(Tr::tr("%1 changed while it was being read.")
                                    .arg(QFile::decodeName(walked.path)));
                return offset;
            });
    });
}

QString WorkHistory::fileOf(qint64 state) const
{
    return m_root + "/state-" + QString::number(state);
}

Result<> WorkHistory::write(QByteArrayView bytes)
{
    if (m_writer.write(bytes.data(), bytes.size()) != bytes.size())
        return fail(
            Tr::tr("%1 cannot be written: %2.").arg(m_writer.fileName(), m_writer.errorString()));
    m_packSize += bytes.size();
    return {};
}

Result<qint64> WorkHistory::endOfPack()
{
    if (m_writer.isOpen())
        return m_packSize;
    if (!m_writer.open(QIODevice::Append))
        return fail(
            Tr::tr("%1 cannot be written: %2.").arg(m_writer.fileName(), m_writer.errorString()));
    return m_packSize = m_writer.size();
}

bool WorkHistory::seekTo(const StoredEntry &entry)
{
    return (!m_writer.isOpen() || m_writer.flush())
           && (m_reader.isOpen() || m_reader.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
           && m_reader.seek(entry.offset);
}

} // namespace sw
