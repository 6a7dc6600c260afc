#include "core/preview/zipreader.h"

#include "core/base/tr.h"

#include <QBuffer>
#include <QDir>
#include <QXmlStreamReader>

#include <zip.h>

namespace sw {
namespace {

tl::unexpected<Error> damagedZip(const QString &cause)
{
    return fail(Tr::tr("The file is damaged: %1").arg(cause), "damaged");
}

} // namespace

Result<ZipReader> ZipReader::open(const QByteArray &data, const std::stop_token &stop)
{
    if (data.startsWith("\xD0\xCF\x11\xE0"))
        return fail(Tr::tr("The file has a password, or is in an older Office format."));
    ZipReader reader;
    reader.m_data = data;
    reader.m_stop = stop;
    zip_source_t *source = zip_source_buffer_create(data.constData(), data.size(), 0, nullptr);
    zip_t *opened = source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
    if (!opened) {
        zip_source_free(source);
        return damagedZip(Tr::tr("it is not a whole zip archive, as Office files are."));
    }
    reader.m_zip.reset(opened, zip_discard);
    if (zip_get_num_entries(opened, 0) > limits::zipEntries)
        return fail(Tr::tr("The file passes the limit of %L1 parts.").arg(limits::zipEntries),
                    "limit");
    return reader;
}

QStringList ZipReader::names() const
{
    QStringList names;
    for (zip_int64_t i = 0; i < zip_get_num_entries(m_zip.get(), 0); ++i)
        names.append(QString::fromUtf8(zip_get_name(m_zip.get(), i, 0)));
    return names;
}

Result<QByteArray> ZipReader::read(const QString &name)
{
    zip_int64_t index = zip_name_locate(m_zip.get(), name.toUtf8(), 0);
    if (index < 0)
        index = zip_name_locate(m_zip.get(), name.toUtf8(), ZIP_FL_NOCASE);
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> file(
        index < 0 ? nullptr : zip_fopen_index(m_zip.get(), index, 0), zip_fclose);
    QByteArray bytes;
    QByteArray chunk(64 * limits::KiB, Qt::Uninitialized);
    while (file) {
        if (m_stop.stop_requested())
            return fail(Tr::tr("Stopped."), "stopped");
        const zip_int64_t count = zip_fread(file.get(), chunk.data(), chunk.size());
        if (count == 0)
            return bytes;
        if (count < 0)
            break;
        m_bytesLeft -= count;
        if (m_bytesLeft < 0)
            return fail(Tr::tr("Unpacked, the file passes the limit of %1 MiB.")
                            .arg(limits::unpackedBytes / limits::MiB),
                        "limit");
        bytes.append(chunk.constData(), count);
    }
    return damagedZip(Tr::tr("its part %1 cannot be read.").arg(name.left(200)));
}

Result<> ZipReader::readXml(const QString &name,
                            const std::function<bool(QXmlStreamReader &)> &visit)
{
    return read(name).and_then([&](const QByteArray &bytes) -> Result<> {
        // Given bytes, the reader would decode all of them at once.
        QBuffer buffer;
        buffer.setData(bytes);
        buffer.open(QIODevice::ReadOnly);
        QXmlStreamReader xml(&buffer);
        while (!xml.atEnd()) {
            if (m_stop.stop_requested())
                return fail(Tr::tr("Stopped."), "stopped");
            // Office files have none, and its entities could expand without bound.
            if (xml.readNext() == QXmlStreamReader::DTD)
                xml.raiseError("DOCTYPE");
            else if (!visit(xml))
                break;
        }
        if (xml.hasError())
            return damagedZip(name.left(200) + ": " + xml.errorString());
        return {};
    });
}

Result<QMap<QString, ZipReader::Relationship>> ZipReader::relationshipsOf(const QString &part)
{
    const QString folder = part.left(part.lastIndexOf(u'/') + 1);
    const QString list = folder + "_rels/" + part.mid(folder.size()) + ".rels";
    QMap<QString, Relationship> found;
    if (zip_name_locate(m_zip.get(), list.toUtf8(), ZIP_FL_NOCASE) < 0)
        return found;
    const auto visit = [&](const QXmlStreamReader &xml) {
        if (!xml.isStartElement() || xml.name() != u"Relationship")
            return true;
        const QXmlStreamAttributes attributes = xml.attributes();
        const QString target = attributes.value("Target").toString();
        if (attributes.value("TargetMode") != u"External")
            found.insert(
                attributes.value("Id").toString(),
                {attributes.value("Type").toString().section(u'/', -1),
                 QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : folder + target)});
        return true;
    };
    return readXml(list, visit).map([&] { return found; });
}

Result<QString> ZipReader::mainPart()
{
    const auto relationships = relationshipsOf({});
    if (!relationships)
        return fail(relationships.error());
    for (const Relationship &relationship : *relationships) {
        if (relationship.type == "officeDocument")
            return relationship.part;
    }
    return damagedZip(Tr::tr("it holds no document."));
}

QString relationshipIdOf(const QXmlStreamReader &xml)
{
    for (const QXmlStreamAttribute &attribute : xml.attributes()) {
        if (attribute.name() == u"id" && !attribute.namespaceUri().isEmpty())
            return attribute.value().toString();
    }
    return {};
}

} // namespace sw
