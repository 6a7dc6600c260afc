#pragma once

#include "core/run/skillset.h"
#include "core/skill/templates.h"
#include "ui/documents/documentmanager.h"
#include "ui/documents/skilldocument.h"

namespace sw {
class Library;
}

namespace sw::ui {

/// The current skill, its open file, and the operations on them. Each operation keeps the files,
/// the documents and the library consistent.
class OpenSkills final : public QObject
{
    Q_OBJECT

public:
    explicit OpenSkills(Library &library, DocumentManager &documents);

    /// Null if no skill is open.
    SkillDocument *current() const { return m_current; }

    /// The current skill's catalog entry. A skill outside the catalog gets an entry as a single
    /// file.
    CatalogEntry currentEntry() const;

    /// How a Setup names the current skill; empty if there is none.
    QString currentReference() const;

    /// Another file of the current skill; null if none is open.
    FileDocument *currentFile() const { return m_currentFile; }
    /// That file, or else the skill.
    FileDocument *fileInView() const { return m_currentFile ? m_currentFile : m_current; }
    DocumentManager &documents() const { return m_documents; }

    /// Fails if the skill has a draft. For operations that read the files and would miss the draft.
    [[nodiscard]] Result<> checkIsSaved(const QString &path) const;
    /// Fails for an example, and for a skill without a folder.
    [[nodiscard]] Result<> checkTakesFiles(const QString &path) const;

    SkillSet skillSet() const;

    /// An empty `path` closes the current skill. Either way, its draft is kept. `file` may be
    /// any of the skill's.
    void open(const QString &path, const QString &file = {});

    /// Opens a file of the current skill, or closes it if `path` is empty. Drafts are kept.
    void openFile(const QString &path);
    /// Closes the files at or below `path`, and drops their drafts.
    void discardFilesAt(const QString &path);
    /// Opens a skill that was just installed in the user's folder, perhaps replacing another.
    void openInstalled(const QString &path);

    /// Opens the skill that `document` is or belongs to, and that file of it.
    void show(const FileDocument &document);

    /// Opens a draft from before a crash. Returns false if the file already has the draft's text.
    bool restore(const Draft &draft);

    /// Picks up external changes to the open files.
    void followDisk();

    /// Saving a bundled skill makes the user's own copy.
    [[nodiscard]] Result<> save(FileDocument &document);
    /// The files that `work` saves make one revision of each skill.
    void saveTogether(const std::function<void()> &work);

    /// Returns the skill at `path`, ready for a change to its other files. A bundled skill is first
    /// copied to the user's folder, and the copy is returned.
    [[nodiscard]] Result<SkillInfo> ensureWritable(const QString &path);

    /// Announces a change to a skill's other files, so that the history does not record it as
    /// external.
    void notifySaved(const QString &skillPath) { emit saved(skillPath); }

    [[nodiscard]] Result<> create(const SkillTemplate &start, const QString &name,
                                  const QString &folder);

    /// Rewrites the draft in the standard form. Not for a loose skill, which needs a folder.
    [[nodiscard]] Result<> convertInPlace();

    /// Makes a standard copy of the current, loose skill in `folder`, and opens it.
    [[nodiscard]] Result<> convertToFolder(const QString &name, const QString &folder);

    /// Copies the current skill, with its draft, into `folder` and opens the copy.
    [[nodiscard]] Result<> duplicate(const QString &name, const QString &folder);
    [[nodiscard]] Result<> move(const QString &folder);
    [[nodiscard]] Result<> rename(const QString &name);
    [[nodiscard]] Result<> trash();

    struct Renamed
    {
        QStringList updated;   ///< The files that named it, and now have the new name.
        QStringList importing; ///< Scripts that the author must mend.
    };
    /// Moves a file or a folder of the open skill.
    Result<Renamed> renameFile(const QString &path, const QString &relativePath);

signals:
    void currentChanged();

    /// The current skill was renamed, or saved as the user's own copy.
    void currentMoved();
    void currentParsed();
    void currentReviewed();
    void currentFileChanged();
    void saved(const QString &skillPath);
    void created(const QString &skillPath);

    /// Setups must now use `newReference` for `oldReference`; it is empty if the skill is gone.
    /// `renamedPath` is the skill's old path, if the skill itself was renamed.
    void referenceChanged(const QString &oldReference, const QString &newReference,
                          const QString &renamedPath = {});

private:
    CatalogEntry entryOf(const SkillDocument &document) const;
    Result<> checkNameIsFree(const QString &name) const;
    Result<> checkMayMove();
    void followMove(const CatalogEntry &before, const QString &path, const QString &name);
    Result<> saveSkill(SkillDocument &document);
    void openNew(const QString &path);
    void updateLibrary(const CatalogEntry &before, const QString &newPath);

    Library &m_library;
    DocumentManager &m_documents;
    SkillDocument *m_current = nullptr;
    FileDocument *m_currentFile = nullptr;
    QObject m_fileView; ///< Stands for whichever view shows the current file.
    QStringList m_unlistedPaths;
    std::optional<QSet<QString>> m_savedTogether; ///< The skills whose saved() is held back.
};

} // namespace sw::ui
