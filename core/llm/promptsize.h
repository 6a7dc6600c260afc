#pragma once

#include "core/base/result.h"
#include "core/llm/chat.h"

/// How a prompt stands to a model's context, without the model's tokenizer.
namespace sw {

/// What a local model gets at least: room for several long skills. A model's full context can take
/// many gigabytes.
constexpr int localContextTokens = 16384;

/// A guess, as the other estimateTokens() is.
qsizetype estimateTokens(const Message &message);
qsizetype estimateTokens(const ChatRequest &request);

/// A context with room for the prompt and an answer, in steps that are few enough for a server not
/// to load its model anew for each request.
int contextFor(const ChatRequest &request, int least = localContextTokens);

/// Fails if the server counted fewer tokens than any tokenizer would, so it left a part out.
[[nodiscard]] Result<> checkPromptWasWhole(const ChatRequest &request, qint64 countedTokens);

} // namespace sw
