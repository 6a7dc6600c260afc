#pragma once

class QLocale;
class QObject;

namespace sw::ui {

/// Translates the interface into the locale's first language, for as long as `owner` lives.
void installTranslations(const QLocale &locale, QObject *owner);

} // namespace sw::ui
