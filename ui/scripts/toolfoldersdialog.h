#pragma once

#include <QDialog>

class QListWidget;

namespace sw {
class Services;
}

namespace sw::ui {

class Notice;

/// Chooses which of the user's own folders of programs the sandbox can read.
class ToolFoldersDialog final : public QDialog
{
    Q_OBJECT

public:
    ToolFoldersDialog(Services &services, QWidget *parent);

private:
    void list(const QString &folder, Qt::CheckState state);
    void add(const QString &folder);
    void save();

    Services &m_services;
    QListWidget *m_folders;
    Notice *m_notice;
};

} // namespace sw::ui
