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
    // Each of these assigns the document to `view`, which releases the view's previous one.
    SkillDocument *openSkill(const QObject *view, const QString &path);
    /// Opens a file of the skill at `skillPath` other than its main file.
    FileDocument *openFile(const QObject *view, const QString &path, const QString &skillPath);
    FileDocument *openFlow(const QObject *view, const QString &path);
    /// Either of the first two.
    FileDocument *open(const QObject *view, const QString &path, const QString &skillPath);
    /// An unused document is deleted with deleteLater(), so the view can still detach from it.
    void release(const QObject *view);

    /// Null if the file is not open.
    FileDocument *find(const QString &path) const;
    QList<FileDocument *> unsaved() const;
    /// Whether any file of that skill has unsaved changes.
    bool hasDraft(const QString &skillPath) const;
    /// The drafts at or below `path`, other than those of skills' main files.
    QList<FileDocument *> fileDraftsAt(const QString &path) const;
    /// Each skill that has a draft, with all its unsaved files applied. Keyed by path.
    QHash<QString, Skill> draftSkills() const;

    /// Picks up external changes to the open files.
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
