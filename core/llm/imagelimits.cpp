#include "core/llm/imagelimits.h"

#include "core/base/inputlimits.h"
#include "core/base/tr.h"

#include <QSize>
#include <QtEndian>

namespace sw {
namespace {

template<typename Number>
Number numberAt(const QByteArray &bytes, qsizetype offset)
{
    return offset + qsizetype(sizeof(Number)) <= bytes.size()
               ? qFromUnaligned<Number>(bytes.constData() + offset)
               : Number(0);
}

QSize jpegSize(const QByteArray &bytes)
{
    for (qsizetype at = 2; numberAt<quint8>(bytes, at) == 0xFF;
         at += 2 + numberAt<quint16_be>(bytes, at + 2)) {
        const quint8 marker = numberAt<quint8>(bytes, at + 1);
        if (marker >= 0xC0 && marker <= 0xC3) // The start of a frame.
            return {numberAt<quint16_be>(bytes, at + 7), numberAt<quint16_be>(bytes, at + 5)};
    }
    return {};
}

QSize webpSize(const QByteArray &bytes)
{
    const auto bits = [&](qsizetype offset, int first, int count) {
        return int((numberAt<quint32_le>(bytes, offset) >> first) & ((1U << count) - 1));
    };
    const QByteArray kind = bytes.mid(12, 4);
    if (kind == "VP8X")
        return {bits(24, 0, 24) + 1, bits(26, 8, 24) + 1};
    if (kind == "VP8L")
        return {bits(21, 0, 14) + 1, bits(21, 14, 14) + 1};
    return {bits(26, 0, 14), bits(26, 16, 14)};
}

/// Parses the header by hand, since QImageReader is in Qt Gui, which the command line does not
/// load.
QSize pixelSize(const Image &image)
{
    const QByteArray &bytes = image.data;
    if (image.mimeType == "image/png")
        return {numberAt<qint32_be>(bytes, 16), numberAt<qint32_be>(bytes, 20)};
    if (image.mimeType == "image/gif")
        return {numberAt<quint16_le>(bytes, 6), numberAt<quint16_le>(bytes, 8)};
    return image.mimeType == "image/jpeg" ? jpegSize(bytes) : webpSize(bytes);
}

Result<> checkForAnthropic(const Image &image, qsizetype imageCount)
{
    constexpr qint64 mostBytes = 10 * limits::MiB * 3 / 4; // The limit applies after Base64.
    const int mostPixels = imageCount > 20 ? 2000 : 8000;
    if (image.data.size() > mostBytes)
        return fail(
            Tr::tr("The image %1 is larger than Anthropic's limit of 7.5 MiB, which is 10 MB "
                   "as it is sent. Attach a smaller copy.")
                .arg(image.name));
    if (const QSize size = pixelSize(image); std::max(size.width(), size.height()) > mostPixels)
        return fail(
            Tr::tr("The image %1 has %2 × %3 pixels, and Anthropic's limit for this request "
                   "is %4 a side. Attach a smaller copy.")
                .arg(image.name, QString::number(size.width()), QString::number(size.height()),
                     QString::number(mostPixels)));
    return {};
}

} // namespace

Result<> checkImages(const QList<Image> &images, Protocol protocol)
{
    // Other providers' limits are above our own limit on a message.
    if (protocol != Protocol::Anthropic)
        return {};
    for (const Image &image : images) {
        if (const Result<> taken = checkForAnthropic(image, images.size()); !taken)
            return taken;
    }
    return {};
}

} // namespace sw
