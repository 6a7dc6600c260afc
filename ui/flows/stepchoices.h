#pragma once

#include "core/flow/flow.h"
#include "core/run/skillset.h"

class QWidget;

namespace sw::ui {

/// Offers the library's skills, and passes on a step with the one chosen.
void pickSkillStep(QWidget *anchor, const SkillSet &skills,
                   const std::function<void(const FlowStep &)> &picked);

/// Likewise, for the scripts of its skills.
void pickScriptStep(QWidget *anchor, const SkillSet &skills,
                    const std::function<void(const FlowStep &)> &picked);

/// Offers `references`, and whatever field of their steps is typed. `none` is the caption of an
/// empty choice, if there is to be one.
void pickReference(QWidget *anchor, const QStringList &references, const QString &none,
                   const std::function<void(const QString &)> &picked);

} // namespace sw::ui
