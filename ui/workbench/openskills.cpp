#include "ui/workbench/openskills.h"

#include "core/library/library.h"
#include "core/library/skillfiles.h"
#include "core/skill/skilledits.h"
#include "core/skill/skillreader.h"

namespace sw::ui {

OpenSkills::OpenSkills(Library &library)
    : m_library(library)
{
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

QList<SkillDocument *> OpenSkills::drafts() const
{
    QList<SkillDocument *> modified = m_documents;
    modified.removeIf([](const SkillDocument *document) { return !document->isModified(); });
    return modified;
}

bool OpenSkills::hasDraft(const QString &path) const
{
    return std::ranges::count(drafts(), path, &SkillDocument::path) > 0;
}

SkillSet OpenSkills::skillSet() const
{
    SkillSet skills{m_library.catalog()};
    for (const SkillDocument *draft : drafts())
        skills.drafts.insert(draft->path(), draft->skillNow());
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
        connect(document, &SkillDocument::modificationChanged, this, &OpenSkills::draftsChanged);
        connect(document, &SkillDocument::parsed, this, [this, document] {
            if (document == m_current)
                emit currentParsed();
        });
    }
    emit currentChanged();
    if (wasOpen)
        reloadIfChanged();
    closeUnmodified();
}

void OpenSkills::reloadIfChanged()
{
    if (m_current && !m_current->isModified() && m_current->hasChangedOnDisk())
        reloadCurrent();
}

Result<> OpenSkills::revert()
{
    if (const Result<TextFile> file = readSkillFile(m_current->path()); !file)
        return fail(tr("Your draft was kept. %1").arg(file.error().message));
    reloadCurrent();
    return {};
}

Result<> OpenSkills::save(SkillDocument &document, bool overwrite)
{
    const CatalogEntry entry = entryOf(document);
    if (entry.isBundled()) {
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
    if (!overwrite && document.hasChangedOnDisk())
        return fail(tr("Another program changed this file after you opened it."),
                    "changed-on-disk");
    return document.save().map([&] { updateLibrary(entry, entry.skill.path); });
}

Result<> OpenSkills::create(const QString &name)
{
    return checkNameIsFree(name)
        .and_then([&] { return createSkill(m_library.ownSource().path, name); })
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
    if (m_current->isModified() && m_current->hasChangedOnDisk())
        return fail(tr("Another program changed this file. Save or revert your draft first."));
    reloadIfChanged();
    const CatalogEntry entry = currentEntry();
    return (name == entry.skill.name ? Result<>() : checkNameIsFree(name))
        .and_then([&] { return renameSkill(entry, name); })
        .map([&](const QString &path) {
            updateLibrary(entry, path);
            m_current->moveTo(path, name);
            emit currentMoved();
        });
}

Result<> OpenSkills::trash()
{
    const CatalogEntry entry = currentEntry();
    return trashSkill(entry).map([&] {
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

void OpenSkills::reloadCurrent()
{
    m_current->reload();
    if (const CatalogEntry entry = currentEntry(); !entry.isBundled())
        updateLibrary(entry, entry.skill.path);
}

void OpenSkills::openNew(const QString &path)
{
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
