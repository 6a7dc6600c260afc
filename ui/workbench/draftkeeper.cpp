#include "ui/workbench/draftkeeper.h"

#include "ui/workbench/openskills.h"

namespace sw::ui {

DraftKeeper::DraftKeeper(OpenSkills &skills, const QString &folder)
    : m_skills(skills)
    , m_journal(folder)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(500));
    m_delay.callOnTimeout(this, &DraftKeeper::record);
    // Not restarted, or steady typing would never be written.
    const auto recordSoon = [this] {
        if (!m_delay.isActive())
            m_delay.start();
    };
    connect(&skills, &OpenSkills::textEdited, this, recordSoon);
    connect(&skills, &OpenSkills::currentMoved, this, recordSoon);
    connect(&skills, &OpenSkills::draftsChanged, this, recordSoon);
    connect(&m_journal, &DraftJournal::written, this, &DraftKeeper::written);
}

QList<Draft> DraftKeeper::recover()
{
    QList<Draft> drafts = m_journal.adoptOrphans();
    // One that was saved just before the crash is no draft.
    drafts.removeIf([this](const Draft &draft) { return !m_skills.restore(draft); });
    record();
    return drafts;
}

void DraftKeeper::forget()
{
    m_delay.stop();
    m_journal.record({});
}

void DraftKeeper::record()
{
    QList<Draft> drafts;
    for (const FileDocument *document : m_skills.unsaved())
        drafts.append(document->draft());
    m_journal.record(drafts);
}

} // namespace sw::ui
