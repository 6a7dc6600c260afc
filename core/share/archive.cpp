#include "core/share/archive.h"

#include "core/base/inputlimits.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"

#include <QDateTime>
#include <QFileInfo>
#include <QStringDecoder>

#include <zip.h>

namespace sw {
namespace {

// An entry from Unix has its mode in the upper half of its attributes, whatever system reads it.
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

/// No more than the archive says it is, since that is what was held against the limit.
Result<QByteArray> contentsOf(zip_t *zip, const zip_stat_t &entry)
{
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(zip, entry.index, 0), zip_fclose);
    if (!file)
        return fail(QString(zip_strerror(zip)) + u'.');
    QByteArray bytes(qsizetype(entry.size) + 1, Qt::Uninitialized);
    const zip_int64_t length = zip_fread(file.get(), bytes.data(), bytes.size());
    // The checksum is compared when the end is read.
    if (length != zip_int64_t(entry.size) || zip_fread(file.get(), &bytes.back(), 1) != 0)
        return fail(Tr::tr("It is damaged at “%1”.")
                        .arg(firstCodePoints(QString::fromUtf8(entry.name), 200)));
    bytes.chop(1);
    return bytes;
}

Result<> addEntry(Bundle &bundle, zip_t *zip, const zip_stat_t &entry)
{
    QStringDecoder utf8(QStringConverter::Utf8, QStringConverter::Flag::Stateless);
    const QString name = utf8(entry.name);
    if (utf8.hasError())
        return fail(Tr::tr("Its file names are not in UTF-8, so they cannot be told for certain. "
                           "Unpack it with the program that made it, and install the folder."));
    if (name.endsWith(u'/') || name.endsWith(u'\\'))
        return {};
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip, entry.index, 0, &system, &attributes);
    const zip_uint32_t mode = system == ZIP_OPSYS_UNIX ? attributes >> 16 : 0;
    return contentsOf(zip, entry).and_then([&](const QByteArray &bytes) {
        return (mode & typeBits) == linkType
                   ? bundle.addLink(name, QString::fromUtf8(bytes))
                   : bundle.addFile(name, FileData(bytes, mode & executableBit));
    });
}

} // namespace

Result<Bundle> readArchive(const QString &path)
{
    const Result<Zip> zip = open(path, ZIP_RDONLY);
    if (!zip)
        return fail(zip.error());
    const zip_int64_t count = zip_get_num_entries(zip->get(), 0);
    Result<> read = Bundle::checkSize(count, 0);
    QList<zip_stat_t> entries;
    qint64 bytes = 0;
    while (read && entries.size() < count) {
        zip_stat_t entry{.name = ""};
        zip_stat_index(zip->get(), entries.size(), ZIP_FL_ENC_RAW, &entry);
        bytes += qint64(std::min<zip_uint64_t>(entry.size, limits::skillFolderBytes + 1));
        read = Bundle::checkSize(count, bytes);
        entries.append(entry);
    }
    Bundle bundle;
    for (const zip_stat_t &entry : std::as_const(entries))
        read = read.and_then([&] { return addEntry(bundle, zip->get(), entry); });
    return read.map([&] { return bundle; });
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
            zip_source_buffer(zip->get(), file.bytes().constData(), file.bytes().size(), 0);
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
    std::ignore = zip->release(); // Closing freed it.
    return {};
}

} // namespace sw
