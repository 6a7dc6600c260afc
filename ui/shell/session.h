#pragma once

class QMainWindow;

/// What returns at the next start: the window's layout, the open skill and the conversation.
namespace sw::ui {

class Workbench;

void storeSession(const QMainWindow &window, Workbench &workbench);
void restoreSession(QMainWindow &window, Workbench &workbench);

} // namespace sw::ui
