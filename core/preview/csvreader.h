#pragma once

#include "core/base/result.h"
#include "core/preview/sheet.h"

namespace sw {

/// Cells keep their text as written. Unless `isTabSeparated`, the separator is the one that a first
/// line `sep=;` names, or that gives the most even table.
Result<Workbook> readCsv(const QByteArray &data, bool isTabSeparated);

} // namespace sw
