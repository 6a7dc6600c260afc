#pragma once

#include <QSocketNotifier>

#include <functional>

namespace sw::cli {

/// While it lives, the first Ctrl+C or SIGTERM calls back from the event loop instead of ending the
/// program, so that what has arrived can still be stored and printed. Only one may exist at a time.
class Interruption final
{
public:
    explicit Interruption(const std::function<void()> &interrupted);
    ~Interruption();

private:
    QSocketNotifier m_notifier{QSocketNotifier::Read};
};

} // namespace sw::cli
