#include "ui/documents/documentmanager.h"

#include "core/base/tr.h"
#include "core/library/companions.h"
#include "core/library/scan.h"
#include "core/skill/skillreader.h"

namespace sw::ui {

SkillDocument *DocumentManager::openSkill(const QObject *view, const QString &path)
{
    // The file may also be open as plain text, as a file of a skill whose folder contains this
    // skill.
    SkillDocument *document = nullptr;
    for (FileDocument *open : std::as_const(m_documents)) {
        if (!document && open->path() == path)
            document = qobject_cast<SkillDocument *>(open);
    }
    if (!document) {
        document = new SkillDocument(path, this);
        add(document);
    }
    assign(view, document);
    return document;
}

FileDocument *DocumentManager::openFile(const QObject *view, const QString &path,
                                        const QString &skillPath)
{
    FileDocument *document = find(path);
    if (!document) {
        const qint64 maxBytes =
            path.endsWith(".json"_L1) ? limits::caseFileBytes : limits::skillFileBytes;
        const auto read = [skillPath, maxBytes](const QString &file) {
            return readCompanion(skillPath, file, maxBytes);
        };
        document = new FileDocument(path, skillPath, read, this, maxBytes);
        add(document);
    }
    assign(view, document);
    return document;
}

FileDocument *DocumentManager::openFlow(const QObject *view, const QString &path)
{
    FileDocument *document = find(path);
    if (!document) {
        const auto read = [](const QString &file) {
            return TextFile::read(file, limits::frontMatterBytes);
        };
        document = new FileDocument(path, {}, read, this);
        add(document);
    }
    assign(view, document);
    return document;
}

FileDocument *DocumentManager::open(const QObject *view, const QString &path,
                                    const QString &skillPath)
{
    return path == skillPath ? openSkill(view, path) : openFile(view, path, skillPath);
}

void DocumentManager::release(const QObject *view)
{
    assign(view, nullptr);
}

FileDocument *DocumentManager::find(const QString &path) const
{
    const auto found = std::ranges::find(m_documents, path, &FileDocument::path);
    return found == m_documents.end() ? nullptr : *found;
}

QList<FileDocument *> DocumentManager::unsaved() const
{
    QList<FileDocument *> drafts = m_documents;
    drafts.removeIf([](const FileDocument *document) { return !document->isModified(); });
    return drafts;
}

bool DocumentManager::hasDraft(const QString &skillPath) const
{
    return std::ranges::count(unsaved(), skillPath, &FileDocument::skillPath) > 0;
}

QList<FileDocument *> DocumentManager::fileDraftsAt(const QString &path) const
{
    QList<FileDocument *> drafts = unsaved();
    drafts.removeIf([&](const FileDocument *draft) {
        return draft->path() == draft->skillPath() || !draft->isAt(path);
    });
    return drafts;
}

QHash<QString, Skill> DocumentManager::draftSkills() const
{
    QHash<QString, Skill> skills;
    QList<FileDocument *> files;
    for (FileDocument *draft : unsaved()) {
        if (const auto *skill = qobject_cast<SkillDocument *>(draft))
            skills.insert(skill->path(), skill->skillNow());
        else if (!draft->skillPath().isEmpty())
            files.append(draft);
    }
    for (const FileDocument *file : std::as_const(files)) {
        if (!skills.contains(file->skillPath()))
            skills.insert(file->skillPath(), loadSkill(file->skillPath()));
        Skill &skill = skills[file->skillPath()];
        skill.unsavedFiles.insert(skill.pathWithin(file->path()), file->text());
    }
    return skills;
}

void DocumentManager::followDisk()
{
    for (FileDocument *document : QList(m_documents)) // A copy, since a view may close one.
        document->followDisk();
}

void DocumentManager::add(FileDocument *document)
{
    m_documents.append(document);
    connect(document, &FileDocument::modificationChanged, this, &DocumentManager::draftsChanged);
    connect(document, &FileDocument::diskStateChanged, this, &DocumentManager::diskStateChanged);
    connect(document->textDocument(), &QTextDocument::contentsChanged, this,
            &DocumentManager::textEdited);
}

void DocumentManager::assign(const QObject *view, FileDocument *document)
{
    if (document)
        m_byView.insert(view, document);
    else
        m_byView.remove(view);
    const QList<FileDocument *> inView = m_byView.values();
    m_documents.removeIf([&](FileDocument *open) {
        if (open->isModified() || inView.contains(open))
            return false;
        open->deleteLater();
        return true;
    });
}

} // namespace sw::ui
