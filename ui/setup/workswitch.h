#pragma once

#include "core/base/delay.h"
#include "core/run/setup.h"
#include "ui/workbench/workbench.h"

#include <QWidget>

namespace sw::ui {

class Chip;

/// Turns the work folder on or off, and chooses the project that it is a copy of.
class WorkSwitch final : public QWidget
{
    Q_OBJECT

public:
    /// `name` starts the object names of the chips.
    WorkSwitch(Workbench &workbench, const QString &name);

    /// Shows what the Setups share, and suggests the folder if one of their skills needs it.
    void showSetups(const QList<Setup> &setups);

signals:
    void chosen(const sw::WorkChoice &work);

private:
    void rebuild();
    void chooseProject();

    Workbench &m_workbench;
    const QString m_name;
    QList<Setup> m_setups;
    WorkChoice m_work;
    bool m_isSuggested = false;
    bool m_hasClient = false;
    Delay m_suggestion;
};

} // namespace sw::ui
