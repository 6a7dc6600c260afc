#pragma once

#include "core/store/home.h"

#include <QTimer>

class QSettings;

namespace sw {

/// Checks for updates on the user's schedule, and installs none.
class UpdateWatch final : public QObject
{
    Q_OBJECT

public:
    UpdateWatch(QSettings &settings, Home home);

    /// The number of days between checks; 0 for never.
    int days() const;
    [[nodiscard]] Result<> setDays(int days);

    /// Checks now if one is due, and from then on whenever one is.
    void start();

signals:
    void found(const QStringList &names);

private:
    QSettings &m_settings;
    const Home m_home;
    QTimer m_timer;
};

} // namespace sw
