#include "core/llm/replyreader.h"
#include "core/run/outputcheck.h"

using namespace sw;

namespace {

using Outcome = std::tuple<AnswerStatus, QString, qsizetype>;

Outcome read(Protocol protocol, const QByteArray &bytes, qsizetype bytesAtOnce)
{
    ReplyReader reader(makeCodec(protocol), "server", {});
    QString shown;
    for (qsizetype start = 0; start < bytes.size(); start += bytesAtOnce)
        shown += reader.read(bytes.mid(start, bytesAtOnce), "text/event-stream").text;
    shown += reader.close({}).text;

    const Message reply = reader.reply();
    if (!reader.ending() || shown != reply.text)
        qFatal("The answer has no ending, or is not what was shown");
    makeCodec(protocol)->requestBody({.messages = {reply}, .tools = {Tool()}}, {});
    checkOutput(reply.text, {});
    return {reader.ending().value_or(Ending()).status, shown, reply.calls.size()};
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const QByteArray bytes(reinterpret_cast<const char *>(data), qsizetype(size));
    for (const Protocol protocol :
         {Protocol::ChatCompletions, Protocol::Responses, Protocol::Anthropic}) {
        if (read(protocol, bytes, bytes.size()) != read(protocol, bytes, 1 + bytes.size() % 13))
            qFatal("The answer depends on where its bytes are split");
    }
    return 0;
}
