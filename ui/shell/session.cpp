#include "ui/shell/session.h"

#include "core/base/log.h"
#include "core/library/library.h"
#include "core/services/services.h"
#include "ui/workbench/openskills.h"
#include "ui/workbench/page.h"
#include "ui/workbench/workbench.h"

#include <QAction>
#include <QMainWindow>
#include <QScreen>
#include <QSplitter>
#include <QTabBar>

namespace sw::ui {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto skillKey = "window/skill";

constexpr QSize roomForFrame(16, 48);
const QStringList paneToggles = {"showLibrary", "showPreview", "showChat"};
const QStringList keptTabs = {"previewTabs", "routingTabs", "diffTabs", "pages"};

QString keyOf(const QObject *part)
{
    return "window/" + part->objectName();
}

void restoreLayout(const QWidget &part, const QSettings &settings)
{
    for (QSplitter *splitter : part.findChildren<QSplitter *>())
        splitter->restoreState(settings.value(keyOf(splitter)).toByteArray());
    for (QTabBar *tabs : part.findChildren<QTabBar *>()) {
        if (keptTabs.contains(tabs->objectName()))
            tabs->setCurrentIndex(settings.value(keyOf(tabs)).toInt());
    }
}

/// Call it after the first scan, because the chat refers to a skill by its name in the library.
void reopenSkill(Workbench &workbench, const QString &skillPath)
{
    const QList<CatalogEntry> &entries = workbench.catalog().entries();
    if (workbench.skills().current() || entries.isEmpty())
        return;
    const auto firstAvailable = std::ranges::find_if(entries, &CatalogEntry::isAvailable);
    if (workbench.catalog().entryAt(skillPath))
        workbench.skills().open(skillPath);
    else if (firstAvailable != entries.end())
        workbench.skills().open(firstAvailable->skill.path);
}

} // namespace

void storeSession(const QMainWindow &window, Workbench &workbench)
{
    QSettings &settings = workbench.services().settings();
    settings.setValue(geometryKey, window.saveGeometry());
    for (const QSplitter *splitter : window.centralWidget()->findChildren<QSplitter *>())
        settings.setValue(keyOf(splitter), splitter->saveState());
    for (const QString &name : paneToggles)
        settings.setValue("window/" + name, window.findChild<QAction *>(name)->isChecked());
    for (const QTabBar *tabs : window.findChildren<QTabBar *>()) {
        if (keptTabs.contains(tabs->objectName()))
            settings.setValue(keyOf(tabs), tabs->currentIndex());
    }
    for (const Page *page : window.findChildren<Page *>())
        page->storeWork(settings);

    const SkillDocument *skill = workbench.skills().current();
    settings.setValue(skillKey, skill ? skill->path() : QString());
    // A failure here is no reason to keep the window open.
    logIfFailed(lcApp, "store the window's state", commitSettings(settings));
}

void restoreSession(QMainWindow &window, Workbench &workbench)
{
    const QSettings &settings = workbench.services().settings();
    if (!window.restoreGeometry(settings.value(geometryKey).toByteArray()))
        window.resize(QSize(1440, 860).boundedTo(window.screen()->availableSize() - roomForFrame));
    for (const QString &name : paneToggles)
        window.findChild<QAction *>(name)->setChecked(
            settings.value("window/" + name, name != "showPreview").toBool());
    for (Page *page : window.findChildren<Page *>())
        page->restoreWork(settings);
    restoreLayout(window, settings);

    QObject::connect(
        &workbench.services().library(), &Library::scanFinished, &workbench,
        [&workbench, path = settings.value(skillKey).toString()] { reopenSkill(workbench, path); },
        Qt::SingleShotConnection);
}

void restorePage(Page &page, const QSettings &settings)
{
    page.restoreWork(settings);
    restoreLayout(page, settings);
}

} // namespace sw::ui
