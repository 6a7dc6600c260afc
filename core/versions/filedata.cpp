#include "core/versions/filedata.h"

#include "core/base/digest.h"
#include "core/base/inputlimits.h"
#include "core/base/tr.h"

#include <QFileInfo>

namespace sw {
namespace {

/// Passes the slice to `take` in chunks, and returns its hash.
Result<QByteArray> streamSlice(const FileSlice &slice,
                               const std::function<void(const QByteArray &)> &take)
{
    QFile file(slice.path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)
        || (slice.offset > 0 && !file.seek(slice.offset)))
        return fail(Tr::tr("%1 cannot be read: %2.").arg(slice.path, file.errorString()));
    Digest hash;
    for (qint64 left = slice.size; left > 0;) {
        const QByteArray piece = file.read(std::min(left, limits::MiB));
        if (piece.isEmpty())
            return fail(Tr::tr("%1 changed while it was being read.").arg(slice.path));
        left -= piece.size();
        hash.add(piece);
        take(piece);
    }
    return hash.result();
}

/// Sets the execute bit for everyone who has the read bit, or clears them all.
QFile::Permissions withExecuteBits(QFile::Permissions mode, bool isExecutable)
{
    if (mode.testFlag(QFile::ExeOwner) == isExecutable)
        return mode;
    for (const auto &[read, run] :
         {std::pair(QFile::ReadOwner, QFile::ExeOwner), std::pair(QFile::ReadUser, QFile::ExeUser),
          std::pair(QFile::ReadGroup, QFile::ExeGroup),
          std::pair(QFile::ReadOther, QFile::ExeOther)})
        mode.setFlag(run, isExecutable && mode.testFlag(read));
    return mode;
}

} // namespace

FileData::FileData(QByteArray bytes, bool isExecutable)
    : m_bytes(std::move(bytes))
    , m_isExecutable(isExecutable)
{
    Digest hash;
    hash.add(m_bytes);
    m_hash = hash.result();
}

Result<FileData> FileData::read(const QString &path)
{
    const QFileInfo file(path);
    return read({path, 0, file.size()}, file.permission(QFile::ExeOwner));
}

Result<FileData> FileData::read(const FileSlice &slice, bool isExecutable)
{
    FileData file;
    file.m_isExecutable = isExecutable;
    if (slice.size > limits::revisionFileBytes)
        file.m_slice = slice;
    const auto keep = [&file](const QByteArray &piece) {
        if (!file.isLarge())
            file.m_bytes += piece;
    };
    return streamSlice(slice, keep).map([&](const QByteArray &hash) {
        file.m_hash = hash;
        return file;
    });
}

FileData FileData::fromHash(const QByteArray &hash, bool isExecutable)
{
    FileData file;
    file.m_slice.emplace();
    file.m_hash = hash;
    file.m_isExecutable = isExecutable;
    return file;
}

FileData FileData::withExecutable(bool isExecutable) const
{
    FileData file = *this;
    file.m_isExecutable = isExecutable;
    return file;
}

Result<> FileData::writeTo(const QString &path, const QString &modelPath) const
{
    const QFile::Permissions forAll(m_isExecutable ? 0x7777 : 0x6666); // Before the umask.
    const QFile::Permissions model =
        modelPath.isEmpty() ? QFile::Permissions() : QFile::permissions(modelPath);
    QFile file(path);
    bool isWritten =
        file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered, forAll)
        && (!model || file.setPermissions(withExecuteBits(model, m_isExecutable)));
    const auto write = [&](const QByteArray &bytes) {
        isWritten = isWritten && file.write(bytes) == bytes.size();
    };
    if (!m_slice)
        write(m_bytes);
    else if (const Result<QByteArray> hash = streamSlice(*m_slice, write); hash != m_hash)
        return fail(hash ? Tr::tr("%1 changed while it was being read.").arg(m_slice->path)
                         : hash.error().message);
    if (!isWritten)
        return fail(Tr::tr("%1 cannot be written: %2.")
                        .arg(modelPath.isEmpty() ? path : modelPath, file.errorString()));
    return {};
}

} // namespace sw
