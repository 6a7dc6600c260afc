#pragma once

#include "ui/workbench/workbench.h"

#include <QFrame>

class QFileSystemModel;
class QLabel;
class QTreeView;

namespace sw::ui {

class Notice;

/// The open skill's files, below the library. Its selection is the file in the editor.
class FileTree final : public QFrame
{
    Q_OBJECT

public:
    FileTree(Workbench &workbench, QAction *convert);

    /// The actions that add a file. Those on the selected file are only in this pane.
    QList<QAction *> commands() const { return {m_create, m_import}; }

signals:
    /// The user wants to see the open file, or to type in it.
    void fileChosen(bool takesFocus);
    void sideRequested(const QString &path);

private:
    void makeModel();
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
    QAction *m_side;
    QAction *m_link;
    QAction *m_rename;
    QAction *m_trash;
    QFileSystemModel *m_model = nullptr; ///< Made once a skill is open, as it starts a thread.
    QTreeView *m_tree;
    Notice *m_notice;
    QWidget *m_loose;
    bool m_isFollowing = false;
};

} // namespace sw::ui
