#pragma once

#include "ui/widgets/notice.h"
#include "ui/workbench/workbench.h"

namespace sw::ui {

/// What the user should know of the open skill that its text does not say: that it cannot be
/// edited, is shadowed or bundled, or lacks something that it needs.
void showStanding(Notice &notice, Workbench &workbench);

} // namespace sw::ui
