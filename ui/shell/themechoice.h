#pragma once

#include <QAction>

class QSettings;

namespace sw::ui {

/// Call it before the window is built, whose widgets measure themselves by the theme.
void applyStoredTheme(const QSettings &settings);

QList<QAction *> makeThemeActions(QObject *owner, QSettings &settings);

} // namespace sw::ui
