#include "ui/source/editor.h"

#include "ui/documents/filedocument.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace sw::ui {

TextRange Editor::selection() const
{
    return rangeOf(caret());
}

void Editor::select(TextRange range)
{
    setCaret(cursorOn(caret().document(), range));
}

void Editor::apply(const md::Change &change)
{
    const auto &[range, replacement] = change.edit;
    if (range.length > 0 || !replacement.isEmpty()) {
        if (!takesEdits())
            return;
        QTextCursor cursor = cursorOn(caret().document(), range);
        // Outside an edit block, Qt joins typed and erased characters into one step.
        const bool isTyping = range.length + replacement.size() == 1 && replacement != u'\n';
        if (!isTyping)
            cursor.beginEditBlock();
        cursor.removeSelectedText();
        cursor.insertText(replacement);
        if (!isTyping)
            cursor.endEditBlock();
    }
    select(change.selection);
}

void paintLineChange(QPainter &painter, const QRectF &margin, const FileDocument &file, int line)
{
    const auto change = file.changedLines().constFind(line);
    if (change == file.changedLines().cend())
        return;
    if (*change == LineChange::RemovedAbove)
        painter.fillRect(QRectF(margin.topLeft(), QSizeF(2 * margin.width(), 2)), colors().error);
    else
        painter.fillRect(margin, *change == LineChange::Added ? colors().success : colors().accent);
}

} // namespace sw::ui
