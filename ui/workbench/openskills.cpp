#include "ui/workbench/openskills.h"

#include "core/base/filelock.h"
#include "core/base/log.h"
#include "core/library/companions.h"
#include "core/library/filesearch.h"
#include "core/library/library.h"
#include "core/library/mentions.h"
#include "core/library/skillfiles.h"
#include "core/skill/skillname.h"
#include "core/skill/skillreader.h"
#include "core/skill/standardform.h"

namespace sw::ui {

OpenSkills::OpenSkills(Library &library, DocumentManager &documents)
    : m_library(library)
    , m_documents(documents)
{
    connect(&library, &Library::filesChanged, this, &OpenSkills::followDisk);
    // Until the library lists a skill, its reference is its path.
    connect(&library, &Library::scanFinished, this, [this] {
        for (const QString &path : std::exchange(m_unlistedPaths, {})) {
            if (const QString reference = m_library.catalog().referenceTo(path); reference != path)
                emit referenceChanged(path, reference);
        }
    });
}

CatalogEntry OpenSkills::currentEntry() const
{
    return m_current ? entryOf(*m_current) : CatalogEntry();
}

QString OpenSkills::currentReference() const
{
    return m_current ? m_library.catalog().referenceTo(m_current->path()) : QString();
}

Result<> OpenSkills::checkIsSaved(const QString &path) const
{
    if (m_documents.hasDraft(path))
        return fail(tr("The skill has unsaved changes. Save or revert them first."));
    return {};
}

Result<> OpenSkills::checkTakesFiles(const QString &path) const
{
    const CatalogEntry *entry = m_library.catalog().entryAt(path);
    if (entry && entry->isBundled())
        return fail(tr("This is an example. Save it as your own, or duplicate it, to add files."));
    if ((entry ? entry->skill : loadSkill(path)).form == SkillForm::Loose)
        return fail(
            tr("This skill is a single file. Convert it to the standard form to add files."));
    return {};
}

SkillSet OpenSkills::skillSet() const
{
    return {
        .catalog = m_library.catalog(), .drafts = m_documents.draftSkills(), .offersScripts = true};
}

void OpenSkills::open(const QString &path, const QString &file)
{
    if (path == (m_current ? m_current->path() : QString())) {
        if (!file.isEmpty())
            openFile(file);
        return;
    }
    if (m_current)
        m_current->disconnect(this);
    const bool wasOpen = m_documents.find(path) != nullptr;
    if (path.isEmpty()) {
        m_current = nullptr;
        m_documents.release(this);
    } else {
        if (!wasOpen && !m_library.catalog().entryAt(path))
            m_unlistedPaths.append(path);
        m_current = m_documents.openSkill(this, path);
        connect(m_current, &SkillDocument::parsed, this, &OpenSkills::currentParsed);
        connect(m_current, &SkillDocument::reviewed, this, &OpenSkills::currentReviewed);
    }
    openFile(file);
    emit currentChanged();
    if (wasOpen)
        m_current->followDisk();
}

void OpenSkills::openFile(const QString &path)
{
    const FileDocument *before = m_currentFile;
    if (path.isEmpty() || !m_current || path == m_current->path()) {
        m_currentFile = nullptr;
        m_documents.release(&m_fileView);
    } else {
        m_currentFile = m_documents.openFile(&m_fileView, path, m_current->path());
    }
    if (m_currentFile != before)
        emit currentFileChanged();
}

void OpenSkills::discardFilesAt(const QString &path)
{
    for (FileDocument *draft : m_documents.fileDraftsAt(path))
        draft->textDocument()->setModified(false);
    openFile(m_currentFile && !m_currentFile->isAt(path) ? m_currentFile->path() : QString());
}

void OpenSkills::openInstalled(const QString &path)
{
    m_library.refresh(m_library.catalog().entryAt(path) ? path : QString(), path);
    open(path);
    followDisk();
}

void OpenSkills::show(const FileDocument &document)
{
    open(document.skillPath(), document.path());
}

bool OpenSkills::restore(const Draft &draft)
{
    open(draft.skillPath, draft.path);
    FileDocument *document = fileInView();
    if (document)
        document->restore(draft);
    return document && document->isModified();
}

void OpenSkills::followDisk()
{
    m_documents.followDisk();
    if (m_current)
        m_current->reviewAgain();
}

Result<> OpenSkills::save(FileDocument &document)
{
    auto *skill = qobject_cast<SkillDocument *>(&document);
    // Without the lock, a command could write between the check for changes and the save.
    const FileLock lock(Home::standard().lockFile(), QDeadlineTimer(500));
    if (lock.isBusy())
        return fail(tr("Skills are being installed or changed. Save again in a moment."));
    return (skill ? saveSkill(*skill) : document.save()).map([&] {
        if (m_savedTogether)
            m_savedTogether->insert(document.skillPath());
        else
            emit saved(document.skillPath());
    });
}

void OpenSkills::saveTogether(const std::function<void()> &work)
{
    m_savedTogether.emplace();
    work();
    for (const QSet<QString> paths = *std::exchange(m_savedTogether, {});
         const QString &path : paths)
        emit saved(path);
}

Result<SkillInfo> OpenSkills::ensureWritable(const QString &path)
{
    const CatalogEntry *entry = m_library.catalog().entryAt(path);
    if (entry && !entry->isBundled())
        return entry->skill;
    if (!entry && (!m_current || m_current->path() != path))
        return fail(tr("Open the skill first."));
    open(path);
    if (!entry)
        return m_current->skillNow();
    // The copy is of the saved text, so that a draft can still be compared with it.
    const QString draft = m_current->text();
    m_current->replaceText(m_current->file().text());
    const Result<> copied = saveSkill(*m_current);
    m_current->replaceText(draft);
    return copied.map([this]() -> SkillInfo { return m_current->skillNow(); });
}

Result<> OpenSkills::create(const SkillTemplate &start, const QString &name, const QString &folder)
{
    return checkNameIsFree(name)
        .and_then([&] { return createSkill(folder, name, start); })
        .map([this](const QString &path) { openNew(path); });
}

Result<> OpenSkills::convertInPlace()
{
    const Skill skill = m_current->skillNow();
    return standardText(skill, standardName(skill)).map([this](const QString &text) {
        m_current->replaceText(text);
    });
}

Result<> OpenSkills::convertToFolder(const QString &name, const QString &folder)
{
    const Skill loose = m_current->skillNow();
    return (name == loose.name ? Result<>() : checkNameIsFree(name))
        .and_then([&] { return createStandardCopy(loose, folder, name); })
        .map([this](const QString &path) { openNew(path); });
}

Result<> OpenSkills::duplicate(const QString &name, const QString &folder)
{
    if (!m_current->isEditable())
        return fail(m_current->readOnlyReason());
    return checkNameIsFree(name)
        .and_then([&] { return copySkill(currentEntry(), m_current->text(), folder, name); })
        .map([this](const QString &path) { openNew(path); });
}

Result<> OpenSkills::rename(const QString &name)
{
    const CatalogEntry entry = currentEntry();
    return checkMayMove()
        .and_then([&] { return name == entry.skill.name ? Result<>() : checkNameIsFree(name); })
        .and_then([&] { return renameSkill(entry, name); })
        .map([&](const QString &path) { followMove(entry, path, name); });
}

Result<> OpenSkills::move(const QString &folder)
{
    const CatalogEntry entry = currentEntry();
    return checkMayMove()
        .and_then([&] { return moveSkill(entry, folder); })
        .map([&](const QString &path) { followMove(entry, path, {}); });
}

Result<OpenSkills::Renamed> OpenSkills::renameFile(const QString &path, const QString &relativePath)
{
    if (!m_documents.fileDraftsAt(path).isEmpty())
        return fail(tr("Save or revert its draft first."));
    const SkillInfo skill = m_current->skill();
    const QString prefix = skill.folder() + u'/';
    const QStringList files = filesInSkill(skill);
    const Result<QString> moved = moveCompanion(skill.path, path, relativePath);
    if (!moved)
        return fail(moved.error());
    const FileMove move(path.sliced(prefix.size()), moved->sliced(prefix.size()), files,
                        skill.folderName());
    if (m_currentFile && m_currentFile->isAt(path))
        openFile(prefix + move.applyTo(m_currentFile->path().sliced(prefix.size())));

    Renamed renamed;
    const QObject view;
    for (const QString &file : files) {
        const QString now = prefix + move.applyTo(file);
        const FileDocument *open = m_documents.find(now);
        const QString text =
            open
                ? open->text()
                : readCompanion(skill.path, now, limits::caseFileBytes).value_or(TextFile()).text();
        const QString edited = move.updateMentions(text, file);
        if (move.isImportedBy(edited, file))
            renamed.importing.append(move.applyTo(file));
        if (edited == text)
            continue;
        FileDocument *document = m_documents.open(&view, now, skill.path);
        const bool wasDraft = document->isModified();
        if (!document->isEditable())
            continue;
        document->replaceText(edited);
        // What cannot be saved stays a draft, which the user will be asked about.
        if (!wasDraft)
            logIfFailed(lcApp, "save a file that names a renamed one", save(*document));
        renamed.updated.append(move.applyTo(file));
    }
    m_documents.release(&view);
    emit saved(skill.path);
    return renamed;
}

Result<> OpenSkills::checkMayMove()
{
    // Afterwards, the next save could not tell that another program had changed the file.
    m_current->followDisk();
    if (m_current->diskConflict())
        return fail(tr("Another program changed this file. Save or revert your draft first."));
    if (!m_documents.fileDraftsAt(pathOwnedBy(currentEntry())).isEmpty())
        return fail(tr("Save or revert the drafts of its other files first."));
    return {};
}

void OpenSkills::followMove(const CatalogEntry &before, const QString &path, const QString &name)
{
    openFile({});
    updateLibrary(before, path);
    m_current->moveTo(path, name);
    emit currentMoved();
}

Result<> OpenSkills::trash()
{
    const CatalogEntry entry = currentEntry();
    const QString owned = pathOwnedBy(entry);
    return trashSkill(entry).map([&] {
        discardFilesAt(owned);
        m_current->textDocument()->setModified(false);
        open({});
        updateLibrary(entry, {});
    });
}

CatalogEntry OpenSkills::entryOf(const SkillDocument &document) const
{
    const CatalogEntry *entry = m_library.catalog().entryAt(document.path());
    return entry ? *entry : CatalogEntry{document.skill(), {document.path()}};
}

Result<> OpenSkills::checkNameIsFree(const QString &name) const
{
    if (m_library.catalog().locateByName(name, {}))
        return fail(tr("The library already has a skill named “%1”.").arg(name));
    return {};
}

Result<> OpenSkills::saveSkill(SkillDocument &document)
{
    const CatalogEntry entry = entryOf(document);
    if (!entry.isBundled())
        return document.save().map([&] { updateLibrary(entry, entry.skill.path); });
    const QString name = document.skillNow().name;
    return copySkill(entry, document.text(), m_library.ownSource().path,
                     checkSkillName(name) ? name : QString())
        .map([&](const QString &copy) {
            updateLibrary(entry, copy);
            document.moveTo(copy);
            if (&document == m_current)
                emit currentMoved();
        });
}

void OpenSkills::openNew(const QString &path)
{
    emit created(path);
    m_library.refresh({}, path);
    open(path);
}

void OpenSkills::updateLibrary(const CatalogEntry &before, const QString &newPath)
{
    const Catalog &catalog = m_library.catalog();
    const QString oldReference = catalog.referenceTo(before.skill.path);
    // A bundled skill stays in the library when the user's copy shadows it.
    m_library.refresh(before.isBundled() ? QString() : before.skill.path, newPath);

    // When a copy is deleted, its name resolves to the original again.
    const bool nameStillResolves = newPath.isEmpty() && catalog.locateByName(oldReference, {});
    if (const QString reference = catalog.referenceTo(newPath);
        reference != oldReference && !nameStillResolves)
        emit referenceChanged(oldReference, reference,
                              before.isBundled() || newPath.isEmpty() ? QString()
                                                                      : before.skill.path);
}

} // namespace sw::ui
