#pragma once

#include "core/base/result.h"
#include "core/preview/sheet.h"

#include <stop_token>

namespace sw {

/// The cells with their formulas and stored results. Nothing is calculated. This blocks.
Result<Workbook> readXlsx(const QByteArray &data, const std::stop_token &stop);

} // namespace sw
