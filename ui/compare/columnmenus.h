#pragma once

#include "ui/workbench/workbench.h"

class QMenu;

namespace sw::ui {

/// The menus that add columns: one at a time, or a sweep over values or models.
class ColumnMenus final : public QObject
{
    Q_OBJECT

public:
    ColumnMenus(Workbench &workbench, QWidget *page);

    void offerColumns(QMenu &menu);
    void offerSweeps(QMenu &menu);
    void loadSetup();

signals:
    void columnChosen(const sw::Setup &setup);
    void sweepChosen(const QList<sw::Setup> &setups);
    void failed(const QString &message);

private:
    Setup withOpenSkill(bool usesDraft) const;
    void sweep(const Parameter &parameter);
    void askForModels();

    Workbench &m_workbench;
    QWidget *m_page;
};

} // namespace sw::ui
