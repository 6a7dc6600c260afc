#pragma once

class QMainWindow;
class QSettings;

/// What returns at the next start: the layout, the open skill, and the work on each page.
namespace sw::ui {

class Page;
class Workbench;

void storeSession(const QMainWindow &window, Workbench &workbench);

/// With the pages that the window has so far.
void restoreSession(QMainWindow &window, Workbench &workbench);

void restorePage(Page &page, const QSettings &settings);

} // namespace sw::ui
