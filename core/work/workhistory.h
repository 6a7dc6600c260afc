#pragma once

#include "core/work/treewalk.h"

#include <QFile>
#include <QHash>

namespace sw {

/// An entry of a work folder at some time.
struct StoredEntry
{
    WalkedEntry::Kind kind = WalkedEntry::Kind::Other; ///< `Other` stands for none.
    quint16 mode = 0;
    bool isInput = false; ///< An attachment that no command has changed.
    qint64 size = 0;
    qint64 offset = 0; ///< Of its contents in the pack. Equal offsets mean equal contents.
    quint64 stamp = 0; ///< As it was last seen on disk.

    bool isFileOrLink() const
    {
        return kind == WalkedEntry::Kind::File || kind == WalkedEntry::Kind::Link;
    }
    bool hasSameContents(const StoredEntry &other) const
    {
        return kind == other.kind && size == other.size && (size == 0 || offset == other.offset);
    }
    bool isExecutable() const { return kind == WalkedEntry::Kind::File && (mode & 0100) != 0; }
};

QDataStream &operator<<(QDataStream &stream, const StoredEntry &entry);
QDataStream &operator>>(QDataStream &stream, StoredEntry &entry);

/// By relative path.
using WorkTree = QHash<QByteArray, StoredEntry>;

struct FileChange
{
    enum class Kind { Added, Modified, Deleted };

    QString path;
    Kind kind = Kind::Added;

    /// "added", "modified" and "deleted", in the order of the enumeration.
    static const QStringList &kindNames();
    bool operator==(const FileChange &) const = default;
};

/// Whether the path is in `.git` or in a cache, whose changes are not the model's work.
bool isBookkeeping(QByteArrayView path);

/// The files and links that differ, sorted by path, without bookkeeping and unchanged attachments.
QList<FileChange> changesBetween(const WorkTree &before, const WorkTree &after);

/// The states that a work folder has been in. Their contents are in one file, the pack, which only
/// grows, so a state can be read while the folder is in use. Everything here blocks.
class WorkHistory final
{
public:
    /// Empty, or the copy of a project. Any other state has the id of the run that left it.
    static constexpr qint64 initialState = 0;

    explicit WorkHistory(const QString &root);

    bool has(qint64 state) const;
    /// Error code if the folder has been removed to make room: "gone".
    Result<WorkTree> load(qint64 state) const;
    [[nodiscard]] Result<> save(qint64 state, const WorkTree &tree);

    Result<QByteArray> contentsOf(const StoredEntry &entry);
    bool holds(const StoredEntry &stored, const WalkedEntry &walked);
    /// Both return the offset.
    Result<qint64> append(QByteArrayView contents);
    Result<qint64> append(const WalkedEntry &walked);

private:
    QString fileOf(qint64 state) const;
    Result<> write(QByteArrayView bytes);
    Result<qint64> endOfPack();
    bool seekTo(const StoredEntry &entry);

    const QString m_root;
    QFile m_reader;
    QFile m_writer;
    qint64 m_packSize = 0;
};

} // namespace sw
