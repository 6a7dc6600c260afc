#pragma once

#include "core/preview/preview.h"

#include <QImage>

/// These block, and work on any thread.
namespace sw::ui {

/// On white, since most charts have dark text and no background. A large picture is made smaller.
Result<QImage> decodePicture(const EncodedPicture &picture);

/// Each shows through the other, at the width of `picture`.
QImage overlaid(const QImage &picture, const QImage &reference);

} // namespace sw::ui
