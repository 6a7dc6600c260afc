#include "core/share/archive.h"

#include "core/base/inputlimits.h"
#include "core/base/tr.h"

#include <QDateTime>
#include <QFileInfo>

#include <zip.h>

namespace sw {
namespace {

// An entry made on Unix has its mode in the upper half of its external attributes.
constexpr zip_uint32_t typeBits = 0170000;
constexpr zip_uint32_t linkType = 0120000;
constexpr zip_uint32_t fileType = 0100000;
constexpr zip_uint32_t executableBit = 0100;

using Zip = std::unique_ptr<zip_t, decltype(&zip_discard)>;

Result<Zip> open(const QString &path, int flags)
{
    int code = 0;
    if (zip_t *zip = zip_open(QFile::encodeName(path), flags, &code))
        return Zip(zip, zip_discard);
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    const QString cause = zip_error_strerror(&error);
    zip_error_fini(&error);
    return fail(cause + u'.');
}

class ArchiveTree final : public SourceTree
{
public:
    explicit ArchiveTree(Zip zip)
        : m_zip(std::move(zip))
    {
    }

    Result<> list()
    {
        Result<> listed;
        const zip_int64_t count = zip_get_num_entries(m_zip.get(), 0);
        for (zip_int64_t index = 0; listed && index < count; ++index)
            listed = addEntry(index);
        return listed;
    }

private:
    Result<> addEntry(zip_int64_t index)
    {
        zip_stat_t status{.name = ""};
        zip_stat_index(m_zip.get(), index, ZIP_FL_ENC_RAW, &status);
        const QString name = QString::fromUtf8(status.name).replace(u'\\', u'/');
        if (name.endsWith(u'/'))
            return {};
        zip_uint8_t system = 0;
        zip_uint32_t attributes = 0;
        zip_file_get_external_attributes(m_zip.get(), index, 0, &system, &attributes);
        const zip_uint32_t mode = system == ZIP_OPSYS_UNIX ? attributes >> 16 : 0;
        return add(name, {(mode & typeBits) == linkType ? Entry::Kind::Link : Entry::Kind::File,
                          qint64(std::min<zip_uint64_t>(status.size, limits::sourceBytes + 1)),
                          (mode & executableBit) != 0, QByteArray::number(qlonglong(index))});
    }

    Result<QList<qint64>> unpack(const QList<Entry> &entries, const QString &spool) const override
    {
        QFile file(spool);
        QList<qint64> offsets;
        if (file.open(QIODevice::Append | QIODevice::Unbuffered)) {
            for (const Entry &entry : entries) {
                const qint64 start = file.size();
                offsets.append(copyEntry(entry, file) ? start : -1);
                if (file.error() != QFile::NoError)
                    break;
            }
        }
        if (file.error() != QFile::NoError)
            return fail(Tr::tr("%1 cannot be written: %2.").arg(spool, file.errorString()));
        return offsets;
    }

    /// Copies no more than the declared size, since that is what was checked against the limit.
    bool copyEntry(const Entry &entry, QFile &spool) const
    {
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen_index(m_zip.get(), entry.key.toULongLong(), 0), zip_fclose);
        QByteArray piece(std::min(entry.size + 1, limits::MiB), Qt::Uninitialized);
        for (qint64 left = entry.size; file;) {
            // libzip verifies the checksum on reaching the end.
            const zip_int64_t length = zip_fread(file.get(), piece.data(), piece.size());
            if (length <= 0 || length > left || spool.write(piece.constData(), length) != length)
                return length == 0 && left == 0;
            left -= length;
        }
        return false;
    }

    const Zip m_zip;
};

} // namespace

Result<SharedTree> readArchive(const QString &path)
{
    return open(path, ZIP_RDONLY).and_then([](Zip zip) {
        const auto tree = std::make_shared<ArchiveTree>(std::move(zip));
        return tree->list().map([&] { return SharedTree(tree); });
    });
}

Result<> writeArchive(const QString &path, const QString &folderName, const FileSet &files)
{
    const auto cannotWrite = [&](const QString &cause) {
        return fail(Tr::tr("%1 cannot be written: %2").arg(path, cause));
    };
    if (QFileInfo(path).size() > 0 && !open(path, ZIP_RDONLY))
        return cannotWrite(Tr::tr("It exists, and is not an archive."));
    Result<Zip> zip = open(path, ZIP_CREATE | ZIP_TRUNCATE);
    if (!zip)
        return cannotWrite(zip.error().message);
    const time_t fixedTime = QDate(2000, 1, 1).startOfDay().toSecsSinceEpoch();
    for (const auto [name, file] : files.asKeyValueRange()) {
        zip_source_t *source =
            file.isLarge()
                ? zip_source_file(zip->get(), QFile::encodeName(file.slice()->path),
                                  file.slice()->offset, file.size())
                : zip_source_buffer(zip->get(), file.bytes().constData(), file.bytes().size(), 0);
        const zip_int64_t index =
            zip_file_add(zip->get(), (folderName + u'/' + name).toUtf8(), source, ZIP_FL_ENC_UTF_8);
        if (index < 0) {
            zip_source_free(source);
            return cannotWrite(zip_strerror(zip->get()));
        }
        zip_file_set_mtime(zip->get(), index, fixedTime, 0);
        zip_file_set_external_attributes(zip->get(), index, 0, ZIP_OPSYS_UNIX,
                                         (fileType | (file.isExecutable() ? 0755U : 0644U)) << 16);
    }
    if (zip_close(zip->get()) != 0)
        return cannotWrite(zip_strerror(zip->get()));
    [[maybe_unused]] const zip_t *closed = zip->release(); // Closing freed it.
    return {};
}

} // namespace sw
