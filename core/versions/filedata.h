#pragma once

#include "core/base/result.h"

#include <functional>
#include <memory>
#include <optional>

namespace sw {

/// A byte range of a file on disk.
struct FileSlice
{
    QString path;
    qint64 offset = 0;
    qint64 size = 0;
    std::shared_ptr<const void> owner; ///< Keeps a temporary file alive.
};

/// The contents of a file, as a value. A large one stays on disk, and only its hash is held.
class FileData final
{
public:
    FileData() = default;
    explicit FileData(QByteArray bytes, bool isExecutable = false);

    static Result<FileData> read(const QString &path);
    static Result<FileData> read(const FileSlice &slice, bool isExecutable);

    /// A file known only by its hash: it can be compared, but not read or written.
    static FileData fromHash(const QByteArray &hash, bool isExecutable);

    /// Empty for a large file.
    const QByteArray &bytes() const { return m_bytes; }
    bool isLarge() const { return m_slice.has_value(); }
    const std::optional<FileSlice> &slice() const { return m_slice; }
    qint64 size() const { return m_slice ? m_slice->size : m_bytes.size(); }

    /// SHA-256.
    const QByteArray &hash() const { return m_hash; }
    bool isExecutable() const { return m_isExecutable; }
    FileData withExecutable(bool isExecutable) const;

    /// Creates a new file, with the mode of `modelPath` if that exists. Fails if the contents are
    /// large and their file has changed since it was read.
    [[nodiscard]] Result<> writeTo(const QString &path, const QString &modelPath = {}) const;

    bool operator==(const FileData &other) const
    {
        return m_hash == other.m_hash && m_isExecutable == other.m_isExecutable;
    }

private:
    QByteArray m_bytes;
    std::optional<FileSlice> m_slice;
    QByteArray m_hash;
    bool m_isExecutable = false;
};

} // namespace sw
