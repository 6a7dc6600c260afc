#include "ui/workbench/draftautosaver.h"

#include "ui/workbench/openskills.h"

namespace sw::ui {

DraftAutosaver::DraftAutosaver(OpenSkills &skills, const QString &folder)
    : m_skills(skills)
    , m_journal(folder)
    , m_delay(500ms, [this] { record(); })
{
    for (const auto signal : {&DocumentManager::textEdited, &DocumentManager::draftsChanged})
        connect(&skills.documents(), signal, &m_delay, &Delay::startIfIdle);
    connect(&skills, &OpenSkills::currentMoved, &m_delay, &Delay::startIfIdle);
    connect(&m_journal, &DraftJournal::written, this, &DraftAutosaver::written);
}

QList<Draft> DraftAutosaver::recover()
{
    QList<Draft> drafts = m_journal.adoptOrphans();
    // Drop any draft that was saved just before the crash.
    drafts.removeIf([this](const Draft &draft) { return !m_skills.restore(draft); });
    record();
    return drafts;
}

void DraftAutosaver::clearJournal()
{
    m_delay.stop();
    m_journal.record({});
}

void DraftAutosaver::record()
{
    QList<Draft> drafts;
    for (const FileDocument *document : m_skills.documents().unsaved())
        drafts.append(document->draft());
    m_journal.record(drafts);
}

} // namespace sw::ui
