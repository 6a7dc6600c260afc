#pragma once

#include "core/run/skillset.h"
#include "ui/workbench/skilldocument.h"

namespace sw {
class Library;
}

namespace sw::ui {

/// The skill in the editor and the unsaved drafts of others, and what the user can do to them.
/// Each operation leaves the files, the documents and the library in agreement.
class OpenSkills final : public QObject
{
    Q_OBJECT

public:
    explicit OpenSkills(Library &library);

    /// Null if no skill is open.
    SkillDocument *current() const { return m_current; }

    /// The current skill in the catalog. One that is not there stands alone, like a single file.
    CatalogEntry currentEntry() const;

    /// How a Setup names the current skill; empty if there is none.
    QString currentReference() const;

    QList<SkillDocument *> drafts() const;
    bool hasDraft(const QString &path) const;
    SkillSet skillSet() const;

    /// An empty `path` closes the current skill. Either way, its draft is kept.
    void open(const QString &path);

    /// Shows what other programs changed in a skill that has no draft.
    void reloadIfChanged();

    /// Replaces the draft with what the file holds now. That can be undone.
    [[nodiscard]] Result<> revert();

    /// Saving a bundled skill makes the user's own copy. Unless `overwrite` is set, a file that has
    /// changed on disk is refused with the code "changed-on-disk".
    [[nodiscard]] Result<> save(SkillDocument &document, bool overwrite = false);

    [[nodiscard]] Result<> create(const QString &name);

    /// Copies the current skill, with its draft, into the user's folder and opens the copy.
    [[nodiscard]] Result<> duplicate(const QString &name);
    [[nodiscard]] Result<> rename(const QString &name);
    [[nodiscard]] Result<> trash();

signals:
    void currentChanged();

    /// The current skill was renamed, or saved as the user's own copy.
    void currentMoved();
    void currentParsed();
    void draftsChanged();

    /// What Setups called `oldReference` is `newReference` from now on; empty if it is gone.
    /// `renamedPath` is where the skill was, if the skill itself was renamed.
    void referenceChanged(const QString &oldReference, const QString &newReference,
                          const QString &renamedPath = {});

private:
    CatalogEntry entryOf(const SkillDocument &document) const;
    Result<> checkNameIsFree(const QString &name) const;
    void reloadCurrent();
    void openNew(const QString &path);
    void updateLibrary(const CatalogEntry &before, const QString &newPath);
    void closeUnmodified();

    Library &m_library;
    QList<SkillDocument *> m_documents;
    SkillDocument *m_current = nullptr;
    QStringList m_unlistedPaths;
};

} // namespace sw::ui
