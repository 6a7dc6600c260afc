#include "core/llm/codec.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/llm/anthropic.h"
#include "core/llm/httperrors.h"
#include "core/llm/ollamachat.h"
#include "core/llm/openaichat.h"
#include "core/llm/openairesponses.h"

#include <QRegularExpression>
#include <QUuid>

namespace sw {

Result<ChatDelta> Codec::read(const QByteArray &data)
{
    if (const QByteArray trimmed = data.trimmed(); trimmed.isEmpty() || trimmed == "[DONE]")
        return ChatDelta{.isLast = !trimmed.isEmpty()};
    const Result<QJsonValue> json = parseJson(data);
    if (!json)
        return fail(Tr::tr("invalid JSON (%1)").arg(json.error().message));
    if (const QString error = serverErrorIn(*json); !error.isEmpty())
        return fail(error);
    return readEvent(*json);
}

Protocol protocolFor(const Endpoint &endpoint, const ChatRequest &request)
{
    static const QRegularExpression always(
        uR"(^(?:o\d|gpt-\d[\d.]*)-pro|-codex|deep-research|computer-use)"_s);
    static const QRegularExpression withTools(uR"(^gpt-(?:5\.(?:[4-9]|\d\d)|[6-9]))"_s);
    const bool needsResponses = request.model.contains(always)
                                || (!request.tools.isEmpty() && request.model.contains(withTools));
    return endpoint.protocol == Protocol::ChatCompletions && endpoint.isOpenAi() && needsResponses
               ? Protocol::Responses
               : endpoint.protocol;
}

std::unique_ptr<Codec> makeCodec(Protocol protocol)
{
    switch (protocol) {
    case Protocol::ChatCompletions:
        return std::make_unique<OpenAiChat>();
    case Protocol::Responses:
        return std::make_unique<OpenAiResponses>();
    case Protocol::Anthropic:
        return std::make_unique<Anthropic>();
    case Protocol::Ollama:
        return std::make_unique<OllamaChat>();
    }
    Q_UNREACHABLE();
}

qint64 tokenCount(const QJsonValue &count)
{
    return std::clamp<qint64>(count.toInteger(), 0, std::numeric_limits<int>::max());
}

QString callIdOrNew(const QString &id)
{
    return id.isEmpty() ? "call_" + QUuid::createUuid().toString(QUuid::Id128) : id;
}

} // namespace sw
