#pragma once

#include "core/skill/skill.h"

#include <QDialog>

namespace sw {
class Services;
}

namespace sw::ui {

/// Builds a skill's virtual environment and shows the progress. Closing the dialog stops the build.
class EnvironmentDialog final : public QDialog
{
    Q_OBJECT

public:
    /// `package`, if given, is installed too and remembered for the skill.
    EnvironmentDialog(Services &services, const SkillInfo &skill, QWidget *parent,
                      const QString &package = {});

signals:
    void built();
};

} // namespace sw::ui
