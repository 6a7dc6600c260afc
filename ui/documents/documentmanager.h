#pragma once

#include "core/run/skillset.h"
#include "ui/documents/skilldocument.h"

namespace sw::ui {

/// Owns the open files: one document, with one undo history, for each path. Editors, forms, tables
/// and graphs are views of them. A document stays open while a view has it or it has a draft.
class DocumentManager final : public QObject
{
    Q_OBJECT

public:
    // Each makes that document the one that `view` has, in place of any other.
    SkillDocument *openSkill(const QObject *view, const QString &path);
    /// Another file of the skill at `skillPath`.
    FileDocument *openFile(const QObject *view, const QString &path, const QString &skillPath);
    FileDocument *openFlow(const QObject *view, const QString &path);
    /// The document is deleted later, so the view can still let go of it.
    void release(const QObject *view);

    /// Null if it is not open.
    FileDocument *find(const QString &path) const;
    QList<FileDocument *> unsaved() const;
    /// Whether any file of that skill has unsaved changes.
    bool hasDraft(const QString &skillPath) const;
    /// The drafts at or below `path`, other than those of skills' main files.
    QList<FileDocument *> fileDraftsAt(const QString &path) const;
    /// By their paths: each skill that has a draft, with all its unsaved files laid over it.
    QHash<QString, Skill> draftSkills() const;

    /// Takes in what other programs did to the files.
    void followDisk();

signals:
    void draftsChanged();
    void diskStateChanged();
    void textEdited();

private:
    void add(FileDocument *document);
    void assign(const QObject *view, FileDocument *document);

    QList<FileDocument *> m_documents;
    QHash<const QObject *, FileDocument *> m_byView;
};

} // namespace sw::ui
