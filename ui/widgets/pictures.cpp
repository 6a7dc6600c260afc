#include "ui/widgets/pictures.h"

#include <QFileInfo>
#include <QImageReader>

namespace sw::ui {

QImage readPicture(const QString &path, QSize largest)
{
    static const QByteArrayList formats = {"png", "jpeg", "gif", "bmp", "webp"};
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    if (!QFileInfo(path).isFile() || !formats.contains(reader.format()))
        return {};
    reader.setScaledSize(
        reader.size().scaled(largest, Qt::KeepAspectRatio).boundedTo(reader.size()));
    return reader.read();
}

} // namespace sw::ui
