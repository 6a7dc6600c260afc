#pragma once

class QMainWindow;

/// What returns at the next start: the layout, the open skill, the conversation and unsent text.
namespace sw::ui {

class Workbench;

void storeSession(const QMainWindow &window, Workbench &workbench);
void restoreSession(QMainWindow &window, Workbench &workbench);

} // namespace sw::ui
