#include "ui/widgets/worddiffview.h"

#include "core/base/worddiff.h"
#include "ui/widgets/theme.h"

namespace sw::ui {

WordDiffView::WordDiffView(int minLines, int maxLines)
    : GrowingTextEdit(minLines, maxLines)
{
    setReadOnly(true);
}

void WordDiffView::showDifferences(const QString &before, const QString &after)
{
    QTextCharFormat removed;
    removed.setBackground(colors().errorSoft);
    removed.setFontStrikeOut(true);
    QTextCharFormat added;
    added.setBackground(colors().successSoft);
    added.setFontUnderline(!before.isEmpty());

    clear();
    QTextCursor cursor(document());
    qsizetype done = 0;
    for (const Difference &difference : differingWords(before, after)) {
        cursor.insertText(after.sliced(done, difference.after.start - done), {});
        cursor.insertText(difference.before.in(before).toString(), removed);
        cursor.insertText(difference.after.in(after).toString(), added);
        done = difference.after.end();
    }
    cursor.insertText(after.sliced(done), {});
    moveCursor(QTextCursor::Start);
}

} // namespace sw::ui
