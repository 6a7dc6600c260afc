#pragma once

#include <QImage>

namespace sw::ui {

/// Scaled down to fit `largest`. Null for anything but a raster image: SVG is text, and can name
/// other files to load. It is safe on any thread.
QImage readPicture(const QString &path, QSize largest);

} // namespace sw::ui
