#pragma once

#include "core/run/skillset.h"
#include "core/skill/templates.h"
#include "ui/documents/documentmanager.h"
#include "ui/documents/skilldocument.h"

namespace sw {
class Library;
}

namespace sw::ui {

/// The skill that the window's pages are about, the file of it that is open, and what the user can
/// do to them. Each operation leaves the files, the documents and the library in agreement.
class OpenSkills final : public QObject
{
    Q_OBJECT

public:
    explicit OpenSkills(Library &library, DocumentManager &documents);

    /// Null if no skill is open.
    SkillDocument *current() const { return m_current; }

    /// The current skill in the catalog. One that is not there stands alone, like a single file.
    CatalogEntry currentEntry() const;

    /// How a Setup names the current skill; empty if there is none.
    QString currentReference() const;

    /// Another file of the current skill; null if none is open.
    FileDocument *currentFile() const { return m_currentFile; }
    DocumentManager &documents() const { return m_documents; }

    /// For what works on the files, and would leave a draft out or behind.
    [[nodiscard]] Result<> checkIsSaved(const QString &path) const;

    SkillSet skillSet() const;

    /// An empty `path` closes the current skill. Either way, its draft is kept.
    void open(const QString &path);

    /// Likewise for a file of the current skill.
    void openFile(const QString &path);
    /// Closes the files at or below `path`, and drops their drafts.
    void discardFilesAt(const QString &path);
    /// Opens a skill that was just put into the user's folder, perhaps over another.
    void openPlaced(const QString &path);

    /// Opens the skill that `document` is or belongs to, and that file of it.
    void show(const FileDocument &document);

    /// Opens a draft from before a crash. Returns false if its file says the same by now.
    bool restore(const Draft &draft);

    /// Shows what other programs did to the open files.
    void followDisk();

    /// Saving a bundled skill makes the user's own copy.
    [[nodiscard]] Result<> save(FileDocument &document);

    /// The skill at `path` for a change to its other files: if it is bundled, the user's new copy.
    [[nodiscard]] Result<SkillInfo> changeable(const QString &path);

    /// Tells of such a change, so that the history does not take it for another program's.
    void noteSaved(const QString &skillPath) { emit saved(skillPath); }

    [[nodiscard]] Result<> create(const SkillTemplate &start, const QString &name);

    /// Rewrites the draft in the standard form. Not for a loose skill, which needs a folder.
    [[nodiscard]] Result<> convertInPlace();

    /// Makes a standard copy of the current, loose skill in the user's folder, and opens it.
    [[nodiscard]] Result<> convertToFolder(const QString &name);

    /// Copies the current skill, with its draft, into the user's folder and opens the copy.
    [[nodiscard]] Result<> duplicate(const QString &name);
    [[nodiscard]] Result<> rename(const QString &name);
    [[nodiscard]] Result<> trash();

signals:
    void currentChanged();

    /// The current skill was renamed, or saved as the user's own copy.
    void currentMoved();
    void currentParsed();
    void currentReviewed();
    void currentFileChanged();
    void saved(const QString &skillPath);
    void created(const QString &skillPath);

    /// What Setups called `oldReference` is `newReference` from now on; empty if it is gone.
    /// `renamedPath` is where the skill was, if the skill itself was renamed.
    void referenceChanged(const QString &oldReference, const QString &newReference,
                          const QString &renamedPath = {});

private:
    CatalogEntry entryOf(const SkillDocument &document) const;
    Result<> checkNameIsFree(const QString &name) const;
    Result<> saveSkill(SkillDocument &document);
    void openNew(const QString &path);
    void updateLibrary(const CatalogEntry &before, const QString &newPath);

    Library &m_library;
    DocumentManager &m_documents;
    SkillDocument *m_current = nullptr;
    FileDocument *m_currentFile = nullptr;
    QObject m_fileView; ///< Stands for whichever view shows the current file.
    QStringList m_unlistedPaths;
};

} // namespace sw::ui
