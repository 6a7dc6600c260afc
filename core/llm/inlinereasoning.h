#pragma once

#include "core/llm/chat.h"

#include <QHash>

namespace sw {

/// Extracts reasoning that a server leaves in the text stream, between marks such as `<think>` and
/// `</think>`. If the chat template wrote the opening mark, only the closing one arrives.
class InlineReasoning final
{
public:
    /// A tag that `prompt` mentions may be the answer's subject or format, rather than a mark.
    explicit InlineReasoning(const QStringList &prompt = {});

    /// Moves reasoning from the delta's text to its `reasoning`. Text that may be the start of a
    /// mark is held back, unless `isLast`.
    void separate(ChatDelta &delta, bool isLast);

private:
    enum class State { BeforeAnswer, Reasoning, Answering };

    // Each consumes from the front of `m_pending`, and returns whether the state changed.
    bool findOpening(bool isLast);
    bool findClosing(ChatDelta &delta, bool isLast);
    bool passAnswer(ChatDelta &delta, bool isLast);

    /// The kind of mark at the start of `rest`, the text that follows the answer so far.
    enum class Mark { None, Partial, Opening, Closing };
    Mark markAt(QStringView rest, bool isLast);
    bool isInPrompt(QStringView mark);
    bool isQuoted() const;
    void appendToAnswer(QChar c);
    void resolveAmbiguities(ChatDelta &delta);

    const QStringList m_prompt;
    QHash<QStringView, bool> m_inPromptCache;
    State m_state = State::BeforeAnswer;
    QString m_pending;
    QString m_leadingSpace;
    QStringView m_closing;
    bool m_hasReasoned = false;

    // The answer so far, and the parsing state at its end.
    QString m_answer;
    QHash<QStringView, bool> m_shownOpenings; ///< True if the opening mark began a line.
    int m_backticksInLine = 0;
    int m_quotesInLine = 0;
    bool m_isLineBlank = true;
    bool m_isInFence = false;

    // Ambiguities that only the end of the text resolves.
    std::optional<QString> m_unclosed; ///< The text from an opening mark within the answer.
    /// Offset in `m_answer`, while the fence is open.
    std::optional<qsizetype> m_afterFencedClosing;
};

} // namespace sw
