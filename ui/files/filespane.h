#pragma once

#include "ui/workbench/workbench.h"

#include <QFrame>

class QFileSystemModel;
class QStackedWidget;
class QTreeView;

namespace sw::ui {

class FileView;
class Notice;
class ScriptPanel;

/// The files in the open skill's folder, and the one that is chosen.
class FilesPane final : public QFrame
{
    Q_OBJECT

public:
    FilesPane(Workbench &workbench, QAction *convert);

    FileView *const view;

    /// The actions that add a file or control scripts. Those on the selected file are only in this
    /// pane.
    QList<QAction *> commands() const;
    void stopScript();

signals:
    /// An action needs this tab to be visible.
    void showRequested();
    void sourceRequested();

protected:
    void showEvent(QShowEvent *event) override;

private:
    QString chosenPath() const;
    void showFolder();
    void showOpenFile();
    void updateEnabled();
    void open(const Result<QString> &path);
    void askForNewFile();
    void askForImport();
    void askToRename();
    void confirmTrash();
    void linkFromInstructions();

    OpenSkills &m_skills;
    QAction *m_create;
    QAction *m_import;
    QAction *m_link;
    QAction *m_rename;
    QAction *m_trash;
    QFileSystemModel *m_model = nullptr; ///< Created on first show, as it starts a thread.
    QTreeView *m_tree;
    ScriptPanel *m_script;
    Notice *m_notice;
    QStackedWidget *m_pages;
};

} // namespace sw::ui
