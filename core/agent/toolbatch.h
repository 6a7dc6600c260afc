#pragma once

#include "core/tools/toolbox.h"

namespace sw {

/// Makes the calls of one message, one after another.
class ToolBatch final : public Job
{
    Q_OBJECT

public:
    ToolBatch(Toolbox &tools, QList<ToolCall> calls);

    /// The call under way; null between calls.
    const ToolJob *current() const { return m_current; }

signals:
    void retrying(const QString &notice);
    /// Also emitted for a stopped call, but not for the calls after it.
    void callEnded(const sw::ToolOutcome &outcome);

private:
    void startNext();

    Toolbox &m_tools;
    QList<ToolCall> m_callsLeft;
    ToolJob *m_current = nullptr;
};

} // namespace sw
