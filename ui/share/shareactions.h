#pragma once

#include "core/library/catalog.h"
#include "ui/workbench/workbench.h"

class QAction;

namespace sw::ui {

class Notice;

/// The actions of the Share menu: installing, updating, packing and delivering skills.
class ShareActions final : public QObject
{
    Q_OBJECT

public:
    ShareActions(Workbench &workbench, QWidget *window);

    /// Shows results and available updates, which belong to no page.
    Notice *const notice;

    /// In menu order. A null action is a separator.
    const QList<QAction *> &commands() const { return m_commands; }

    /// Offers to install from an archive or a folder.
    void installFile(const QString &path) { report(install(path)); }

    static bool isArchive(const QString &path);

private:
    void report(const Result<> &outcome, const QString &success = {});
    Result<> install(const QString &source);
    void askForAddress(bool addsCatalog);
    QStringList catalogs() const;
    Result<> storeCatalogs(const QStringList &addresses);
    void pickCatalog(bool removes);
    void checkForUpdates();
    void confirmUndo();
    void undo(const QString &skillPath);
    void askToPack();
    void pack(const CatalogEntry &entry, const QString &path, bool makesValid,
              const QStringList &included);

    Workbench &m_workbench;
    QWidget *m_window;
    QList<QAction *> m_commands;
};

} // namespace sw::ui
