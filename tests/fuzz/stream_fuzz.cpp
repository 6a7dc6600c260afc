#include "core/llm/replyreader.h"
#include "core/run/outputcheck.h"
#include "tests/fuzz/fuzzing.h"

using namespace sw;

namespace {

using Outcome = std::tuple<AnswerStatus, QString, qsizetype>;

Outcome read(Protocol protocol, const QByteArray &bytes, qsizetype bytesAtOnce)
{
    ReplyReader reader(makeCodec(protocol), "server", {});
    QString shown;
    const auto show = [&shown](const ChatDelta &delta) {
        shown = (delta.retractsText ? QString() : shown) + delta.text;
    };
    for (qsizetype start = 0; start < bytes.size(); start += bytesAtOnce)
        show(reader.read(bytes.mid(start, bytesAtOnce), "text/event-stream"));
    show(reader.close({}));

    const Message reply = reader.reply();
    if (!reader.ending() || shown != reply.text)
        qFatal("The answer has no ending, or is not what was shown");
    makeCodec(protocol)->requestBody({.messages = {reply}, .tools = {ToolSpec()}}, {});
    checkOutput(reply.text, {});
    return {reader.ending().value_or(AnswerOutcome()).status, shown, reply.calls.size()};
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const QByteArray bytes = test::bytesOf(data, size);
    for (const Protocol protocol :
         {Protocol::ChatCompletions, Protocol::Responses, Protocol::Anthropic, Protocol::Ollama}) {
        if (read(protocol, bytes, bytes.size()) != read(protocol, bytes, 1 + bytes.size() % 13))
            qFatal("The answer depends on where its bytes are split");
    }
    return 0;
}
