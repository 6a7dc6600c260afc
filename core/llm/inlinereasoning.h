#pragma once

#include "core/llm/chat.h"

namespace sw {

/// Takes out the reasoning that a server leaves in a stream of text, between marks such as
/// `<think>` and `</think>`. Where the model's template wrote the first, only the second comes.
class InlineReasoning final
{
public:
    /// A tag that the `prompt` speaks of may be the subject of the answer, or its format.
    explicit InlineReasoning(const QStringList &prompt = {});

    /// Moves it from the delta's text to its reasoning. What may be the start of a mark is held
    /// back, unless this is the last.
    void separate(ChatDelta &delta, bool isLast);

private:
    enum class State { BeforeAnswer, Reasoning, Answering };

    // Each takes from the front of `m_pending`, and returns whether the state has changed.
    bool findOpening(bool isLast);
    bool findClosing(ChatDelta &delta, bool isLast);
    bool passAnswer(ChatDelta &delta, bool isLast);

    bool mayBeMark() const;
    void follow(QChar c);

    const QStringList m_prompt;
    const bool m_isThinkTagDiscussed;
    State m_state = State::BeforeAnswer;
    QString m_pending;
    QString m_leadingSpace;
    QStringView m_closing;
    bool m_hasReasoned = false;
    bool m_hasQuotedOpening = false;

    // Where the answer stands.
    QChar m_previous;
    int m_backticksInLine = 0;
    int m_backticksInRun = 0;
    int m_quotesInLine = 0;
    bool m_isLineBlank = true;
    bool m_isInFence = false;
};

} // namespace sw
