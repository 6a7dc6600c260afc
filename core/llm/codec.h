#pragma once

#include "core/base/result.h"
#include "core/llm/chat.h"
#include "core/llm/endpoint.h"

#include <memory>

namespace sw {

/// One request and its answer in the words of a protocol.
class Codec
{
public:
    virtual ~Codec() = default;

    virtual QString path() const = 0;

    /// Whether each line is an event, in place of server-sent events.
    virtual bool streamsLines() const { return false; }
    virtual QJsonObject requestBody(const ChatRequest &request, const Endpoint &endpoint) = 0;

    /// Reads the data of one event, or the whole body from a server that does not stream. An
    /// error's message is the server's own, or a description of what it sent.
    Result<ChatDelta> read(const QByteArray &data);

    /// The tool calls and the replay of what has been read.
    virtual Message reply() const = 0;

protected:
    virtual Result<ChatDelta> readEvent(const QJsonValue &event) = 0;
};

/// The endpoint's protocol, unless OpenAI serves this request only through Responses.
Protocol protocolFor(const Endpoint &endpoint, const ChatRequest &request);

std::unique_ptr<Codec> makeCodec(Protocol protocol);

/// Some servers give a call no id, and its result needs one.
QString callIdOrNew(const QString &id);

/// 0 if it is absent. Bounded, so that sums cannot overflow.
qint64 tokenCount(const QJsonValue &count);

} // namespace sw
