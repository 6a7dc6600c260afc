#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

namespace sw::ui {

enum class Theme { System, Light, Dark };

struct Colors
{
    QColor window, sidebar, surface, hover, code, line, border;
    QColor text, muted, disabled;
    QColor accent, accentFill, accentSoft, selection, key;
    QColor success, successSoft, warning, warningSoft, error, errorSoft;
};

/// Sets the application's style and palette.
void applyTheme(Theme theme);

/// The current theme's style sheet. Set it on the window, not the application: with an application
/// sheet every reparenting restyles the whole subtree, which doubles the time to build a widget.
QString themeStyleSheet();

/// The current theme's colours. A widget that caches them should ask again on a StyleChange.
const Colors &colors();

QFont codeFont();
QFont smallFont();

/// An icon from resources/icons. Their colours suit both themes.
QIcon icon(const QString &name);

} // namespace sw::ui
