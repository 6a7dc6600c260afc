#include "ui/edit/savepanel.h"

#include "core/base/textfile.h"
#include "core/store/draftjournal.h"
#include "ui/documents/documentmanager.h"
#include "ui/documents/filedocument.h"
#include "ui/library/libraryactions.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"
#include "ui/workbench/draftautosaver.h"
#include "ui/workbench/openskills.h"

namespace sw::ui {

SavePanel::SavePanel(Workbench &workbench, LibraryActions &library)
    : saveAction(makeAction(this, tr("&Save"), "save", QKeySequence::Save,
                            [this] { save(draftsOfOpenSkill()); }))
    , saveAllAction(
          makeAction(this, tr("Save A&ll"), "saveAll", tr("Ctrl+Shift+S"), [this] { saveAll(); }))
    , revertAction(makeAction(this, tr("Re&vert to Saved"), "revert", {}, [this] { revert(); }))
    , m_workbench(workbench)
    , m_skills(workbench.skills())
    , m_library(library)
    , m_notice(new Notice("saveNotice"))
    , m_recovery(new Notice("recoveryNotice"))
{
    auto *journal = new Notice("journalNotice");
    setLayout(column({m_recovery, journal, m_notice}, 0));
    connect(&workbench.draftAutosaver(), &DraftAutosaver::written, journal, &Notice::tellError);
    connect(&m_skills.documents(), &DocumentManager::draftsChanged, this,
            &SavePanel::updateEnabled);
    connect(&m_skills.documents(), &DocumentManager::diskStateChanged, this,
            &SavePanel::showDiskState);
    updateEnabled();
}

void SavePanel::setDocument(FileDocument *document)
{
    m_document = document;
    showDiskState();
}

bool SavePanel::saveAll()
{
    return save(m_skills.documents().unsaved());
}

bool SavePanel::save(const QList<FileDocument *> &drafts)
{
    bool isSaved = false;
    m_skills.saveTogether([&] {
        isSaved = std::ranges::all_of(drafts, [this](FileDocument *draft) { return save(*draft); });
    });
    return isSaved;
}

void SavePanel::recoverDrafts()
{
    QStringList names;
    for (const Draft &draft : m_workbench.draftAutosaver().recover())
        names.append(draft.path.section(u'/', -2));
    if (names.isEmpty())
        return;
    m_recovery->tell(Notice::Kind::Info,
                     tr("Skillwright did not close in good order. Your unsaved text is back: %1.")
                         .arg(names.join(", ")),
                     {m_recovery->dismissal()});
    FileDocument *last = m_skills.documents().unsaved().last();
    m_skills.show(*last);
    emit attentionNeeded(last);
}

bool SavePanel::save(FileDocument &document)
{
    const Result<> saved = m_skills.save(document);
    if (!saved) {
        m_skills.show(document);
        emit attentionNeeded(&document);
    }
    showDiskState();
    if (!saved && !document.diskConflict()) {
        QList<Notice::Remedy> remedies;
        if (&document == m_skills.current())
            remedies.append({tr("Save as a copy…"), [this] { m_library.duplicate->trigger(); }});
        m_notice->tell(Notice::Kind::Error, tr("Not saved. %1").arg(saved.error().message),
                       remedies);
    }
    return saved.has_value();
}

void SavePanel::revert()
{
    if (const Result<> reverted = m_document->revert(); !reverted)
        m_notice->tellError(reverted.error().message);
    else
        showDiskState();
}

void SavePanel::showDiskState()
{
    updateEnabled();
    if (m_document && m_document->isGone()) {
        m_notice->tell(Notice::Kind::Warning, tr("This file was moved or deleted."),
                       {{tr("Save it again"), [this] { save(*m_document); }}});
        return;
    }
    if (!m_document || !m_document->diskConflict()) {
        m_notice->clear();
        return;
    }

    const Result<TextFile> &diskConflict = *m_document->diskConflict();
    QList<Notice::Remedy> remedies;
    if (diskConflict) {
        remedies.append({tr("Load theirs"), [this] { revert(); }});
        remedies.append({tr("Overwrite"), [this] {
                             m_document->keepDraftOverConflict();
                             save(*m_document);
                         }});
    }
    if (m_document == m_skills.current())
        remedies.append({tr("Save as a copy…"), [this] { m_library.duplicate->trigger(); }});
    m_notice->tell(
        Notice::Kind::Warning,
        diskConflict
            ? tr("Another program changed this file, so yours cannot be saved yet. Whichever you "
                 "choose, Undo brings back the other.")
            : tr("Another program changed this file, and it is never written over as it is now. %1")
                  .arg(diskConflict.error().message),
        remedies);
}

void SavePanel::updateEnabled()
{
    saveAction->setEnabled(!draftsOfOpenSkill().isEmpty());
    saveAllAction->setEnabled(!m_skills.documents().unsaved().isEmpty());
    revertAction->setEnabled(m_document && m_document->isModified());
    if (m_skills.documents().unsaved().isEmpty())
        m_recovery->clear();
}

QList<FileDocument *> SavePanel::draftsOfOpenSkill() const
{
    QList<FileDocument *> drafts = m_skills.documents().unsaved();
    drafts.removeIf([this](const FileDocument *draft) {
        return !m_document || draft->skillPath() != m_document->skillPath();
    });
    return drafts;
}

} // namespace sw::ui
