#pragma once

#include "core/llm/chat.h"

namespace sw {

/// Tool calls in plain text, for a model or server without tool calling. The form is the one that
/// most open models were trained on.
class PromptedCalls final
{
public:
    /// For the system prompt.
    static QString instructions(const QList<ToolSpec> &tools);
    static QString textOf(const ToolCall &call);
    static QString textOfResults(const QStringList &results);

    /// Takes a piece of a message, and returns what of it is surely no part of a call.
    QString take(const QString &piece);

    struct Rest
    {
        QString text;
        QList<ToolCall> calls; ///< One that cannot be read has no name.
    };
    /// What take() has held back, at the end of the message, without any results that the model
    /// made up.
    Rest finish();

private:
    QString m_held;
    bool m_hasCall = false;
};

} // namespace sw
