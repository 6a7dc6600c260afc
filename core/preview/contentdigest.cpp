#include "core/preview/contentdigest.h"

#include "core/base/digest.h"
#include "core/preview/previewkind.h"
#include "core/preview/zipreader.h"

#include <QRegularExpression>
#include <QtEndian>

namespace sw {
namespace {

QByteArray withoutMatches(const QByteArray &bytes, const QRegularExpression &pattern)
{
    return QString::fromLatin1(bytes).remove(pattern).toLatin1();
}

QByteArray pngWithoutComments(const QByteArray &png)
{
    static const QByteArrayList comments = {"tEXt", "iTXt", "zTXt", "tIME"};
    constexpr qsizetype frameBytes = 12; // A chunk's length, type and checksum.
    QByteArray kept;
    qsizetype start = 8;
    while (start + frameBytes <= png.size()) {
        const qsizetype size = frameBytes + qFromBigEndian<quint32>(png.constData() + start);
        if (!comments.contains(png.mid(start + 4, 4)))
            kept += png.mid(start, size);
        start += size;
    }
    return kept + png.mid(start);
}

/// Matplotlib dates each drawing and gives its parts random ids.
QByteArray svgWithIdsInOrder(const QByteArray &svg)
{
    static const QRegularExpression date("<dc:date>[^<]*</dc:date>");
    static const QRegularExpression id(R"((?:\sid="|href="#|url\(#)\K[\w.-]+)");
    const QString text = QString::fromLatin1(svg).remove(date);
    QHash<QString, qsizetype> numbers;
    QString renamed;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : id.globalMatch(text)) {
        const qsizetype number = numbers.value(match.captured(), numbers.size());
        numbers.insert(match.captured(), number);
        renamed += text.mid(done, match.capturedStart() - done) + QString::number(number);
        done = match.capturedEnd();
    }
    return (renamed + text.mid(done)).toLatin1();
}

/// `depth` admits the workbook behind a chart, and no archive within that.
Result<QByteArray> digestOfZip(const QByteArray &data, int depth, const std::stop_token &stop)
{
    static const QRegularExpression dates("<dcterms:(?:created|modified)\\b[^>]*>[^<]*");
    Result<ZipReader> zip = ZipReader::open(data, stop);
    if (!zip)
        return fail(zip.error());
    QStringList names = zip->names();
    names.sort();
    QByteArray digests;
    for (const QString &name : std::as_const(names)) {
        if (name.endsWith(u'/'))
            continue;
        Result<QByteArray> part = zip->read(name);
        if (!part)
            return part;
        if (name == "docProps/core.xml")
            part = withoutMatches(*part, dates);
        else if (depth == 0 && name.contains("/embeddings/") && name.endsWith(".xlsx"))
            part = digestOfZip(*part, 1, stop).value_or(*part);
        digests += sha256Of(name.toUtf8()) + sha256Of(*part);
    }
    return sha256Of(digests);
}

} // namespace

QByteArray contentDigest(const ScriptFile &file, const std::stop_token &stop)
{
    static const QRegularExpression pdfStamps(
        R"(/(?:CreationDate|ModDate)\s*\([^)]*\)|/ID\s*\[\s*(?:<\w*>\s*){2}\]|/DocChecksum\s*/\w+)"
        R"(|<xmp:(?:Create|Modify|Metadata)Date>[^<]*)");
    const QByteArray &data = file.data;
    if (data.startsWith("PK\x03\x04"))
        return digestOfZip(data, 0, stop).value_or(sha256Of(data));
    if (data.startsWith("%PDF-"))
        return sha256Of(withoutMatches(data, pdfStamps));
    if (data.startsWith("\x1F\x8B\x08")) // Bytes 4 to 7 of gzip are a time.
        return sha256Of(data.left(4) + data.mid(8));
    if (rasterFormatOf(data) == "png")
        return sha256Of(pngWithoutComments(data));
    if (fileSuffixOf(file.name) == "svg")
        return sha256Of(svgWithIdsInOrder(data));
    return sha256Of(data);
}

} // namespace sw
