#pragma once

#include "core/base/delay.h"
#include "core/store/draftjournal.h"

namespace sw::ui {

class OpenSkills;

/// Writes the unsaved text of a window to its journal, and brings back that of one that crashed.
class DraftKeeper final : public QObject
{
    Q_OBJECT

public:
    DraftKeeper(OpenSkills &skills, const QString &folder);

    /// Returns the drafts that came back.
    QList<Draft> recover();

    /// The window closes in good order, so what the user has not saved they have given up.
    void forget();

signals:
    /// `problem` is empty if all went well.
    void written(const QString &problem);

private:
    void record();

    OpenSkills &m_skills;
    DraftJournal m_journal;
    Delay m_delay;
};

} // namespace sw::ui
