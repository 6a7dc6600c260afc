#pragma once

#include "ui/documents/skilldocument.h"
#include "ui/widgets/textedit.h"

#include <QPointer>

namespace sw::ui {

class CompletionList;

/// A text editor with line numbers. For a skill it adds highlighting, completion and problem marks.
class SourceEditor final : public TextEdit
{
    Q_OBJECT

public:
    SourceEditor();

    /// Null shows nothing. Coming back to a draft restores its cursor.
    void showFile(FileDocument *file);
    void goToLine(int line);
    int firstVisibleLine() const;

    void markProblems(const Findings &findings);
    void markMatches(const QList<TextRange> &matches);

    /// Lists what may follow the cursor, even if nothing of it is typed yet.
    void complete();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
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
    QTextDocument *m_blank;
    CompletionList *m_completions;
    QPointer<FileDocument> m_file;
    QHash<int, Severity> m_severities; ///< By line.
    QList<QTextEdit::ExtraSelection> m_problemMarks;
    QList<QTextEdit::ExtraSelection> m_matchMarks;
};

} // namespace sw::ui
