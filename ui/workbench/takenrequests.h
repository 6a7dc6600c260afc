#pragma once

#include "core/base/delay.h"
#include "core/base/latestjob.h"
#include "core/route/overlap.h"

namespace sw {
class Router;
}

namespace sw::ui {

class OpenSkills;

/// Finds, after each pause in the editing, which requests of other skills the open one takes.
class TakenRequests final : public QObject
{
    Q_OBJECT

public:
    TakenRequests(const OpenSkills &skills, const Router &router);

    const QList<MisroutedRequest> &all() const { return m_taken; }

signals:
    void changed();

private:
    void look();
    void setTaken(const QList<MisroutedRequest> &taken);

    const OpenSkills &m_skills;
    const Router &m_router;
    QList<MisroutedRequest> m_taken;
    Delay m_pause;
    LatestJob<QList<MisroutedRequest>> m_job;
};

} // namespace sw::ui
