#pragma once

#include "core/llm/chatstream.h"
#include "core/run/activerun.h"
#include "core/run/promptedchoice.h"
#include "core/run/runplan.h"
#include "core/sandbox/scriptcall.h"

namespace sw {

class Providers;
class ScriptRun;
class Scripts;

/// A model's answer, through as many requests as its tools take.
class ModelRun final : public ActiveRun
{
    Q_OBJECT

public:
    ModelRun(const RunPlan &plan, Run stored, Providers &providers, Router &router,
             Scripts &scripts, RunStore store);
    ~ModelRun() override;

    QString scriptOutput() const override;
    void stop() override;

private:
    void route();
    void begin();
    void loadFallback();
    void noteLackOfSkill();
    bool callsTools() const;
    void sendNext();
    void send(const ChatRequest &request);
    void append(const ChatDelta &delta);
    void requestEnded(AnswerStatus status, const QString &reason);
    bool doesWithout(ChatStream::Refusal refusal);
    void takeChoice(AnswerStatus status, const QString &reply);
    void callNextTool();
    void runScript(const ToolCall &call, ScriptCall script);
    void addRound(const Round &round);
    Usage priced(Usage usage);
    void closeStream();
    void finish(AnswerStatus status, const QString &reason);

    RunPlan m_plan;
    Providers &m_providers;
    Router &m_router;
    Scripts &m_scripts;
    Endpoint m_endpoint;
    PromptedChoice m_choice;
    std::optional<QString> m_choiceQuestion; ///< While the request under way is that.
    bool m_mayFallBack = false;
    bool m_choiceNeedsRoom = false;

    Round m_round; ///< While its calls are being made.
    QList<ToolCall> m_callsLeft;
    ScriptRun *m_script = nullptr;

    ChatStream *m_stream = nullptr;
    bool m_streamHasBegun = false;
    bool m_streamHasText = false;
    qsizetype m_textBeforeStream = 0;
    std::optional<Usage> m_streamUsage;
    bool m_lacksSomeUsage = false;
};

} // namespace sw
