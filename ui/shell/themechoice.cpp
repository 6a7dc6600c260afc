#include "ui/shell/themechoice.h"

#include "core/base/tr.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/theme.h"

#include <QActionGroup>
#include <QSettings>
#include <QWidget>

namespace sw::ui {
namespace {

constexpr auto themeKey = "window/theme";
const QStringList themeNames = {"system", "light", "dark"};

Theme storedTheme(const QSettings &settings)
{
    return Theme(std::max<qsizetype>(themeNames.indexOf(settings.value(themeKey).toString()), 0));
}

} // namespace

void applyStoredTheme(const QSettings &settings)
{
    applyTheme(storedTheme(settings));
}

QList<QAction *> makeThemeActions(QWidget *window, QSettings &settings)
{
    const QStringList captions = {Tr::tr("S&ystem Theme"), Tr::tr("Ligh&t Theme"),
                                  Tr::tr("&Dark Theme")};
    auto *group = new QActionGroup(window);
    for (int i = 0; i < captions.size(); ++i) {
        QAction *action = group->addAction(
            makeAction(group, captions[i], themeNames[i] + "Theme", {}, [window, &settings, i] {
                settings.setValue(themeKey, themeNames[i]);
                applyTheme(Theme(i));
                window->setStyleSheet(themeStyleSheet());
            }));
        action->setCheckable(true);
        action->setChecked(Theme(i) == storedTheme(settings));
    }
    return group->actions();
}

} // namespace sw::ui
