#include "core/agent/toolbatch.h"

namespace sw {

ToolBatch::ToolBatch(Toolbox &tools, QList<ToolCall> calls)
    : m_tools(tools)
    , m_callsLeft(std::move(calls))
{
    startLater([this] { startNext(); });
}

void ToolBatch::startNext()
{
    if (!isRunning() || m_callsLeft.isEmpty()) {
        finish();
        return;
    }
    m_current = adoptJob(this, m_tools.start(m_callsLeft.takeFirst()), [this](const ToolJob &call) {
        m_current = nullptr;
        emit callEnded(call.outcome());
        startNext();
    });
    connect(m_current, &Job::progressed, this, &Job::progressed);
    connect(m_current, &ToolJob::retrying, this, &ToolBatch::retrying);
}

} // namespace sw
