#pragma once

#include "core/base/job.h"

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

/// Runs the event loop until all the jobs have finished. An interruption stops them.
void waitForAll(const QList<Job *> &jobs);

} // namespace sw::cli
