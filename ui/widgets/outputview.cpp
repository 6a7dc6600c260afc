#include "ui/widgets/outputview.h"

#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QScrollBar>

namespace sw::ui {
namespace {

constexpr qsizetype maxShown = 300'000;

} // namespace

OutputView::OutputView(const QString &name, const QString &title, const QString &text)
{
    named(this, name, title);
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFont(codeFont());
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    showText(text);
}

void OutputView::showText(const QString &text)
{
    if (!m_text.isEmpty() && text.startsWith(m_text)) {
        add(text.sliced(m_text.size()));
        return;
    }
    m_text.clear();
    clear();
    add(text);
    verticalScrollBar()->setValue(0);
    moveCursor(QTextCursor::Start);
}

void OutputView::add(const QString &text, const QColor &color)
{
    const qsizetype room = maxShown - m_text.size();
    m_text += text;
    if (room < 0 || text.isEmpty())
        return;
    const bool isAtEnd = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    QTextCharFormat format;
    if (color.isValid()) {
        format.setForeground(color);
        format.setFontItalic(true);
    }
    QTextCursor end(document());
    end.movePosition(QTextCursor::End);
    const qsizetype cut = text.size() > room && text[room].isLowSurrogate() ? room - 1 : room;
    end.insertText(text.size() > room ? text.left(cut) + "\n\n" + Tr::tr("[The rest is not shown.]")
                                      : text,
                   format);
    if (isAtEnd)
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

} // namespace sw::ui
