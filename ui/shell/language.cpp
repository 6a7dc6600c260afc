#include "ui/shell/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace sw::ui {

void installTranslations(const QLocale &locale, QObject *owner)
{
    // English has no file, so a list of languages would fall through to the user's second choice.
    const QLocale first(locale.uiLanguages().value(0));
    const auto install = [&](const QString &name, const QString &folder) {
        auto *translator = new QTranslator(owner);
        return translator->load(first, name, "_", folder)
               && QCoreApplication::installTranslator(translator);
    };
    // Translate Qt's own buttons only if our translation loaded, so that no dialog mixes languages.
    if (install("skillwright", ":/translations"))
        install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace sw::ui
