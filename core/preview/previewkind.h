#pragma once

#include <QStringList>

namespace sw {

/// In the order in which Compare lists them.
enum class PreviewKind { Picture, Table, Pdf, Document, Slides, Html, Markdown, Other };

/// By the name alone. Code and plain text are `Other`.
PreviewKind previewKindOf(const QString &name);

/// In lower case, without the dot.
QString fileSuffixOf(const QString &name);

/// "png", "jpeg", "gif", "bmp" or "webp", by the first bytes; else empty.
QByteArray rasterFormatOf(const QByteArray &data);

/// The index in `names` of the file that a link leads to, or -1. Models write `chart.png`,
/// `./out/a.xlsx`, `/work/a.pdf` and `sandbox:/mnt/data/my%20report.pdf`.
qsizetype indexOfLinkedFile(const QString &target, const QStringList &names);

} // namespace sw
