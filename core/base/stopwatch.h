#pragma once

#include <QElapsedTimer>

namespace sw {

/// An elapsed timer that can be paused. It starts paused, at zero.
class Stopwatch final
{
public:
    qint64 elapsedMs() const { return m_earlierMs + (m_lap.isValid() ? m_lap.elapsed() : 0); }

    void setRunning(bool isRunning)
    {
        if (isRunning == m_lap.isValid())
            return;
        m_earlierMs = elapsedMs();
        if (isRunning)
            m_lap.start();
        else
            m_lap.invalidate();
    }

private:
    QElapsedTimer m_lap;
    qint64 m_earlierMs = 0;
};

} // namespace sw
