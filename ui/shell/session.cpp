#include "ui/shell/session.h"

#include "ui/chat/chatpane.h"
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
constexpr auto conversationKey = "window/conversation";
constexpr auto channelKey = "window/channel";
constexpr QSize roomForFrame(16, 48);
const QStringList paneToggles = {"showLibrary", "showPreview", "showChat"};
const QStringList tabBars = {"editorTabs", "pages"};

/// Waits for the first scan, because the chat knows a skill by the name that the library gives it.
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
    QSettings &settings = workbench.workspace().settings();
    settings.setValue(geometryKey, window.saveGeometry());
    for (const QSplitter *splitter : window.centralWidget()->findChildren<QSplitter *>())
        settings.setValue("window/" + splitter->objectName(), splitter->saveState());
    for (const QString &name : paneToggles)
        settings.setValue("window/" + name, window.findChild<QAction *>(name)->isChecked());
    for (const QString &name : tabBars)
        settings.setValue("window/" + name, window.findChild<QTabBar *>(name)->currentIndex());
    const SkillDocument *skill = workbench.skills().current();
    settings.setValue(skillKey, skill ? skill->path() : QString());
    settings.setValue(conversationKey, workbench.chat().conversationId());
    settings.setValue(channelKey, workbench.chat().conversation().channelId);
    std::ignore = commitSettings(settings); // That is no reason to keep the window open.
    window.findChild<ChatPane *>()->storeUnsent();
}

void restoreSession(QMainWindow &window, Workbench &workbench)
{
    const QSettings &settings = workbench.workspace().settings();
    if (!window.restoreGeometry(settings.value(geometryKey).toByteArray()))
        window.resize(QSize(1440, 860).boundedTo(window.screen()->availableSize() - roomForFrame));
    for (QSplitter *splitter : window.centralWidget()->findChildren<QSplitter *>())
        splitter->restoreState(settings.value("window/" + splitter->objectName()).toByteArray());
    for (const QString &name : paneToggles)
        window.findChild<QAction *>(name)->setChecked(
            settings.value("window/" + name, true).toBool());
    for (const QString &name : tabBars)
        window.findChild<QTabBar *>(name)->setCurrentIndex(
            settings.value("window/" + name).toInt());

    window.findChild<ChatPane *>()->restore(settings.value(conversationKey).toLongLong(),
                                            settings.value(channelKey).toLongLong());
    QObject::connect(
        &workbench.workspace().library(), &Library::scanFinished, &workbench,
        [&workbench, path = settings.value(skillKey).toString()] { reopenSkill(workbench, path); },
        Qt::SingleShotConnection);
}

} // namespace sw::ui
