#pragma once

#include "ui/documents/filedocument.h"
#include "ui/workbench/workbench.h"

#include <QFrame>
#include <QPointer>

namespace sw::ui {

class LibraryActions;
class Notice;

/// The Save and Revert actions, with notices about failed saves, disk conflicts and recovered
/// drafts.
class SavePanel final : public QFrame
{
    Q_OBJECT

public:
    SavePanel(Workbench &workbench, LibraryActions &library);

    /// Saves the file in view, with the other files of its skill.
    QAction *const saveAction;
    QAction *const saveAllAction;
    QAction *const revertAction;

    /// The file in view, which Revert and the notices are about.
    void setDocument(FileDocument *document);

    /// Stops at a draft that cannot be saved, opens it with the reason, and returns false.
    bool saveAll();

    /// Opens what a crash left unsaved, and says so.
    void recoverDrafts();

signals:
    /// The user has to look at `document`, which has been opened.
    void attentionNeeded(FileDocument *document);

private:
    bool save(FileDocument &document);
    bool save(const QList<FileDocument *> &drafts);
    void revert();
    void showDiskState();
    void updateEnabled();
    QList<FileDocument *> draftsOfOpenSkill() const;

    Workbench &m_workbench;
    OpenSkills &m_skills;
    LibraryActions &m_library;
    QPointer<FileDocument> m_document;
    Notice *m_notice;
    Notice *m_recovery;
};

} // namespace sw::ui
