#pragma once

#include "core/llm/chat.h"

#include <QHash>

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

    /// What `rest`, which goes on from the answer so far, begins with.
    enum class Mark { None, Partial, Opening, Closing };
    Mark markAt(QStringView rest, bool isLast);
    bool isDiscussed(QStringView mark);
    bool isQuoted() const;
    void follow(QChar c);
    void settleDoubts(ChatDelta &delta);

    const QStringList m_prompt;
    QHash<QStringView, bool> m_discussed;
    State m_state = State::BeforeAnswer;
    QString m_pending;
    QString m_leadingSpace;
    QStringView m_closing;
    bool m_hasReasoned = false;

    // Where the answer stands.
    QString m_answer;
    QHash<QStringView, bool> m_shownOpenings; ///< True for one that began a line.
    int m_backticksInLine = 0;
    int m_quotesInLine = 0;
    bool m_isLineBlank = true;
    bool m_isInFence = false;

    // Only the end of the text settles these.
    std::optional<QString> m_unclosed; ///< What followed an opening mark within the answer.
    std::optional<qsizetype> m_afterFencedClosing; ///< In `m_answer`, while that fence is open.
};

} // namespace sw
