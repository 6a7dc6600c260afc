#pragma once

#include "ui/widgets/dropdown.h"
#include "ui/workbench/workbench.h"

namespace sw::ui {

/// A Setup's provider and model, as the caption of a button or a chip.
QString modelLabel(Workbench &workbench, const Setup &setup);

/// Chooses the provider and the model of a Setup.
class ModelPicker final : public Dropdown
{
    Q_OBJECT

public:
    explicit ModelPicker(Workbench &workbench);

    void showSetup(const Setup &setup);

signals:
    /// An empty `model` leaves the choice to the skill's hint and the provider's default.
    void picked(const QString &provider, const QString &model);

private:
    void openList();

    Workbench &m_workbench;
    Setup m_setup;
};

} // namespace sw::ui
