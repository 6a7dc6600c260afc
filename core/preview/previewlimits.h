#pragma once

#include "core/base/inputlimits.h"

/// Limits on showing a file. docs/files.md lists them for users.
namespace sw::limits {

constexpr qint64 previewFileBytes = 64 * MiB;
constexpr qint64 unpackedBytes = 128 * MiB;
constexpr int zipEntries = 10'000;
constexpr qsizetype previewCharacters = 300'000;
constexpr int previewSheets = 50;
constexpr int previewRows = 10'000;
constexpr int previewColumns = 256;
constexpr int previewCells = 200'000;
constexpr int sharedStrings = 1'000'000;
constexpr int previewPages = 30;
constexpr int pagePixels = 1'400;
constexpr qint64 picturePixels = 32'000'000;
constexpr qint64 svgBytes = 16 * MiB;
constexpr int svgElements = 200'000;
constexpr int converterSeconds = 60;

} // namespace sw::limits
