#pragma once

#include "core/skill/skill.h"

#include <QDialog>

namespace sw {
class Services;
}

namespace sw::ui {

/// Makes a skill's virtual environment, and shows how that goes. Closing it stops it.
class EnvironmentDialog final : public QDialog
{
    Q_OBJECT

public:
    EnvironmentDialog(Services &services, const SkillInfo &skill, QWidget *parent);
};

} // namespace sw::ui
