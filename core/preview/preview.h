#pragma once

#include "core/preview/previewkind.h"
#include "core/preview/sheet.h"
#include "core/sandbox/scriptfile.h"

#include <stop_token>

/// Turns a stranger's file into values that are safe to show. All of these block.
namespace sw {

struct EncodedPicture
{
    QByteArray format; ///< "svg", or as from rasterFormatOf().
    QByteArray data;
};

struct Preview
{
    QList<EncodedPicture> pictures; ///< The picture, or the pages.
    std::optional<QString> text;    ///< The source, or a document's words.
    Workbook workbook;
    QStringList notes; ///< What is cut or left out, and why.
};

/// Fails if there is nothing to show, as for a damaged or a binary file.
Result<Preview> previewOf(const ScriptFile &file, const std::stop_token &stop = {});

/// Whether previewOf() starts other programs, which takes seconds.
bool needsConverter(const QString &name);

/// For a file of the kind `Table`.
Result<Workbook> workbookOf(const ScriptFile &file, const std::stop_token &stop = {});

/// All the plain text of a PDF, Office or text file. A workbook's cells have tabs between them and
/// formulas after their values, and a last line says if some are cut.
Result<QString> textOf(const ScriptFile &file, const std::stop_token &stop = {});

} // namespace sw
