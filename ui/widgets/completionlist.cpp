#include "ui/widgets/completionlist.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QPlainTextEdit>
#include <QScrollBar>

namespace sw::ui {

CompletionList::CompletionList(QPlainTextEdit *editor)
    : QListWidget(editor)
    , m_editor(editor)
{
    named(this, "completions", tr("Completions"));
    setFont(codeFont());
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    hide();
    editor->installEventFilter(this);
    connect(editor, &QObject::destroyed, this, &QObject::deleteLater);
    connect(editor, &QPlainTextEdit::cursorPositionChanged, this, &QWidget::hide);
    connect(editor->verticalScrollBar(), &QScrollBar::valueChanged, this, &QWidget::hide);
    connect(this, &QListWidget::clicked, this, &CompletionList::accept);
}

void CompletionList::offer(const Completions &completions, bool isAsked)
{
    constexpr int maxRows = 8;
    if (parentWidget() != m_editor->window()) // The editor may be smaller than the list.
        setParent(m_editor->window());
    setVisible(!completions.choices.isEmpty());
    if (completions.choices.isEmpty())
        return;
    m_typed = completions.typed;
    clear();
    addItems(completions.choices);
    setCurrentRow(isAsked || m_typed > 0 ? 0 : -1);

    const QRect caret =
        m_editor->cursorRect().translated(m_editor->viewport()->mapTo(parentWidget(), QPoint()));
    const QSize room = parentWidget()->size();
    resize(std::min(sizeHintForColumn(0) + 3 * padding, room.width()),
           std::min(count(), maxRows) * sizeHintForRow(0) + 4);
    const bool fitsBelow = caret.bottom() + height() < room.height();
    move(std::min(caret.left(), room.width() - width()),
         fitsBelow ? caret.bottom() + 2 : std::max(caret.top() - height(), 0));
    raise();
}

bool CompletionList::takes(const QKeyEvent &event)
{
    const int key = isVisible() ? event.key() : 0;
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (key == Qt::Key_Down || key == Qt::Key_Up)
        setCurrentRow(std::clamp(currentRow() + (key == Qt::Key_Down ? 1 : -1), 0, count() - 1));
    else if (key == Qt::Key_Tab || (isEnter && currentItem()))
        accept();
    else if (key == Qt::Key_Escape)
        hide();
    else
        return false;
    return true;
}

bool CompletionList::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_editor && (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide))
        hide();
    return QListWidget::eventFilter(watched, event);
}

void CompletionList::accept()
{
    const QString choice = item(std::max(currentRow(), 0))->text();
    QTextCursor cursor = m_editor->textCursor();
    const int end = cursor.position();
    const bool isClosed = choice.endsWith(u'}') && m_editor->document()->characterAt(end) == u'}';
    cursor.setPosition(end - int(m_typed));
    cursor.setPosition(end + (isClosed ? 1 : 0), QTextCursor::KeepAnchor);
    cursor.insertText(choice);
    m_editor->setTextCursor(cursor);
    hide();
}

} // namespace sw::ui
