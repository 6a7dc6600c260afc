#pragma once

#include <QAction>

class QSettings;
class QWidget;

namespace sw::ui {

/// Call it before building the window, because widget sizes depend on the theme.
void applyStoredTheme(const QSettings &settings);

QList<QAction *> makeThemeActions(QWidget *window, QSettings &settings);

} // namespace sw::ui
