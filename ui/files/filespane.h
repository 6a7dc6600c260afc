#pragma once

#include "ui/workbench/openskills.h"

#include <QFrame>

class QFileSystemModel;
class QStackedWidget;
class QTreeView;

namespace sw::ui {

class FileView;
class Notice;

/// The files in the open skill's folder, and the one that is chosen.
class FilesPane final : public QFrame
{
    Q_OBJECT

public:
    FilesPane(OpenSkills &skills, QAction *convert);

    FileView *const view;

    /// Those that add a file; the others act on what is chosen here.
    QList<QAction *> commands() const { return {m_create, m_import}; }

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
    Notice *m_notice;
    QStackedWidget *m_pages;
};

} // namespace sw::ui
