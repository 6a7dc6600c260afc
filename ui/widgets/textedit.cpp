#include "ui/widgets/textedit.h"

#include <QAbstractTextDocumentLayout>
#include <QMimeData>
#include <QTextBlock>

namespace sw::ui {

QString exactText(const QTextDocument &document)
{
    return document.toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

void TextEdit::keyPressEvent(QKeyEvent *event)
{
    // Qt would insert U+2028, which looks like a line end and is none.
    if (event->matches(QKeySequence::InsertLineSeparator) && !isReadOnly())
        insertPlainText("\n");
    else
        QPlainTextEdit::keyPressEvent(event);
}

QMimeData *TextEdit::createMimeDataFromSelection() const
{
    auto *data = new QMimeData;
    data->setText(textCursor().selectedText().replace(QChar::ParagraphSeparator, u'\n'));
    return data;
}

GrowingTextEdit::GrowingTextEdit(int minLines, int maxLines)
    : m_minLines(minLines)
    , m_maxLines(maxLines)
{
    setTabChangesFocus(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &GrowingTextEdit::updateGeometry);
}

QSize GrowingTextEdit::sizeHint() const
{
    // A plain text document measures its height in lines.
    const int lines = std::clamp(int(document()->size().height()), m_minLines, m_maxLines);
    return {80,
            lines * (fontMetrics().lineSpacing() + 1) + 2 * int(document()->documentMargin()) + 4};
}

MessageEdit::MessageEdit()
    : GrowingTextEdit(3, 10)
{
}

void MessageEdit::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!isEnter || event->modifiers().testFlag(Qt::ShiftModifier))
        GrowingTextEdit::keyPressEvent(event);
    else if (textCursor().block().layout()->preeditAreaText().isEmpty())
        emit submitted(); // During composition, Enter belongs to the input method.
}

} // namespace sw::ui
