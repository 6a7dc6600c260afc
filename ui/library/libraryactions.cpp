#include "ui/library/libraryactions.h"

#include "core/library/library.h"
#include "core/library/skillfiles.h"
#include "core/lint/clients.h"
#include "core/services/services.h"
#include "core/skill/skillname.h"
#include "ui/documents/skilldocument.h"
#include "ui/library/placechooser.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/namedialog.h"
#include "ui/widgets/quickpicker.h"
#include "ui/widgets/textedit.h"
#include "ui/workbench/openskills.h"

#include <QComboBox>
#include <QDesktopServices>

namespace sw::ui {

LibraryActions::LibraryActions(Workbench &workbench, QWidget *window)
    : QObject(window)
    , create(makeAction(this, tr("&New Skill…"), "newSkill", QKeySequence::New,
                        [this] { askForNewSkill(); }))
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
    , addClientFolder(makeAction(this, tr("Add a &Client's Folder…"), "addClientFolder", {},
                                 [this] { pickClientFolder(); }))
    , removeFolder(makeAction(this, tr("Re&move Folder from Library…"), "removeFolder", {},
                              [this] { pickSourceToRemove(); }))
    , refresh(makeAction(this, tr("Re&fresh Library"), "refreshLibrary", Qt::Key_F5,
                         [this] {
                             m_skills.followDisk();
                             m_library.rescan();
                         }))
    , duplicate(makeAction(this, tr("&Duplicate…"), "duplicateSkill", tr("Ctrl+D"),
                           [this] { askToDuplicate(); }))
    , rename(makeAction(this, tr("&Rename…"), "renameSkill", Qt::Key_F2,
                        [this] {
                            askName(tr("Rename Skill"), tr("Rename"),
                                    m_skills.current()->skill().name,
                                    std::bind_front(&OpenSkills::rename, &m_skills));
                        }))
    , move(makeAction(this, tr("&Move to Another Folder…"), "moveSkill", {},
                      [this] { askToMove(); }))
    , convert(makeAction(this, tr("&Convert to Standard"), "convertSkill", {},
                         [this] { convertToStandard(); }))
    , trash(makeAction(this, tr("Move to &Trash…"), "trashSkill", {}, [this] { confirmTrash(); }))
    , reveal(makeAction(this, tr("Show in &File Manager"), "revealSkill", {},
                        [this] {
                            const QString folder = QFileInfo(m_skills.current()->path()).path();
                            if (!QDesktopServices::openUrl(QUrl::fromLocalFile(folder)))
                                emit failed(
                                    tr("No file manager could be started for %1.").arg(folder));
                        }))
    , m_workbench(workbench)
    , m_skills(workbench.skills())
    , m_library(workbench.services().library())
    , m_window(window)
{
    connect(&workbench, &Workbench::skillRequestedFrom, this, &LibraryActions::askForNewSkill);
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

QDialog *LibraryActions::askName(const QString &title, const QString &action, const QString &name,
                                 const std::function<Result<>(const QString &)> &operation,
                                 QWidget *more)
{
    const QString hint = tr("Lower case, with hyphens between words: release-notes, or 周报助手. "
                            "Some clients take only ASCII.");
    return openDialog(new NameDialog(m_window, {title, action, hint, name, more}, operation));
}

void LibraryActions::askNameAndPlace(
    const QString &title, const QString &action, const QString &name,
    const std::function<Result<>(const QString &, const QString &)> &operation, QWidget *more)
{
    auto *place = new PlaceChooser(m_workbench);
    QBoxLayout *rows = column({place->withCaption()});
    if (more)
        rows->addWidget(more);
    const auto make = [=](const QString &typed) {
        return place->use(std::bind_front(operation, typed));
    };
    connect(askName(title, action, name, make, makeFrame("bare", rows)), &QDialog::accepted, this,
            &LibraryActions::created);
}

void LibraryActions::askForNewSkill(const QString &material)
{
    const QList<SkillTemplate> templates = skillTemplates();
    auto *choice = named(new QComboBox, "skillTemplate", tr("Start from"));
    QLabel *summary = makeLabel({}, "hint");
    connect(choice, &QComboBox::currentIndexChanged, summary,
            [=](int index) { summary->setText(templates[index].summary); });
    for (const SkillTemplate &each : templates)
        choice->addItem(each.title);
    auto *idea = named(new GrowingTextEdit(2, 6), "skillIdea", tr("Idea"));
    idea->setPlaceholderText(tr("Say what it should do, and the assistant drafts it"));
    connect(idea, &QPlainTextEdit::textChanged, choice,
            [=] { choice->setEnabled(idea->text().trimmed().isEmpty()); });
    if (!material.isEmpty())
        idea->setPlainText(tr("Do what went well in this conversation, for any such request."));
    const auto make = [=, this](const QString &name, const QString &folder) {
        const QString typed = idea->text().trimmed();
        return m_skills
            .create(typed.isEmpty() ? templates[choice->currentIndex()] : emptySkillTemplate(),
                    name, folder)
            .map([&] {
                if (!typed.isEmpty())
                    emit m_workbench.assistantRequested(
                        tr("Write this skill, with its cases: %1").arg(typed), material);
            });
    };
    askNameAndPlace(
        tr("New Skill"), tr("Create"), {}, make,
        makeFrame("bare", column({makeLabel(tr("From an idea"), "strong"), idea,
                                  makeLabel(tr("Or start from"), "strong"), choice, summary})));
}

void LibraryActions::askToDuplicate()
{
    askNameAndPlace(tr("Duplicate Skill"), tr("Duplicate"),
                    suggestSkillName(m_skills.current()->skill().name + "-copy"),
                    std::bind_front(&OpenSkills::duplicate, &m_skills));
}

void LibraryActions::askToMove()
{
    PlaceChooser::ask(m_workbench, m_window, tr("Move “%1”").arg(m_skills.current()->skill().name),
                      std::bind_front(&OpenSkills::move, &m_skills));
}

void LibraryActions::convertToStandard()
{
    const Skill skill = m_skills.current()->skillNow();
    if (skill.form == SkillForm::Loose) {
        askNameAndPlace(
            tr("Convert to Standard"), tr("Convert"), standardName(skill),
            std::bind_front(&OpenSkills::convertToFolder, &m_skills),
            makeLabel(tr("A standard skill needs a folder of its own. This file stays as it is.")));
    } else if (const Result<> converted = m_skills.convertInPlace(); converted) {
        emit created();
    } else {
        emit failed(converted.error().message);
    }
}

void LibraryActions::pickClientFolder()
{
    QList<QuickPicker::Item> items;
    for (const ClientFolder &folder : m_library.unreadClientFolders())
        items.append({folder.title, folder.path, {}, [this, folder] { openPath(folder.path); }});
    if (items.isEmpty())
        emit failed(
            tr("No client on this computer has skills that the library does not read already."));
    else
        QuickPicker::open(m_window, tr("Choose a client's folder to add"), items);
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
    QStringList users;
    for (const CatalogEntry *user : m_library.catalog().usersOf(entry.skill.name).mid(0, 10))
        users.append(user->skill.name);
    if (!users.isEmpty() && entry.shadowedBy.isEmpty())
        detail += "\n\n" + tr("These skills use it: %1.").arg(users.join(", "));
    if (m_skills.documents().hasDraft(entry.skill.path))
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
    else if (!QDir(folder).isEmpty())
        emit failed(tr("%1 holds no skill that the library does not already have.").arg(folder));
}

void LibraryActions::updateEnabled()
{
    const SkillDocument *document = m_skills.current();
    const bool isWritable = document && !m_skills.currentEntry().isBundled();
    duplicate->setEnabled(document && document->isEditable());
    rename->setEnabled(isWritable && document->isEditable());
    convert->setEnabled(document && document->isEditable()
                        && document->skill().form != SkillForm::Standard);
    trash->setEnabled(isWritable);
    move->setEnabled(isWritable);
    reveal->setEnabled(document);
}

} // namespace sw::ui
