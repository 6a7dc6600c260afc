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

/// For the window, in the theme in force. Not for the application, under whose sheet each new
/// parent restyles all below it, which doubles the time that building any widget takes.
QString themeStyleSheet();

/// The colours of the theme in force. A widget that keeps them should ask again on a StyleChange.
const Colors &colors();

QFont codeFont();
QFont smallFont();

/// An icon from resources/icons. Their colours suit both themes.
QIcon icon(const QString &name);

} // namespace sw::ui
