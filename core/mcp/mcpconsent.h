#pragma once

#include "core/base/job.h"
#include "core/llm/chat.h"

namespace sw {

/// Asks the user whether the model may make one call to an MCP server.
class McpConsent final : public Job
{
    Q_OBJECT

public:
    enum class Answer { No, Once, Always };

    McpConsent(QString serverName, ToolSpec calledTool, QJsonObject givenArguments)
        : server(std::move(serverName))
        , tool(std::move(calledTool))
        , arguments(std::move(givenArguments))
    {
    }

    const QString server;
    const ToolSpec tool;
    const QJsonObject arguments;

    Answer answer() const { return m_answer; }
    void give(Answer answer)
    {
        if (!isRunning())
            return;
        m_answer = answer;
        finish();
    }

private:
    Answer m_answer = Answer::No;
};

} // namespace sw
