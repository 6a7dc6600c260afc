#pragma once

#include "core/base/result.h"
#include "core/llm/chat.h"

/// The Chat Completions protocol, as OpenAI and compatible servers speak it. An error's message is
/// the server's own, or a description of what it sent.
namespace sw::openai {

inline const QString chatPath = QStringLiteral("/chat/completions");
inline const QString modelsPath = QStringLiteral("/models");

QByteArray requestBody(const ChatRequest &request, const QUrl &baseUrl);

/// Reads the data of one event, or the whole body from a server that does not stream.
Result<ChatDelta> readDelta(const QByteArray &data);

Result<QStringList> readModelList(const QByteArray &body);

} // namespace sw::openai
