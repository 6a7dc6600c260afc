#pragma once

#include "core/base/delay.h"
#include "core/store/draftjournal.h"

namespace sw::ui {

class OpenSkills;

/// Autosaves a window's unsaved text to its journal, and recovers the text of a window that
/// crashed.
class DraftAutosaver final : public QObject
{
    Q_OBJECT

public:
    DraftAutosaver(OpenSkills &skills, const QString &folder);

    /// Returns the recovered drafts.
    QList<Draft> recover();

    /// Empties the journal. Call it on a clean close, when the user has given up any unsaved text.
    void clearJournal();

signals:
    /// `problem` is empty on success.
    void written(const QString &problem);

private:
    void record();

    OpenSkills &m_skills;
    DraftJournal m_journal;
    Delay m_delay;
};

} // namespace sw::ui
