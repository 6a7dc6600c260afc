#include "ui/workbench/misroutingmonitor.h"

#include "core/base/json.h"
#include "core/run/offers.h"
#include "ui/workbench/openskills.h"

#include <QSettings>

namespace sw::ui {

namespace {

constexpr auto dismissedKey = "routing/dismissedWarnings";

} // namespace

MisroutingMonitor::MisroutingMonitor(const OpenSkills &skills, const Router &router,
                                     QSettings &settings)
    : m_skills(skills)
    , m_settings(settings)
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

void MisroutingMonitor::dismiss()
{
    QStringList dismissed = m_settings.value(dismissedKey).toStringList();
    for (const MisroutedRequest &request : std::as_const(m_requests))
        dismissed.append(keyOf(request));
    m_settings.setValue(dismissedKey, dismissed);
    setRequests({});
}

QString MisroutingMonitor::keyOf(const MisroutedRequest &request) const
{
    return hashOf(QString(m_skills.current()->skill().name + u'\n' + request.request)).left(12);
}

void MisroutingMonitor::setRequests(QList<MisroutedRequest> requests)
{
    const QStringList dismissed = m_settings.value(dismissedKey).toStringList();
    requests.removeIf(
        [&](const MisroutedRequest &request) { return dismissed.contains(keyOf(request)); });
    if (requests == m_requests)
        return;
    m_requests = requests;
    emit changed();
}

} // namespace sw::ui
