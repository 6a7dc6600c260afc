#pragma once

#include "core/base/result.h"

#include <QStringList>

class QMimeData;

namespace sw::ui {

class FileDocument;

/// What was pasted or dropped, as Markdown.
struct Pasted
{
    /// Pictures and other files are copied into the skill of `file`, and become links.
    static Result<Pasted> from(const QMimeData &data, const FileDocument &file);
    static bool bringsFiles(const QMimeData &data);

    QString markdown;
    QList<QStringList> rows; ///< If it is a spreadsheet's cells.
};

} // namespace sw::ui
