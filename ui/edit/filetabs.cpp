#include "ui/edit/filetabs.h"

#include "core/base/files.h"
#include "core/base/folderlisting.h"
#include "core/library/library.h"
#include "core/services/services.h"
#include "ui/widgets/controls.h"
#include "ui/workbench/openskills.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QSettings>

namespace sw::ui {

namespace {

constexpr auto tabFilesKey = "window/tabFiles";
constexpr auto tabSkillsKey = "window/tabSkills";
constexpr auto openFileKey = "window/file";

} // namespace

FileTabs::FileTabs(Workbench &workbench)
    : m_skills(workbench.skills())
{
    named(withRole(this, "files"), "fileTabs", tr("Open files"));
    setExpanding(false);
    setMovable(true);
    setElideMode(Qt::ElideNone);
    connect(this, &QTabBar::tabMoved, this, [this](int from, int to) {
        Tab tab = std::move(m_tabs[from]);
        m_tabs.erase(m_tabs.begin() + from);
        m_tabs.insert(m_tabs.begin() + to, std::move(tab));
    });
    connect(this, &QTabBar::currentChanged, this, [this](int index) {
        if (index >= 0)
            m_skills.open(QString(m_tabs[index].skillPath), QString(m_tabs[index].path));
    });
    connect(this, &QTabBar::tabBarDoubleClicked, this, [this](int index) {
        if (index >= 0)
            m_tabs[index].isKept = true;
    });
    for (const auto signal : {&OpenSkills::currentChanged, &OpenSkills::currentFileChanged})
        connect(&m_skills, signal, this, &FileTabs::followOpenFile);
    connect(&m_skills, &OpenSkills::currentMoved, this, &FileTabs::followMove);
    connect(&m_skills.documents(), &DocumentManager::draftsChanged, this, &FileTabs::showTitles);
    for (const auto signal : {&Library::changed, &Library::filesChanged})
        connect(&workbench.services().library(), signal, this, &FileTabs::dropVanished);
}

/// A draft outlives its tab, and the window asks about it when it closes.
void FileTabs::closeTab(int index)
{
    if (index < 0)
        return;
    const bool wasCurrent = index == currentIndex();
    remove(index);
    if (m_tabs.empty())
        m_skills.open({});
    else if (wasCurrent)
        emit currentChanged(currentIndex());
    showTitles();
}

void FileTabs::step(int distance)
{
    if (count() > 0)
        setCurrentIndex((currentIndex() + count() + distance) % count());
}

void FileTabs::store(QSettings &settings) const
{
    QStringList files;
    QStringList skills;
    for (const Tab &tab : m_tabs) {
        files.append(tab.path);
        skills.append(tab.skillPath);
    }
    settings.setValue(tabFilesKey, files);
    settings.setValue(tabSkillsKey, skills);
    settings.setValue(openFileKey, files.value(currentIndex()));
}

void FileTabs::restore(const QSettings &settings)
{
    const QStringList files = settings.value(tabFilesKey).toStringList();
    const QStringList skills = settings.value(tabSkillsKey).toStringList();
    for (qsizetype i = 0; i < std::min(files.size(), skills.size()); ++i) {
        if (isPresent(files[i]) && isPresent(skills[i]) && indexOf(files[i]) < 0)
            add(count(), skills[i], files[i], files.size() > 1);
    }
    m_restoredFile = settings.value(openFileKey).toString();
    showTitles();
    updateGeometry(); // A hidden tab bar does not tell its layout of new tabs.
}

void FileTabs::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == Qt::MiddleButton)
        closeTab(tabAt(event->pos()));
    else
        QTabBar::mouseReleaseEvent(event);
}

void FileTabs::contextMenuEvent(QContextMenuEvent *event)
{
    const int index =
        event->reason() == QContextMenuEvent::Mouse ? tabAt(event->pos()) : currentIndex();
    if (index < 0)
        return;
    QMenu *menu = makePopupMenu(this);
    const QString path = m_tabs[index].path;
    menu->addAction(
        tr("Open to the Side"), this,
        [this, path, skillPath = m_tabs[index].skillPath] { emit sideRequested(path, skillPath); });
    menu->addAction(tr("Close"), this, [this, path] { closeTab(indexOf(path)); });
    menu->addAction(tr("Close the Others"), this, [this, path] {
        setCurrentIndex(indexOf(path));
        for (int other = count() - 1; other >= 0; --other) {
            if (m_tabs[other].path != path)
                closeTab(other);
        }
    });
    menu->popup(event->globalPos());
}

int FileTabs::indexOf(const QString &path) const
{
    const auto found = std::ranges::find(m_tabs, path, &Tab::path);
    return found == m_tabs.end() ? -1 : int(found - m_tabs.begin());
}

void FileTabs::add(int index, const QString &skillPath, const QString &path, bool isKept)
{
    const QSignalBlocker blocker(this);
    const QObject *view =
        m_tabs.insert(m_tabs.begin() + index, {skillPath, path, isKept})->view.get();
    insertTab(index, QString());
    QPushButton *close = withRole(makeIconButton("close", tr("Close"), "closeTab"), "tab");
    close->setFocusPolicy(Qt::NoFocus);
    close->setIconSize({12, 12});
    setTabButton(index, RightSide, close);
    connect(close, &QPushButton::clicked, this, [this, view] {
        closeTab(int(std::ranges::find(m_tabs, view, [](const Tab &tab) { return tab.view.get(); })
                     - m_tabs.begin()));
    });
}

void FileTabs::remove(int index)
{
    const QSignalBlocker blocker(this);
    m_skills.documents().release(m_tabs[index].view.get());
    m_tabs.erase(m_tabs.begin() + index);
    removeTab(index);
}

void FileTabs::followOpenFile()
{
    const FileDocument *file = m_skills.fileInView();
    m_skillPath = file ? m_skills.current()->path() : QString();
    if (!file) {
        dropVanished();
        return;
    }
    if (const int restored = indexOf(std::exchange(m_restoredFile, {}));
        restored >= 0 && m_tabs[restored].skillPath == file->path()
        && m_tabs[restored].path != file->path()) {
        m_skills.openFile(m_tabs[restored].path);
        return;
    }
    const bool isSkill = file == m_skills.current();
    if (const int own = indexOf(m_skillPath); own >= 0 && !isSkill)
        m_tabs[own].isKept = true;
    if (indexOf(file->path()) < 0) {
        const auto passing = std::ranges::find(m_tabs, false, &Tab::isKept);
        const bool replaces = isSkill && passing != m_tabs.end();
        const int index = replaces ? int(passing - m_tabs.begin()) : currentIndex() + 1;
        if (replaces)
            remove(index);
        add(index, m_skillPath, file->path(), !isSkill);
    }
    const int index = indexOf(file->path());
    m_skills.documents().open(m_tabs[index].view.get(), file->path(), m_skillPath);
    {
        const QSignalBlocker blocker(this);
        setCurrentIndex(index);
    }
    dropVanished();
}

void FileTabs::followMove()
{
    const QString now = m_skills.current()->path();
    for (Tab &tab : m_tabs) {
        if (tab.skillPath != m_skillPath)
            continue;
        m_skills.documents().release(tab.view.get());
        tab.path = tab.path == m_skillPath
                       ? now
                       : parentOf(now) + tab.path.mid(parentOf(m_skillPath).size());
        tab.skillPath = now;
    }
    followOpenFile();
}

void FileTabs::dropVanished()
{
    for (int index = count() - 1; index >= 0; --index) {
        const FileDocument *document = m_skills.documents().find(m_tabs[index].path);
        const bool isInUse =
            document && (document->isModified() || document == m_skills.fileInView());
        // While a skill is being moved, its tabs still have the old paths.
        const bool isMoving = m_tabs[index].skillPath == m_skillPath && !isPresent(m_skillPath);
        if (!isInUse && !isMoving && !isPresent(m_tabs[index].path))
            remove(index);
    }
    showTitles();
}

void FileTabs::showTitles()
{
    const bool hasOneSkill = std::ranges::all_of(
        m_tabs, [this](const Tab &tab) { return tab.skillPath == m_tabs.front().skillPath; });
    for (int index = 0; index < count(); ++index) {
        Tab &tab = m_tabs[index];
        const FileDocument *document = m_skills.documents().find(tab.path);
        const bool isDraft = document && document->isModified();
        tab.isKept = tab.isKept || isDraft;
        const QString name = lastComponentOf(tab.path);
        const auto hasName = [&](const Tab &other) { return lastComponentOf(other.path) == name; };
        QString title = name;
        if (!hasOneSkill && (name == "SKILL.md" || std::ranges::count_if(m_tabs, hasName) > 1))
            title = abridged(tab.skillPath.section(u'/', -2, -2), 24)
                    + (name == "SKILL.md" ? QString() : u'/' + name);
        if (const QString caption = plainCaption(isDraft ? "• " + title : title);
            caption != tabText(index))
            setTabText(index, caption);
        setTabToolTip(index, plainToolTip(tab.path));
    }
}

} // namespace sw::ui
