#pragma once

#include "core/lint/finding.h"
#include "ui/documents/filedocument.h"
#include "ui/workbench/workbench.h"

#include <QFrame>

class QSettings;
class QStackedWidget;
class QTabBar;

namespace sw::ui {

class ConflictView;
class DocumentView;
class EditorSplit;
class FileTabs;
class FormPane;
class FormatCommands;
class LibraryActions;
class Notice;
class OutlinePane;
class ProblemList;
class SavePanel;
class ScriptPanel;
class SearchPane;

/// The open files in their tabs, each formatted or as source, the skill also as a form, above its
/// problems.
class EditorPane final : public QFrame
{
    Q_OBJECT

public:
    /// `previewButton` goes beside Save.
    EditorPane(Workbench &workbench, LibraryActions &library, QWidget *previewButton);

    SavePanel *const saving;

    const QList<QAction *> &editCommands() const { return m_editCommands; }
    const QList<QAction *> &modeCommands() const { return m_modeCommands; }
    const QList<QAction *> &tabCommands() const { return m_tabCommands; }
    QList<QAction *> viewCommands() const;
    QList<QAction *> formatCommands() const;
    QList<QAction *> scriptCommands() const;
    void stopScript();

    /// Leaves the form, so that the open file's text is in view.
    void showText();
    void openToTheSide(const QString &path, const QString &skillPath);
    /// The name of the file in view, and the text that is selected in it.
    std::pair<QString, QString> selection() const;
    /// Asks for a name, and moves that part of the skill's own file there.
    void moveToReference(TextRange range);

    /// Such as "Line 19 · about 180 tokens · UTF-8 · LF"; empty if no skill is open.
    QString statusText() const;
    void store(QSettings &settings) const;
    void restore(const QSettings &settings);

signals:
    void statusChanged();
    /// The editor now has this line at its top.
    void scrolledTo(int line);
    void valuesRequested();
    /// In the skill's own file. The receiver may add to the menu.
    void contextMenuOpening(QMenu &menu, qsizetype position);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    enum Mode { VisualMode, SourceMode, FormMode };

    void makeCommands();
    void layOut(QWidget *previewButton);
    void connectParts();
    bool showsForm() const;
    void setMode(Mode mode);
    void showFile();
    void followActiveView();
    void showState();
    void markProblems();
    void showLine(int line);
    void pickFromOutline();
    int caretLine() const;
    void goToNextProblem();
    void fixProblemAtCursor();
    void applyFix(const Finding &finding);

    Workbench &m_workbench;
    OpenSkills &m_skills;
    Mode m_textMode = VisualMode; ///< What the form gives way to.
    bool m_prefersForm = false;
    FileTabs *m_files;
    QTabBar *m_modes;
    EditorSplit *m_split;
    FormatCommands *m_format;
    QWidget *m_formatBar;
    OutlinePane *m_outline;
    FormPane *m_form;
    QStackedWidget *m_views;
    ScriptPanel *m_script;
    SearchPane *m_search;
    ConflictView *m_conflictView;
    Notice *m_statusNotice;
    Notice *m_fixNotice;
    ProblemList *m_problems;
    QWidget *m_remarks;
    QList<QAction *> m_editCommands;
    QList<QAction *> m_modeCommands;
    QList<QAction *> m_tabCommands;
    QAction *m_showOutline = nullptr;
    qsizetype m_tokens = 0;
};

} // namespace sw::ui
