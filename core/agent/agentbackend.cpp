#include "core/agent/agentbackend.h"

#include "core/agent/agentrun.h"

namespace sw {

namespace {

class AgentBackend final : public Backend
{
public:
    explicit AgentBackend(QList<ToolFactory> tools)
        : m_tools(std::move(tools))
    {
    }

    Result<RunPlan> plan(const RunRequest &request) const override
    {
        return AgentPlan::create(request).map([this](const AgentPlan &plan) {
            return RunPlan{plan.opening, [plan, tools = m_tools](Run opened, Runner &runner) {
                               return std::make_unique<AgentRun>(plan, tools, std::move(opened),
                                                                 runner);
                           }};
        });
    }

    Result<> check(const RunRequest &request) const override
    {
        return request.question.check()
            .and_then([&] {
                return composePrompt(request.arm.setup, request.skills, request.question.text);
            })
            .map([](const Prompt &) {});
    }

private:
    const QList<ToolFactory> m_tools;
};

} // namespace

BackendFactory agentBackend(const QList<ToolFactory> &tools)
{
    const std::shared_ptr<const Backend> backend = std::make_shared<AgentBackend>(tools);
    return [backend](const QString &, const Catalog &) { return backend; };
}

} // namespace sw
