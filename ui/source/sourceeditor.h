#pragma once

#include "ui/documents/skilldocument.h"
#include "ui/source/annotationlayer.h"
#include "ui/source/editor.h"
#include "ui/widgets/textedit.h"

#include <QPointer>

namespace sw::ui {

class CompletionList;

/// A text editor with line numbers. For a skill it adds highlighting, completion and problem marks.
class SourceEditor final : public TextEdit, public Editor
{
    Q_OBJECT

public:
    SourceEditor();

    QWidget *widget() override { return this; }
    void showFile(FileDocument *file) override;
    FileDocument *file() const override { return m_file; }
    bool takesEdits() const override { return !isReadOnly(); }
    void setTakesEdits(bool takes) override;
    QTextCursor caret() const override { return textCursor(); }
    void setCaret(const QTextCursor &cursor) override { setTextCursor(cursor); }
    int firstVisibleLine() const override;
    void goToLine(int line) override;
    void setZoom(qreal factor) override;
    void markProblems(const Findings &findings) override;
    void markMatches(const QList<TextRange> &matches) override;

    /// Lists what may follow the cursor, even if nothing of it is typed yet.
    void complete();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void inputMethodEvent(QInputMethodEvent *event) override;

private:
    SkillDocument *skill() const { return qobject_cast<SkillDocument *>(m_file); }
    void offerCompletions(bool isAsked);
    QList<QTextEdit::ExtraSelection> marks(const QList<TextRange> &ranges,
                                           const QTextCharFormat &format) const;
    void showParse();
    void fitGutter();
    void paintGutter();
    void shiftLines(bool outward);

    QWidget *m_gutter;
    AnnotationLayer *m_annotations = new AnnotationLayer(viewport());
    QFont m_font;
    QTextDocument *m_blank;
    CompletionList *m_completions;
    QPointer<FileDocument> m_file;
    QHash<int, Severity> m_severities; ///< By line.
    QList<QTextEdit::ExtraSelection> m_problemMarks;
    QList<QTextEdit::ExtraSelection> m_matchMarks;
};

} // namespace sw::ui
