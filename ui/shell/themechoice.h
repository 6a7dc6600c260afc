#pragma once

#include <QAction>

class QSettings;
class QWidget;

namespace sw::ui {

/// Call it before the window is built, whose widgets measure themselves by the theme.
void applyStoredTheme(const QSettings &settings);

QList<QAction *> makeThemeActions(QWidget *window, QSettings &settings);

} // namespace sw::ui
