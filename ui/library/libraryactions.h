#pragma once

#include "core/library/library.h"
#include "ui/workbench/workbench.h"

#include <QAction>

class QDialog;

namespace sw::ui {

/// The actions that add, open, copy and remove skills, with their dialogs.
class LibraryActions final : public QObject
{
    Q_OBJECT

public:
    LibraryActions(Workbench &workbench, QWidget *window);

    QAction *const create;
    QAction *const openFile;
    QAction *const addFolder;
    QAction *const addClientFolder;
    QAction *const removeFolder;
    QAction *const refresh;
    QAction *const duplicate;
    QAction *const rename;
    QAction *const move;
    QAction *const convert;
    QAction *const trash;
    QAction *const reveal;

    /// Opens a skill's file, or adds a folder to the library and opens its first skill.
    void openPath(const QString &path);
    void removeSource(const QString &path);

signals:
    void failed(const QString &message);

    /// The user made or converted a skill, and will want to edit it.
    void created();

private:
    QDialog *askName(const QString &title, const QString &action, const QString &name,
                     const std::function<Result<>(const QString &)> &operation,
                     QWidget *more = nullptr);
    void askNameAndPlace(
        const QString &title, const QString &action, const QString &name,
        const std::function<Result<>(const QString &name, const QString &folder)> &operation,
        QWidget *more = nullptr);
    /// With `material`, the assistant writes it from that.
    void askForNewSkill(const QString &material = {});
    void askToDuplicate();
    void askToMove();
    void convertToStandard();
    void pickClientFolder();
    void pickSourceToRemove();
    void confirmTrash();
    void openScannedFolder();
    void updateEnabled();

    Workbench &m_workbench;
    OpenSkills &m_skills;
    Library &m_library;
    QWidget *m_window;
    QString m_folderToOpen;
    QStringList m_filesToOpen;
};

} // namespace sw::ui
