#include "ui/workbench/takenrequests.h"

#include "core/run/offers.h"
#include "ui/workbench/openskills.h"

namespace sw::ui {

TakenRequests::TakenRequests(const OpenSkills &skills, const Router &router)
    : m_skills(skills)
    , m_router(router)
    , m_pause(600ms, [this] { look(); })
    , m_job(std::bind_front(&TakenRequests::setTaken, this))
{
    connect(&router, &Router::changed, &m_pause, &Delay::restart);
    connect(&skills, &OpenSkills::currentParsed, &m_pause, &Delay::restart);
    connect(&skills, &OpenSkills::currentChanged, this, [this] {
        m_job.discard();
        setTaken({});
        m_pause.start();
    });
}

void TakenRequests::look()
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

void TakenRequests::setTaken(const QList<MisroutedRequest> &taken)
{
    if (std::exchange(m_taken, taken) != taken)
        emit changed();
}

} // namespace sw::ui
