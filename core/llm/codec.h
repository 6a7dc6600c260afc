#pragma once

#include "core/base/result.h"
#include "core/llm/chat.h"
#include "core/llm/endpoint.h"

#include <memory>

namespace sw {

/// Encodes one request and decodes its answer, for one wire protocol.
class Codec
{
public:
    virtual ~Codec() = default;

    virtual QString path() const = 0;

    /// Whether the stream is newline-delimited JSON instead of server-sent events.
    virtual bool streamsLines() const { return false; }
    virtual QJsonObject requestBody(const ChatRequest &request, const Endpoint &endpoint) = 0;

    /// Reads the data of one event, or the whole body from a server that does not stream. An
    /// error's message is the server's own, or a description of what it sent.
    Result<ChatDelta> read(const QByteArray &data);

    /// The tool calls and the replay data read so far.
    virtual Message reply() const = 0;

protected:
    virtual Result<ChatDelta> readEvent(const QJsonValue &event) = 0;
};

/// The endpoint's protocol, unless OpenAI serves this request only through Responses.
Protocol protocolFor(const Endpoint &endpoint, const ChatRequest &request);

std::unique_ptr<Codec> makeCodec(Protocol protocol);

/// Returns `id`, or a new one if it is empty: some servers omit it, and a tool result needs one.
QString callIdOrNew(const QString &id);

/// 0 if `count` is absent. Clamped, so that sums cannot overflow.
qint64 tokenCount(const QJsonValue &count);

} // namespace sw
