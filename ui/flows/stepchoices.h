#pragma once

#include "core/flow/flow.h"
#include "core/run/skillset.h"

class QWidget;

namespace sw::ui {

/// Offers the library's skills, and calls `picked` with a step that runs the chosen one.
void pickSkillStep(QWidget *anchor, const SkillSet &skills,
                   const std::function<void(const FlowStep &)> &picked);

/// Offers the scripts of the library's skills, and calls `picked` with a step that runs the chosen
/// one.
void pickScriptStep(QWidget *anchor, const SkillSet &skills,
                    const std::function<void(const FlowStep &)> &picked);

/// Offers `references`, and any typed field of their steps. Unless `none` is empty, it is the
/// caption of a choice for no reference.
void pickReference(QWidget *anchor, const QStringList &references, const QString &none,
                   const std::function<void(const QString &)> &picked);

} // namespace sw::ui
