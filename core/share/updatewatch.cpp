#include "core/share/updatewatch.h"

#include "core/base/background.h"
#include "core/base/log.h"
#include "core/share/updating.h"

#include <QSettings>

namespace sw {
namespace {

constexpr auto daysKey = "updates/days";
constexpr auto lastCheckKey = "updates/lastCheck";

} // namespace

UpdateWatch::UpdateWatch(QSettings &settings, Home home)
    : m_settings(settings)
    , m_home(std::move(home))
{
    // Poll hourly rather than set a timer for the due time, which sleep would postpone.
    m_timer.setInterval(std::chrono::hours(1));
    m_timer.callOnTimeout(this, &UpdateWatch::start);
}

int UpdateWatch::days() const
{
    return m_settings.value(daysKey).toInt();
}

Result<> UpdateWatch::setDays(int days)
{
    m_settings.setValue(daysKey, days);
    m_timer.start();
    return commitSettings(m_settings);
}

void UpdateWatch::start()
{
    if (days() <= 0) {
        m_timer.stop();
        return;
    }
    m_timer.start();
    const qint64 now = QDateTime::currentSecsSinceEpoch();
    if (std::abs(now - m_settings.value(lastCheckKey).toLongLong()) < qint64(days()) * 86'400)
        return;
    inBackground(this, std::bind_front(checkAllUpdates, m_home, stopWith(this)),
                 [this, now](const Result<QList<Update>> &updates) {
                     QStringList names;
                     for (const Update &update : updates.value_or(QList<Update>())) {
                         if (update.isAvailable())
                             names.append(update.install.name());
                     }
                     m_settings.setValue(lastCheckKey, now);
                     logIfFailed(lcShare, "store the time of the update check",
                                 commitSettings(m_settings)); // At worst it checks again.
                     if (!names.isEmpty())
                         emit found(names);
                 });
}

} // namespace sw
