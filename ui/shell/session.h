#pragma once

class QMainWindow;
class QSettings;

/// Saves and restores the layout, the open skill and the work on each page across restarts.
namespace sw::ui {

class Page;
class Workbench;

void storeSession(const QMainWindow &window, Workbench &workbench);

/// Restores only the pages that exist already. Use restorePage() for those created later.
void restoreSession(QMainWindow &window, Workbench &workbench);

void restorePage(Page &page, const QSettings &settings);

} // namespace sw::ui
