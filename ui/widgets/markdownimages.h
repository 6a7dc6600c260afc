#pragma once

#include "core/base/markdown.h"

#include <QImage>
#include <QTextImageFormat>

class QTextDocument;

/// The images that a MarkdownView was given. Its document knows them by number, and never by a
/// target from the text, which Qt would try to load.
namespace sw::ui {

QStringList imageTargetsIn(const QList<MarkdownNode> &nodes);

/// Sets each image's `level` to its place in `targets`, from 1; else to 0.
void numberImages(QList<MarkdownNode> &nodes, const QStringList &targets);

QTextImageFormat givenImageFormat(const MarkdownNode &image, const QTextCharFormat &link);

/// Gives the document the images of those numbers, made to fit into `width`.
void setImageResources(QTextDocument &document, const QList<QImage> &images, int width,
                       qreal pixelRatio);

} // namespace sw::ui
