#pragma once

#include "core/lint/finding.h"
#include "ui/documents/filedocument.h"
#include "ui/workbench/workbench.h"

#include <QFrame>

class QStackedWidget;
class QTabBar;

namespace sw::ui {

class ElidedLabel;
class FilesPane;
class FindBar;
class FormPane;
class LibraryActions;
class Notice;
class ProblemList;
class ConflictView;
class SavePanel;
class SourceEditor;

/// The open skill as source, as a form and as a folder, above its problems.
class EditorPane final : public QFrame
{
    Q_OBJECT

public:
    EditorPane(Workbench &workbench, LibraryActions &library);
    ~EditorPane() override;

    SavePanel *const saving;

    const QList<QAction *> &editCommands() const { return m_editCommands; }
    const QList<QAction *> &tabCommands() const { return m_tabCommands; }
    QList<QAction *> fileCommands() const;
    void stopScript();

    /// Such as "Line 19 · about 180 tokens · UTF-8 · LF"; empty if no skill is open.
    QString statusText() const;

signals:
    void statusChanged();

    /// The source now has this line at its top.
    void scrolledTo(int line);

private:
    enum Tab { SourceTab, FormTab, FilesTab };

    void makeCommands();
    void connectParts();
    FileDocument *fileInView() const;
    FindBar *findBarInView();
    void showTab(int tab);
    void showLine(int line);
    void showSkill();
    void showFileInView();
    void showState();
    void pickFromOutline();
    void goToNextProblem();
    void fixProblemAtCursor();
    void applyFix(const Finding &finding);

    Workbench &m_workbench;
    OpenSkills &m_skills;
    QTabBar *m_tabs;
    ElidedLabel *m_title;
    QStackedWidget *m_views;
    SourceEditor *m_source;
    FindBar *m_findBar;
    FormPane *m_form;
    FilesPane *m_files;
    ConflictView *m_conflictView;
    Notice *m_statusNotice;
    Notice *m_fixNotice;
    ProblemList *m_problems;
    QWidget *m_remarks;
    QList<QAction *> m_editCommands;
    QList<QAction *> m_tabCommands;
    qsizetype m_tokens = 0;
};

} // namespace sw::ui
