#include "ui/source/conflictview.h"

#include "core/base/linediff.h"
#include "ui/documents/filedocument.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/textedit.h"
#include "ui/widgets/theme.h"

namespace sw::ui {

ConflictView::ConflictView()
    : m_text(withRole(named(new TextEdit, "rival", tr("The file on disk")), "bare"))
    , m_delay(300ms, [this] { markDifferences(false); })
{
    withRole(this, "footer");
    m_text->setReadOnly(true);
    m_text->setFont(codeFont());
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setLayout(column({makeLabel(tr("ON DISK NOW · marked where it differs from yours"), "section"),
                      Grow{m_text}},
                     4, padding));
    hide();
}

void ConflictView::showConflictOf(FileDocument *document)
{
    if (m_document)
        m_document->textDocument()->disconnect(&m_delay);
    const bool hasConflict = document && document->diskConflict() && *document->diskConflict();
    m_document = hasConflict ? document : nullptr;
    setVisible(hasConflict);
    const QString text = hasConflict ? (*document->diskConflict())->text() : QString();
    if (hasConflict)
        connect(document->textDocument(), &QTextDocument::contentsChanged, &m_delay,
                &Delay::restart);
    if (text != m_text->text()) {
        m_text->setPlainText(text);
        markDifferences(true);
    }
}

void ConflictView::markDifferences(bool scrolls)
{
    constexpr qsizetype maxMarked = 500;
    if (!m_document)
        return;
    const QString theirs = m_text->text();
    QList<QTextEdit::ExtraSelection> marks;
    for (const Difference &difference :
         differingLines(m_document->text(), theirs).mid(0, maxMarked)) {
        QTextEdit::ExtraSelection &mark =
            marks.emplace_back(QTextEdit::ExtraSelection{m_text->textCursor()});
        mark.cursor.setPosition(int(difference.after.start));
        mark.cursor.setPosition(int(difference.after.end()), QTextCursor::KeepAnchor);
        // Where only the draft has lines, the line after them is marked.
        mark.format.setBackground(difference.after.length > 0 ? colors().warningSoft
                                                              : colors().hover);
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    m_text->setExtraSelections(marks);
    if (scrolls && !marks.isEmpty()) {
        QTextCursor first = marks.first().cursor;
        first.setPosition(first.selectionStart());
        m_text->setTextCursor(first);
        QTimer::singleShot(0, m_text, &QPlainTextEdit::centerCursor); // Once it has its size.
    }
}

} // namespace sw::ui
