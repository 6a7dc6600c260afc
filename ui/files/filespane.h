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

    /// Those that add a file, and those for scripts; the others act on what is chosen here.
    QList<QAction *> commands() const;
    void stopScript();

signals:
    /// The user needs this tab for what they asked.
    void needed();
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
    QFileSystemModel *m_model = nullptr; ///< Made when first shown, as it starts a thread.
    QTreeView *m_tree;
    ScriptPanel *m_script;
    Notice *m_notice;
    QStackedWidget *m_pages;
};

} // namespace sw::ui
