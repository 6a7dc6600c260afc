#pragma once

#include "core/library/privatefiles.h"
#include "core/versions/fileset.h"

#include <QSet>
#include <QTemporaryDir>

#include <mutex>

namespace sw {

/// The contents of an untrusted folder, archive or commit. It is listed first, and files are
/// unpacked only on request. No path in it leads outside. Everything here blocks, and is safe on
/// any thread.
class SourceTree
{
public:
    struct Entry
    {
        enum class Kind { File, Link, Submodule, Faulty };

        Kind kind = Kind::File;
        qint64 size = 0;
        bool isExecutable = false;
        QByteArray key; ///< The source's own id for it; for a submodule, its commit.
        QString fault;  ///< Why a `Faulty` entry cannot be read.
    };

    virtual ~SourceTree() = default;

    const QMap<QString, Entry> &entries() const { return m_entries; }

    /// The raw names of the entries that were skipped as unsafe or unusable.
    const QStringList &unfitNames() const { return m_unfitNames; }

    /// The paths that git ignores, if the source is a folder in a checkout.
    const QSet<QString> &ignored() const { return m_ignored; }

    /// Unpacks `paths` in one batch, which is quicker than reading them one by one.
    [[nodiscard]] Result<> prefetch(const QStringList &paths) const;

    /// For a symlink, returns its target's path.
    virtual Result<FileData> read(const QString &path) const;

    /// `path` with all symlinks resolved; nullopt if it leads outside or loops.
    std::optional<QString> resolve(const QString &path) const;

    /// The paths below a folder.
    QStringList pathsBelow(const QString &folder) const;

protected:
    [[nodiscard]] Result<> add(const QString &path, Entry entry);

    /// Appends the entries' contents to the file `spool`, and returns the offset of each, or -1 for
    /// a damaged one.
    virtual Result<QList<qint64>> unpack(const QList<Entry> &entries,
                                         const QString &spool) const = 0;

    /// A temporary folder, which lives as long as this tree or any large file read from it.
    const std::shared_ptr<QTemporaryDir> &scratch() const;

    QStringList m_unfitNames;
    QSet<QString> m_ignored;

private:
    QMap<QString, Entry> m_entries;
    mutable std::mutex m_mutex;
    mutable std::shared_ptr<QTemporaryDir> m_scratch;
    mutable QHash<QByteArray, qint64> m_offsets; ///< Offsets in the spool, by key.
    mutable qint64 m_unpackedBytes = 0;
};

using SharedTree = std::shared_ptr<const SourceTree>;

Result<SharedTree> readFolderTree(const QString &path);

} // namespace sw
