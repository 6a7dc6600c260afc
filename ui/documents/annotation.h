#pragma once

#include "core/base/textrange.h"
#include "ui/widgets/chip.h"

#include <QTextCursor>

#include <functional>

class QMenu;

namespace sw::ui {

/// A mark in the margin of some lines of an open file, with a chip beside the first.
struct Annotation
{
    QTextCursor range; ///< It follows edits.
    Chip::Tone tone = Chip::Tone::Neutral;
    QString label;
    std::function<void(QMenu &)> fillMenu; ///< For a click on the chip.
};

/// A cursor that selects as much of `range` as the document has, and follows later edits.
QTextCursor cursorOn(QTextDocument *document, TextRange range);
TextRange rangeOf(const QTextCursor &cursor);

} // namespace sw::ui
