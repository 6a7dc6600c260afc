#pragma once

#include <QTimer>

#include <functional>

namespace sw {

using namespace std::chrono_literals;

/// A debounce timer: calls a function once, `wait` after the latest start().
class Delay final : public QTimer
{
public:
    Delay(std::chrono::milliseconds wait, std::function<void()> call)
    {
        setSingleShot(true);
        setInterval(wait);
        callOnTimeout(this, std::move(call));
    }

    /// Throttles instead of debouncing, for a steady stream that would postpone the call for ever.
    void startIfIdle()
    {
        if (!isActive())
            start();
    }

    /// start() as a slot.
    void restart() { start(); }
};

} // namespace sw
