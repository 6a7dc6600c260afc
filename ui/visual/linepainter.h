#pragma once

#include "ui/visual/pagelayout.h"

namespace sw::ui {

/// What is painted on the text besides the text itself.
struct TextMarks
{
    TextRange selection;
    qsizetype caret = -1; ///< Its cell is outlined.
    QList<TextRange> matches;
    QList<TextRange> problems;
};

void paintLine(QPainter &painter, const PageLayout &page, const LineBox &box,
               const TextMarks &marks);

/// Where a task's box is, or a list's marker.
QRectF itemMarkerRect(const PageLayout &page, const LineBox &box);

} // namespace sw::ui
