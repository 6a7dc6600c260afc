#pragma once

#include "core/base/delay.h"
#include "core/base/latestjob.h"
#include "core/route/overlap.h"

namespace sw {
class Router;
}

namespace sw::ui {

class OpenSkills;

/// After each pause in editing, finds the requests of other skills that would be routed to the open
/// skill instead.
class MisroutingMonitor final : public QObject
{
    Q_OBJECT

public:
    MisroutingMonitor(const OpenSkills &skills, const Router &router);

    const QList<MisroutedRequest> &requests() const { return m_requests; }

signals:
    void changed();

private:
    void check();
    void setRequests(const QList<MisroutedRequest> &requests);

    const OpenSkills &m_skills;
    const Router &m_router;
    QList<MisroutedRequest> m_requests;
    Delay m_delay;
    LatestJob<QList<MisroutedRequest>> m_job;
};

} // namespace sw::ui
