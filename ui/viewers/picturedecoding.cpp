#include "ui/viewers/picturedecoding.h"

#include "core/base/tr.h"
#include "core/preview/previewlimits.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>

namespace sw::ui {
namespace {

constexpr QSize largestPicture(1600, 1600);

QSize fittedSize(QSize size)
{
    return size.scaled(size.boundedTo(largestPicture), Qt::KeepAspectRatio).expandedTo({1, 1});
}

QImage whiteImage(QSize size)
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::white);
    return image;
}

Result<QImage> renderSvg(const QByteArray &data)
{
    QSvgRenderer renderer(data);
    const QSize size = renderer.defaultSize();
    if (!renderer.isValid() || size.isEmpty())
        return fail(Tr::tr("The file is damaged: %1").arg(Tr::tr("it is not an SVG drawing.")));
    // At twice its size, for dense screens.
    QImage image = whiteImage(fittedSize(2 * fittedSize(size)));
    QPainter painter(&image);
    renderer.render(&painter);
    painter.end();
    image.setDevicePixelRatio(std::max(1.0, double(image.width()) / size.width()));
    return image;
}

} // namespace

Result<QImage> decodePicture(const EncodedPicture &picture)
{
    if (picture.format == "svg")
        return renderSvg(picture.data);
    if (!QImageReader::supportedImageFormats().contains(picture.format))
        return fail(Tr::tr("Install the package %1 to see this file as it looks.")
                        .arg("qt6-image-formats-plugins"));
    QBuffer buffer;
    buffer.setData(picture.data);
    QImageReader reader(&buffer, picture.format);
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    if (const QSize size = reader.size();
        qint64(size.width()) * size.height() > limits::picturePixels)
        return fail(
            Tr::tr("The picture passes the limit of %L1 pixels.").arg(limits::picturePixels));
    const QImage read = reader.read();
    if (read.isNull())
        return fail(Tr::tr("The file is damaged: %1").arg(reader.errorString()));
    QImage image = whiteImage(fittedSize(read.size()));
    QPainter(&image).drawImage(
        0, 0, read.scaled(image.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    return image;
}

QImage overlaid(const QImage &picture, const QImage &reference)
{
    const QSize under =
        reference.size().scaled(picture.width(), 2 * largestPicture.height(), Qt::KeepAspectRatio);
    QImage image = whiteImage(picture.size().expandedTo(under));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QRect({}, under), reference);
    painter.setOpacity(0.5);
    painter.drawImage(picture.rect(), picture);
    painter.end();
    image.setDevicePixelRatio(picture.devicePixelRatio());
    return image;
}

} // namespace sw::ui
