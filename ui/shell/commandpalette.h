#pragma once

#include <functional>

class QMenuBar;
class QWidget;

namespace sw::ui {

class Workbench;

/// Offers every enabled command of the menus, and every skill.
void openCommandPalette(QWidget *anchor, const QMenuBar &menus, Workbench &workbench,
                        const std::function<void()> &revealEditor);

} // namespace sw::ui
