#pragma once

#include "core/base/delay.h"
#include "core/base/latestjob.h"
#include "core/route/overlap.h"

namespace sw {
class Router;
}

class QSettings;

namespace sw::ui {

class OpenSkills;

/// After each pause in editing, finds the requests of other skills that would be routed to the open
/// skill instead.
class MisroutingMonitor final : public QObject
{
    Q_OBJECT

public:
    MisroutingMonitor(const OpenSkills &skills, const Router &router, QSettings &settings);

    /// These requests will not be reported for this skill again.
    void dismiss();

    const QList<MisroutedRequest> &requests() const { return m_requests; }

signals:
    void changed();

private:
    void check();
    QString keyOf(const MisroutedRequest &request) const;
    void setRequests(QList<MisroutedRequest> requests);

    const OpenSkills &m_skills;
    QSettings &m_settings;
    const Router &m_router;
    QList<MisroutedRequest> m_requests;
    Delay m_delay;
    LatestJob<QList<MisroutedRequest>> m_job;
};

} // namespace sw::ui
