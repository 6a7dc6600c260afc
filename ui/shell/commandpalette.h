#pragma once

class QMenuBar;
class QWidget;

namespace sw::ui {

class Workbench;

/// Offers every enabled command of the menus, and every skill.
void openCommandPalette(QWidget *anchor, const QMenuBar &menus, Workbench &workbench);

} // namespace sw::ui
