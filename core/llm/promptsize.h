#pragma once

#include "core/base/result.h"
#include "core/llm/chat.h"

/// Estimates a prompt's size against a model's context, without the model's tokenizer.
namespace sw {

/// The default context for a local model: room for several long skills. A model's full context can
/// take many gigabytes.
constexpr int localContextTokens = 16384;

/// A rough count; see core/base/tokens.h.
qsizetype estimateTokens(const Message &message);
qsizetype estimateTokens(const ChatRequest &request);

/// A context size with room for the prompt and an answer. It doubles from `least`, so that the
/// server seldom has to reload its model.
int contextFor(const ChatRequest &request, int least = localContextTokens);

/// Fails if the server counted fewer tokens than any tokenizer would, which means that it truncated
/// the prompt.
[[nodiscard]] Result<> checkPromptWasWhole(const ChatRequest &request, qint64 countedTokens);

} // namespace sw
