#pragma once

#include "ui/widgets/notice.h"
#include "ui/workbench/workbench.h"

namespace sw::ui {

/// Shows the open skill's status in `notice`: that it is read-only, shadowed or bundled, has unmet
/// requirements, or takes other skills' requests.
void showSkillStatus(Notice &notice, Workbench &workbench);

} // namespace sw::ui
