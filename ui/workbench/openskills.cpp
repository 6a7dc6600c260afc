#include "ui/workbench/openskills.h"

#include "core/base/filelock.h"
#include "core/library/library.h"
#include "core/library/skillfiles.h"
#include "core/skill/skillname.h"
#include "core/skill/skillreader.h"
#include "core/skill/standardform.h"

namespace sw::ui {

OpenSkills::OpenSkills(Library &library)
    : m_library(library)
{
    connect(&m_files, &OpenFiles::opened, this, &OpenSkills::listenTo);
    connect(&library, &Library::filesChanged, this, &OpenSkills::followDisk);
    // A file that was opened before the library listed it went by its path until now.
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

QList<FileDocument *> OpenSkills::unsaved() const
{
    QList<FileDocument *> modified =
        QList<FileDocument *>(m_documents.begin(), m_documents.end()) + m_files.documents();
    modified.removeIf([](const FileDocument *document) { return !document->isModified(); });
    return modified;
}

bool OpenSkills::hasDraft(const QString &path) const
{
    return std::ranges::count(unsaved(), path, &FileDocument::skillPath) > 0;
}

Result<> OpenSkills::checkIsSaved(const QString &path) const
{
    if (hasDraft(path))
        return fail(tr("The skill has unsaved changes. Save or revert them first."));
    return {};
}

SkillSet OpenSkills::skillSet() const
{
    SkillSet skills{.catalog = m_library.catalog(), .offersScripts = true};
    for (const SkillDocument *document : m_documents) {
        if (document->isModified())
            skills.drafts.insert(document->path(), document->skillNow());
    }
    for (const FileDocument *file : m_files.documents()) {
        if (!file->isModified())
            continue;
        if (!skills.drafts.contains(file->skillPath()))
            skills.drafts.insert(file->skillPath(), loadSkill(file->skillPath()));
        Skill &draft = skills.drafts[file->skillPath()];
        draft.unsavedFiles.insert(draft.pathWithin(file->path()), file->text());
    }
    return skills;
}

void OpenSkills::open(const QString &path)
{
    if (path == (m_current ? m_current->path() : QString()))
        return;
    const auto known = std::ranges::find(m_documents, path, &SkillDocument::path);
    m_current = known == m_documents.end() ? nullptr : *known;
    const bool wasOpen = m_current;
    if (!wasOpen && !path.isEmpty()) {
        if (!m_library.catalog().entryAt(path))
            m_unlistedPaths.append(path);
        auto *document = m_current = m_documents.emplace_back(new SkillDocument(path, this));
        listenTo(document);
        const auto relay = [&](auto signal, auto ownSignal) {
            connect(document, signal, this, [this, document, ownSignal] {
                if (document == m_current)
                    (this->*ownSignal)();
            });
        };
        relay(&SkillDocument::parsed, &OpenSkills::currentParsed);
        relay(&SkillDocument::reviewed, &OpenSkills::currentReviewed);
    }
    m_files.open({}, {});
    emit currentChanged();
    if (wasOpen)
        m_current->followDisk();
    closeUnmodified();
}

void OpenSkills::openPlaced(const QString &path)
{
    m_library.refresh(m_library.catalog().entryAt(path) ? path : QString(), path);
    open(path);
    followDisk();
}

void OpenSkills::show(const FileDocument &document)
{
    open(document.skillPath());
    if (&document != m_current)
        m_files.open(document.path(), document.skillPath());
}

bool OpenSkills::restore(const Draft &draft)
{
    open(draft.skillPath);
    m_files.open(draft.path == draft.skillPath ? QString() : draft.path, draft.skillPath);
    FileDocument *document = m_files.current() ? m_files.current() : m_current;
    if (document)
        document->restore(draft);
    return document && document->isModified();
}

void OpenSkills::followDisk()
{
    for (SkillDocument *document : QList(m_documents))
        document->followDisk();
    for (FileDocument *document : QList(m_files.documents()))
        document->followDisk();
    if (m_current)
        m_current->reviewAgain();
}

Result<> OpenSkills::save(FileDocument &document)
{
    auto *skill = qobject_cast<SkillDocument *>(&document);
    // Or a command could write between the check for changes and the save.
    const FileLock lock(Home::standard().lockFile(), QDeadlineTimer(500));
    if (lock.isBusy())
        return fail(tr("Skills are being installed or changed. Save again in a moment."));
    return (skill ? saveSkill(*skill) : document.save()).map([&] {
        emit saved(document.skillPath());
    });
}

Result<SkillInfo> OpenSkills::changeable(const QString &path)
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

Result<> OpenSkills::create(const SkillTemplate &start, const QString &name)
{
    return checkNameIsFree(name)
        .and_then([&] { return createSkill(m_library.ownSource().path, name, start); })
        .map([this](const QString &path) { openNew(path); });
}

Result<> OpenSkills::convertInPlace()
{
    const Skill skill = m_current->skillNow();
    return standardText(skill, standardName(skill)).map([this](const QString &text) {
        m_current->replaceText(text);
    });
}

Result<> OpenSkills::convertToFolder(const QString &name)
{
    const Skill loose = m_current->skillNow();
    return (name == loose.name ? Result<>() : checkNameIsFree(name))
        .and_then([&] { return createStandardCopy(loose, m_library.ownSource().path, name); })
        .map([this](const QString &path) { openNew(path); });
}

Result<> OpenSkills::duplicate(const QString &name)
{
    if (!m_current->isEditable())
        return fail(m_current->readOnlyReason());
    return checkNameIsFree(name)
        .and_then([&] {
            return copySkill(currentEntry(), m_current->text(), m_library.ownSource().path, name);
        })
        .map([this](const QString &path) { openNew(path); });
}

Result<> OpenSkills::rename(const QString &name)
{
    // Renaming rewrites the file, which would hide another program's change from the next save.
    m_current->followDisk();
    if (m_current->diskConflict())
        return fail(tr("Another program changed this file. Save or revert your draft first."));
    const CatalogEntry entry = currentEntry();
    if (!m_files.draftsAt(pathOwnedBy(entry)).isEmpty())
        return fail(tr("Save or revert the drafts in the Files tab first."));
    return (name == entry.skill.name ? Result<>() : checkNameIsFree(name))
        .and_then([&] { return renameSkill(entry, name); })
        .map([&](const QString &path) {
            m_files.open({}, {});
            updateLibrary(entry, path);
            m_current->moveTo(path, name);
            emit currentMoved();
        });
}

Result<> OpenSkills::trash()
{
    const CatalogEntry entry = currentEntry();
    const QString owned = pathOwnedBy(entry);
    return trashSkill(entry).map([&] {
        m_files.discardAt(owned);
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

void OpenSkills::listenTo(FileDocument *document)
{
    connect(document, &FileDocument::modificationChanged, this, &OpenSkills::draftsChanged);
    connect(document, &FileDocument::diskStateChanged, this, &OpenSkills::diskStateChanged);
    connect(document->textDocument(), &QTextDocument::contentsChanged, this,
            &OpenSkills::textEdited);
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
    // A bundled skill stays where it is when its copy takes over.
    m_library.refresh(before.isBundled() ? QString() : before.skill.path, newPath);

    // When a copy is deleted, its name leads to the original again.
    const bool nameLivesOn = newPath.isEmpty() && catalog.locateByName(oldReference, {});
    if (const QString reference = catalog.referenceTo(newPath);
        reference != oldReference && !nameLivesOn)
        emit referenceChanged(oldReference, reference,
                              before.isBundled() || newPath.isEmpty() ? QString()
                                                                      : before.skill.path);
}

void OpenSkills::closeUnmodified()
{
    m_documents.removeIf([this](SkillDocument *document) {
        const bool isIdle = document != m_current && !document->isModified();
        if (isIdle)
            document->deleteLater();
        return isIdle;
    });
}

} // namespace sw::ui
