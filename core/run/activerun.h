#pragma once

#include "core/llm/chatstream.h"
#include "core/run/promptedchoice.h"
#include "core/run/runplan.h"
#include "core/run/runstore.h"

#include <QElapsedTimer>

namespace sw {

class Providers;

/// A run from its start to its end, through as many requests as its tools take. It owns all of its
/// state, so any number can go on at once. Destroying it stops it.
class ActiveRun final : public QObject
{
    Q_OBJECT

public:
    enum class Phase { Preparing, Choosing, Waiting, Retrying, Thinking, Writing, Over };

    ActiveRun(const RunPlan &plan, Run stored, Providers &providers, Router &router,
              RunStore store);
    ~ActiveRun() override;

    const Run &run() const { return m_run; }
    Phase phase() const { return m_phase; }
    bool isOver() const { return m_phase == Phase::Over; }

    /// Why the answer, though received, could not be stored; else empty.
    const QString &storageError() const { return m_storageError; }

    void stop();

signals:
    void textAdded(const QString &text);
    void toolUsed(const sw::ToolUse &use);

    /// A request failed and will be sent again. `notice` says why and when.
    void retrying(const QString &notice);
    void progressed();
    void finished();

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
    void addRound(const Round &round);
    void closeStream();
    void enter(Phase phase);
    void note(const QString &text);
    void finish(AnswerStatus status, const QString &reason);
    void store();

    RunPlan m_plan;
    Run m_run;
    Providers &m_providers;
    Router &m_router;
    RunStore m_store;
    Endpoint m_endpoint;
    Phase m_phase = Phase::Preparing;
    PromptedChoice m_choice;
    std::optional<QString> m_choiceQuestion; ///< While the request under way is that.
    bool m_mayFallBack = false;
    bool m_choiceNeedsRoom = false;
    ChatStream *m_stream = nullptr;
    bool m_streamHasBegun = false;
    bool m_streamHasText = false;
    std::optional<Usage> m_streamUsage;
    bool m_lacksSomeUsage = false;
    QElapsedTimer m_clock;
    QTimer m_checkpoint;
    QString m_storageError;
};

} // namespace sw
