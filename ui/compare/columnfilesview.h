#pragma once

#include "ui/compare/comparedfiles.h"

#include <QScrollArea>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace sw::ui {

class MarkdownView;

/// One column's place in each row of files, and below them its last answer.
class ColumnFilesView final : public QScrollArea
{
    Q_OBJECT

public:
    ColumnFilesView();

    /// Shows the first `mostRows`. Cheap if nothing has changed.
    void showFiles(ComparedFiles &files, qsizetype index, qsizetype mostRows);

    /// `hint` says why there is no answer, or why it is not whole.
    void showAnswer(const QString &markdown, const QString &hint);

    /// The frames whose heights must equal those of the other columns.
    QWidgetList frames() const { return m_frames + QWidgetList{m_answerFrame}; }

signals:
    void heightsChanged();
    void moreRequested();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *makeAlignedFrame(QLayout *content);
    void scrollToFile(const QString &target);

    QBoxLayout *m_rows;
    QPushButton *m_more;
    MarkdownView *m_answer;
    QLabel *m_hint;
    QWidget *m_answerFrame = nullptr;
    QWidgetList m_frames;
    QStringList m_names; ///< One for each of `m_frames`.
    QString m_markdown;
    int m_revision = -1;
};

} // namespace sw::ui
