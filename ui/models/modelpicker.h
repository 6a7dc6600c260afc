#pragma once

#include "core/workspace/workspace.h"
#include "ui/widgets/dropdown.h"

namespace sw::ui {

/// How a Setup's provider and model read on a button or a chip.
QString modelLabel(const Providers &providers, const Setup &setup);

/// Chooses the provider and the model of a Setup.
class ModelPicker final : public Dropdown
{
    Q_OBJECT

public:
    explicit ModelPicker(Workspace &workspace);

    void showSetup(const Setup &setup);

signals:
    /// An empty `model` leaves the choice to the skill's hint and the provider's default.
    void picked(const QString &provider, const QString &model);

private:
    void openList();

    Workspace &m_workspace;
    Setup m_setup;
};

} // namespace sw::ui
