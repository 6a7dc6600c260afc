#pragma once

#include "core/preview/sheet.h"

namespace sw {

/// The format code that a workbook means by an id that it does not define. Empty for General.
QString builtInNumberFormat(int id);

/// A number as the format `code` shows it. Dates and times are written as in ISO 8601; fractions
/// and formats with conditions as plain numbers.
SheetCell formattedNumber(double number, const QString &code, bool countsFrom1904);

} // namespace sw
