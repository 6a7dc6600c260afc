#include "ui/documents/annotation.h"

#include <QTextDocument>

namespace sw::ui {

QTextCursor cursorOn(QTextDocument *document, TextRange range)
{
    const qsizetype last = document->characterCount() - 1;
    QTextCursor cursor(document);
    cursor.setPosition(int(std::clamp<qsizetype>(range.start, 0, last)));
    cursor.setPosition(int(std::clamp<qsizetype>(range.end(), 0, last)), QTextCursor::KeepAnchor);
    return cursor;
}

TextRange rangeOf(const QTextCursor &cursor)
{
    return TextRange::between(cursor.selectionStart(), cursor.selectionEnd());
}

} // namespace sw::ui
