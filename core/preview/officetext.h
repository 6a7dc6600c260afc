#pragma once

#include "core/base/result.h"

#include <stop_token>

/// The text of Office files: a line for each paragraph, and tabs between a table's cells. These
/// block.
namespace sw {

/// The body, and after it the headers, footers, notes and comments.
Result<QString> docxText(const QByteArray &data, const std::stop_token &stop);

/// The slides in their order, each with its speaker's notes.
Result<QString> pptxText(const QByteArray &data, const std::stop_token &stop);

} // namespace sw
