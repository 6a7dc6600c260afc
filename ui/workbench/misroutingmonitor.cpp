#include "ui/workbench/misroutingmonitor.h"

#include "core/run/offers.h"
#include "ui/workbench/openskills.h"

namespace sw::ui {

MisroutingMonitor::MisroutingMonitor(const OpenSkills &skills, const Router &router)
    : m_skills(skills)
    , m_router(router)
    , m_delay(600ms, [this] { check(); })
    , m_job(std::bind_front(&MisroutingMonitor::setRequests, this))
{
    connect(&router, &Router::changed, &m_delay, &Delay::restart);
    connect(&skills, &OpenSkills::currentParsed, &m_delay, &Delay::restart);
    connect(&skills, &OpenSkills::currentChanged, this, [this] {
        m_job.discard();
        setRequests({});
        m_delay.start();
    });
}

void MisroutingMonitor::check()
{
    if (!m_skills.current())
        return;
    m_job.start([path = m_skills.current()->path(), skills = m_skills.skillSet(),
                 index = m_router.index(), synonyms = m_router.synonyms()] {
        RouteRequest request = routeRequestFor({}, skills);
        request.options.synonyms = synonyms;
        return requestsTakenBy(path, index.with(request.drafts), request.options);
    });
}

void MisroutingMonitor::setRequests(const QList<MisroutedRequest> &requests)
{
    if (requests == m_requests)
        return;
    m_requests = requests;
    emit changed();
}

} // namespace sw::ui
