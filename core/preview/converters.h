#pragma once

#include "core/sandbox/scriptfile.h"

#include <stop_token>

/// Other programs, each run in a sandbox that has no network and holds only the file. These block.
/// Error codes: "no-converter", whose message names the package; "damaged", "limit" and "stopped".
namespace sw {

struct RenderedPages
{
    QByteArrayList pngs;
    bool hasMore = false;
};

Result<RenderedPages> renderPdf(const QByteArray &pdf, const std::stop_token &stop);
Result<QString> pdfText(const QByteArray &pdf, const std::stop_token &stop);

/// For a docx or pptx file.
Result<QByteArray> convertToPdf(const ScriptFile &file, const std::stop_token &stop);

/// The top of the page as a PNG. Its own scripts run; nothing that it refers to is loaded.
Result<QByteArray> renderHtml(const QString &html, const std::stop_token &stop);

} // namespace sw
