#include "ui/widgets/textedit.h"

#include <QMimeData>
#include <QTextBlock>

namespace sw::ui {

QString exactText(const QTextDocument &document)
{
    return document.toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

void TextEdit::keyPressEvent(QKeyEvent *event)
{
    // Qt would insert U+2028, which looks like a line end but is not one.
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
    // A scroll bar that comes and goes would change the wrapping, and with it the need for the bar.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QPlainTextEdit::textChanged, this, &GrowingTextEdit::updateGeometry);
}

QSize GrowingTextEdit::sizeHint() const
{
    // Lines are measured and not counted, because a Chinese font makes them taller.
    const int line = fontMetrics().lineSpacing();
    qreal textHeight = 0;
    for (QTextBlock block = document()->begin(); block.isValid() && textHeight < m_maxLines * line;
         block = block.next())
        textHeight += blockBoundingRect(block).height();
    const int margin = int(document()->documentMargin());
    // The last block's rectangle includes the margin below it.
    return {80,
            std::clamp(qCeil(textHeight), m_minLines * line + margin, m_maxLines * line + margin)
                + margin + 4};
}

void GrowingTextEdit::resizeEvent(QResizeEvent *event)
{
    TextEdit::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        updateGeometry();
}

MessageEdit::MessageEdit()
    : GrowingTextEdit(3, 10)
{
}

bool MessageEdit::isFile(const QMimeData &data) const
{
    // A spreadsheet offers copied cells as an image too, so text wins over an image.
    return m_takesFiles
           && (data.urls().value(0).isLocalFile()
               || (data.hasImage() && (!data.hasText() || data.hasUrls())));
}

bool MessageEdit::canInsertFromMimeData(const QMimeData *data) const
{
    return isFile(*data) || GrowingTextEdit::canInsertFromMimeData(data);
}

void MessageEdit::insertFromMimeData(const QMimeData *data)
{
    if (isFile(*data))
        emit filesGiven(*data);
    else
        GrowingTextEdit::insertFromMimeData(data);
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
