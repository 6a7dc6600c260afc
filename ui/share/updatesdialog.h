#pragma once

#include "core/share/updating.h"
#include "ui/workbench/workbench.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QListWidget;
class QProgressBar;

namespace sw::ui {

class ChangesView;
class Notice;

/// Checks the sources of the installed skills, and shows what an update would change.
class UpdatesDialog final : public QDialog
{
    Q_OBJECT

public:
    UpdatesDialog(Workbench &workbench, QWidget *parent);

    void reject() override;

private:
    QComboBox *makeSchedule();
    void showUpdates(const QList<Update> &updates);
    void showSelected();
    void showChoice();
    void apply();

    Workbench &m_workbench;
    QList<Update> m_updates;
    QHash<QString, bool> m_takesTheirs; ///< By file, for the conflicts that the user has decided.
    bool m_isApplying = false;
    QProgressBar *m_progress;
    QListWidget *m_list;
    ChangesView *m_changes;
    Notice *m_notice;
    QPushButton *m_apply;
};

} // namespace sw::ui
