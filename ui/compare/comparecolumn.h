#pragma once

#include "core/compare/comparisonsession.h"
#include "ui/workbench/workbench.h"

#include <QFrame>

class QLabel;
class QMenu;
class QPushButton;
class QScrollBar;
class QTabBar;

namespace sw::ui {

class ColumnFilesView;
class ComparedFiles;
class ElidedLabel;
class ThreadView;

/// What the columns show, in the order of the page's tabs.
enum class CompareTab { Files, Answers, Steps };

/// One Setup of a comparison, and its answers.
class CompareColumn final : public QFrame
{
    Q_OBJECT

public:
    CompareColumn(Workbench &workbench, ComparisonSession &session, int id);

    const int columnId;

    QString title() const;
    QScrollBar *scrollBar() const;

    /// The header and the footer, which the Files tab makes as high as those of the other columns.
    QWidgetList bars() const { return {m_header, m_footer}; }
    void resetBarHeights() const;

    /// Null until the Files tab is first shown.
    ColumnFilesView *filesView() const { return m_files; }

    /// Those of the chosen repeat. None while they would give a blind column away.
    QList<WrittenFile> shownFiles() const;

    struct Context
    {
        const SkillSet &skills;
        /// The column against which words are marked; it may be this one, or null.
        const ComparedSetup *reference;
        ComparedFiles &files;
        qsizetype mostFileRows;
        CompareTab tab;
    };

    void refresh(const Context &context);

signals:
    /// The user changed or removed this column.
    void edited();
    void duplicateRequested();
    void referenceRequested();
    void repeatChosen();
    void filesViewMade(sw::ui::ColumnFilesView *view);
    void failed(const QString &message);

private:
    const ComparedSetup &shown() const;
    void fillMenu(QMenu &menu);
    void showHeader(const SkillSet &skills, bool isReference);
    void showAnswers(const ComparedSetup *reference, bool withSteps);
    void showFiles(const Context &context);
    void showFooter(const ComparedSetup *reference, const ComparedFiles &files);
    void edit();
    void saveSetup();

    Workbench &m_workbench;
    ComparisonSession &m_session;
    ElidedLabel *m_title;
    QLayout *m_chips;
    QPushButton *m_edit;
    QPushButton *m_more;
    QPushButton *m_remove;
    QTabBar *m_repeats;
    QWidget *m_header = nullptr;
    QWidget *m_footer = nullptr;
    ThreadView *m_thread;
    ColumnFilesView *m_files = nullptr;
    QLabel *m_usage;
    QLabel *m_likeness;
    QPushButton *m_run;
    QPushButton *m_vote;
};

} // namespace sw::ui
