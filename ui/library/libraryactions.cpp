#include "ui/library/libraryactions.h"

#include "core/library/skillfiles.h"
#include "core/skill/skilledits.h"
#include "ui/library/namedialog.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/quickpicker.h"

#include <QDesktopServices>

namespace sw::ui {

LibraryActions::LibraryActions(Workbench &workbench, QWidget *window)
    : QObject(window)
    , create(
          makeAction(this, tr("&New Skill…"), "newSkill", QKeySequence::New,
                     [this] { askName(tr("New Skill"), tr("Create"), {}, &OpenSkills::create); }))
    , openFile(makeAction(this, tr("&Open Skill…"), "openSkill", QKeySequence::Open,
                          [this] {
                              chooseFile(m_window, tr("Open a Skill"),
                                         tr("Skills (*.md *.yaml *.yml);;All files (*)"),
                                         std::bind_front(&LibraryActions::openPath, this));
                          }))
    , addFolder(makeAction(this, tr("&Add Folder to Library…"), "addFolder", tr("Ctrl+Shift+O"),
                           [this] {
                               chooseFile(m_window, tr("Add a Folder of Skills"), {},
                                          std::bind_front(&LibraryActions::openPath, this),
                                          QFileDialog::Directory);
                           }))
    , removeFolder(makeAction(this, tr("Re&move Folder from Library…"), "removeFolder", {},
                              [this] { pickSourceToRemove(); }))
    , refresh(makeAction(this, tr("Re&fresh Library"), "refreshLibrary", Qt::Key_F5,
                         [this] {
                             m_skills.reloadIfChanged();
                             m_library.rescan();
                         }))
    , duplicate(makeAction(this, tr("&Duplicate…"), "duplicateSkill", tr("Ctrl+D"),
                           [this] {
                               askName(tr("Duplicate Skill"), tr("Duplicate"),
                                       suggestSkillName(m_skills.current()->skill().name + "-copy"),
                                       &OpenSkills::duplicate);
                           }))
    , rename(makeAction(this, tr("&Rename…"), "renameSkill", Qt::Key_F2,
                        [this] {
                            askName(tr("Rename Skill"), tr("Rename"),
                                    m_skills.current()->skill().name, &OpenSkills::rename);
                        }))
    , trash(makeAction(this, tr("Move to &Trash…"), "trashSkill", {}, [this] { confirmTrash(); }))
    , reveal(makeAction(this, tr("Show in &File Manager"), "revealSkill", {},
                        [this] {
                            const QString folder = QFileInfo(m_skills.current()->path()).path();
                            if (!QDesktopServices::openUrl(QUrl::fromLocalFile(folder)))
                                emit failed(
                                    tr("No file manager could be started for %1.").arg(folder));
                        }))
    , m_skills(workbench.skills())
    , m_library(workbench.workspace().library())
    , m_window(window)
{
    connect(&m_library, &Library::scanFinished, this, [this] {
        openScannedFolder();
        for (const QString &file : std::exchange(m_filesToOpen, {}))
            openPath(file);
    });
    connect(&m_skills, &OpenSkills::currentChanged, this, &LibraryActions::updateEnabled);
    connect(&m_skills, &OpenSkills::currentParsed, this, &LibraryActions::updateEnabled);
    updateEnabled();
}

void LibraryActions::openPath(const QString &path)
{
    const QFileInfo target(
        m_library.catalog().listedPath(QDir::cleanPath(QFileInfo(path).absoluteFilePath())));
    // Only a finished scan can tell whether the library has this file already.
    if (target.isFile() && m_library.isScanning()) {
        m_filesToOpen.append(target.filePath());
        return;
    }
    if (!m_library.catalog().entryAt(target.filePath())) {
        if (const Result<> added = m_library.addSource(target.filePath()); !added)
            emit failed(added.error().message);
    }
    if (target.isDir())
        m_folderToOpen = target.filePath();
    else if (target.exists())
        m_skills.open(target.filePath());
}

void LibraryActions::removeSource(const QString &path)
{
    if (m_skills.current() && !m_skills.current()->isModified()
        && m_skills.currentEntry().source.path == path)
        m_skills.open({});
    if (const Result<> removed = m_library.removeSource(path); !removed)
        emit failed(removed.error().message);
}

void LibraryActions::askName(const QString &title, const QString &action, const QString &name,
                             Result<> (OpenSkills::*operation)(const QString &))
{
    auto *dialog =
        new NameDialog(m_window, title, action, name, std::bind_front(operation, &m_skills));
    if (operation != &OpenSkills::rename)
        connect(dialog, &QDialog::accepted, this, &LibraryActions::created);
    openDialog(dialog);
}

void LibraryActions::pickSourceToRemove()
{
    QList<QuickPicker::Item> items;
    for (const LibrarySource &source : m_library.sources()) {
        if (source.kind == LibrarySource::Kind::Added)
            items.append(
                {source.label(), source.path, {}, [this, source] { removeSource(source.path); }});
    }
    QuickPicker::open(m_window, tr("Choose a folder to leave out. Its files stay."), items);
}

void LibraryActions::confirmTrash()
{
    const CatalogEntry entry = m_skills.currentEntry();
    QString detail = pathOwnedBy(entry);
    if (m_skills.current()->isModified())
        detail += "\n\n" + tr("Its unsaved changes will be lost.");
    confirm(m_window, tr("Move “%1” to the trash?").arg(entry.skill.name), detail,
            tr("Move to Trash"), [this, entry] {
                // A scan that ended meanwhile may have opened another skill.
                m_skills.open(entry.skill.path);
                if (const Result<> trashed = m_skills.trash(); !trashed)
                    emit failed(trashed.error().message);
            });
}

void LibraryActions::openScannedFolder()
{
    const QString folder = std::exchange(m_folderToOpen, {});
    if (folder.isEmpty())
        return;
    const QList<CatalogEntry> &entries = m_library.catalog().entries();
    const auto first = std::ranges::find_if(entries, [&](const CatalogEntry &entry) {
        return entry.skill.path.startsWith(folder + u'/');
    });
    if (first != entries.end())
        m_skills.open(first->skill.path);
    else
        emit failed(tr("%1 holds no skill that the library does not already have.").arg(folder));
}

void LibraryActions::updateEnabled()
{
    const SkillDocument *document = m_skills.current();
    const bool isUsers = document && !m_skills.currentEntry().isBundled();
    duplicate->setEnabled(document && document->isEditable());
    rename->setEnabled(isUsers && document->isEditable());
    trash->setEnabled(isUsers);
    reveal->setEnabled(document);
}

} // namespace sw::ui
