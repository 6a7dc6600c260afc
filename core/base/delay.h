#pragma once

#include <QTimer>

#include <functional>

namespace sw {

using namespace std::chrono_literals;

/// Calls a function once, a while after the latest start().
class Delay final : public QTimer
{
public:
    Delay(std::chrono::milliseconds wait, std::function<void()> call)
    {
        setSingleShot(true);
        setInterval(wait);
        callOnTimeout(this, std::move(call));
    }

    /// For a steady stream of requests, which would put the call off for ever.
    void startIfIdle()
    {
        if (!isActive())
            start();
    }

    /// start() as a slot.
    void restart() { start(); }
};

} // namespace sw
