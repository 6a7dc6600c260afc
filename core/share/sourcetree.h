#pragma once

#include "core/library/privatefiles.h"
#include "core/versions/fileset.h"

#include <QSet>
#include <QTemporaryDir>

#include <mutex>

namespace sw {

/// What a stranger's folder, archive or commit holds. It is listed first, and only the files that
/// are asked for are unpacked. No path in it leads out. Everything here blocks, on any thread.
class SourceTree
{
public:
    struct Entry
    {
        enum class Kind { File, Link, Submodule, Faulty };

        Kind kind = Kind::File;
        qint64 size = 0;
        bool isExecutable = false;
        QByteArray key; ///< What the source knows it by; for a submodule, its commit.
        QString fault;  ///< Why a faulty one cannot be read.
    };

    virtual ~SourceTree() = default;

    const QMap<QString, Entry> &entries() const { return m_entries; }

    /// Entries that have no fit path, by what they call themselves.
    const QStringList &unfitNames() const { return m_unfitNames; }

    /// Of a folder in a git checkout.
    const QSet<QString> &ignored() const { return m_ignored; }

    /// Asking for many at once saves time later.
    [[nodiscard]] Result<> prefetch(const QStringList &paths) const;

    /// For a link, its target.
    virtual Result<FileData> read(const QString &path) const;

    /// With all links on the way followed. Nothing if it leads out, or in a circle.
    std::optional<QString> resolve(const QString &path) const;

    /// The paths below a folder.
    QStringList pathsBelow(const QString &folder) const;

protected:
    [[nodiscard]] Result<> add(const QString &path, Entry entry);

    /// Appends the entries' contents to the file `spool`, and returns where each begins, or -1 if
    /// it is damaged.
    virtual Result<QList<qint64>> unpack(const QList<Entry> &entries,
                                         const QString &spool) const = 0;

    /// A temporary folder, which lasts as long as a file that was read.
    const std::shared_ptr<QTemporaryDir> &scratch() const;

    QStringList m_unfitNames;
    QSet<QString> m_ignored;

private:
    QMap<QString, Entry> m_entries;
    mutable std::mutex m_mutex;
    mutable std::shared_ptr<QTemporaryDir> m_scratch;
    mutable QHash<QByteArray, qint64> m_offsets; ///< In the spool, by key.
    mutable qint64 m_unpackedBytes = 0;
};

using SharedTree = std::shared_ptr<const SourceTree>;

Result<SharedTree> readFolderTree(const QString &path);

} // namespace sw
