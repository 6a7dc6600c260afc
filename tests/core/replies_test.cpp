#include "core/llm/replyreader.h"
#include "core/run/run.h"
#include "tests/support/wirejson.h"

// NOLINTBEGIN(bugprone-suspicious-missing-comma): events are longer than a line.
using namespace sw;
using namespace sw::test;

namespace {

QByteArray events(const QByteArrayList &data)
{
    return "data: " + quoted(data.join("\n\ndata: ")) + "\n\n";
}

QByteArray chatDelta(const QByteArray &delta)
{
    return "{'choices':[{'delta':" + delta + "}]}";
}

struct Reading
{
    ChatDelta sum;
    Message reply;
    QString status;
    QString reason;
};

Reading read(Protocol protocol, const QByteArray &bytes, qsizetype bytesAtOnce = 1)
{
    ReplyReader reader(makeCodec(protocol), "server", {});
    ChatDelta sum;
    const auto add = [&](const ChatDelta &delta) {
        sum.text = (delta.retractsText ? QString() : sum.text) + delta.text;
        sum.reasoning += delta.reasoning;
        sum.usage = delta.usage ? delta.usage : sum.usage;
    };
    for (qsizetype start = 0; start < bytes.size(); start += bytesAtOnce)
        add(reader.read(bytes.mid(start, bytesAtOnce), "text/event-stream"));
    add(reader.close({}));
    const AnswerOutcome ending = reader.ending().value();
    return {sum, reader.reply(), statusName(ending.status), ending.reason};
}

/// The request that returns a result for each call of `reply`.
QJsonValue followUp(Protocol protocol, const Message &reply)
{
    ChatRequest request{.systemPrompt = "System",
                        .messages = {{Message::Role::User, "Hi"}, reply},
                        .tools = {{"f", "Does", {{"type", "object"}}}}};
    for (const ToolCall &call : reply.calls)
        request.messages.append({.role = Message::Role::Tool, .text = "Done", .callId = call.id});
    return bodyOf(protocol, request);
}

QString callsOf(const Message &reply)
{
    QStringList calls;
    for (const ToolCall &call : reply.calls)
        calls.append(call.id + u' ' + call.name + QString(call.arguments).remove(u'"'));
    return calls.join(", ");
}

const QByteArrayList anthropicToolTurn = {
    "{'type':'message_start','message':{'usage':{'input_tokens':5,'cache_creation_input_tokens':20,"
    "'cache_read_input_tokens':100,'output_tokens':1}}}",
    "{'type':'ping'}",
    "{'type':'a_kind_to_come'}",
    "{'type':'content_block_start','index':0,'content_block':{'type':'thinking','thinking':''}}",
    "{'type':'content_block_delta','index':0,'delta':{'type':'thinking_delta','thinking':'想'}}",
    "{'type':'content_block_delta','index':0,'delta':{'type':'signature_delta','signature':'S'}}",
    "{'type':'content_block_start','index':1,'content_block':{'type':'redacted_thinking','data':'R'"
    "}}",
    "{'type':'content_block_start','index':2,'content_block':{'type':'text','text':''}}",
    "{'type':'content_block_delta','index':2,'delta':{'type':'text_delta','text':'好'}}",
    "{'type':'content_block_start','index':3,'content_block':{'type':'tool_use','id':'a','name':'f'"
    ",'input':{}}}",
    R"({'type':'content_block_delta','index':3,'delta':{'type':'input_json_delta','partial_json':'{\'x\''}})",
    "{'type':'content_block_delta','index':3,'delta':{'type':'input_json_delta','partial_json':':1}"
    "'}}",
    "{'type':'content_block_start','index':4,'content_block':{'type':'tool_use','id':'b','name':'f'"
    ",'input':{}}}",
    "{'type':'message_delta','delta':{},'usage':{'output_tokens':4}}",
    "{'type':'message_delta','delta':{'stop_reason':'tool_use'},'usage':{'output_tokens':9}}",
    "{'type':'message_stop'}",
};

} // namespace

/// How replies are read, one byte at a time, and how they go back in the next request.
class RepliesTest final : public QObject
{
    Q_OBJECT

    using enum Protocol;

private slots:
    void chatToolCallsAreGroupedByIndexAndReasoningGoesBack()
    {
        const Reading reading = read(
            ChatCompletions,
            events(
                {"{'choices':[],'prompt_filter_results':[]}",
                 chatDelta("{'content':null,'reasoning_content':'想','tool_calls':null}"),
                 "{'choices':[{'content_filter_results':{}}],'usage':null,'error':null}",
                 chatDelta(
                     R"({'tool_calls':[{'index':0,'id':'a','function':{'name':'f','arguments':'{\'x\''}}]})"),
                 chatDelta("{'tool_calls':[{'index':1,'id':'b','function':{'name':'g','arguments':'"
                           "{oops'}}]}"),
                 chatDelta("{'tool_calls':[{'index':0,'id':'','function':{'name':'','arguments':':"
                           "1}'}}]}"),
                 "{'choices':[{'delta':{},'finish_reason':'tool_calls'}]}",
                 "{'choices':[],'usage':{'prompt_tokens':7,'completion_tokens':2,'cost':0.5}}",
                 "[DONE]"}));
        QCOMPARE(reading.status, "complete");
        QCOMPARE(reading.sum.reasoning, "想");
        QCOMPARE(reading.sum.usage->cost, 0.5);
        QCOMPARE(callsOf(reading.reply), "a f{x:1}, b g{oops");

        const QJsonValue next = followUp(ChatCompletions, reading.reply);
        COMPARE_JSON(next["messages"][2],
                     R"({'role':'assistant','content':'','reasoning_content':'想','tool_calls':[
            {'id':'a','type':'function','function':{'name':'f','arguments':'{\'x\':1}'}},
            {'id':'b','type':'function','function':{'name':'g','arguments':'{}'}}]})");
        COMPARE_JSON(next["messages"][4], "{'role':'tool','tool_call_id':'b','content':'Done'}");
        COMPARE_JSON(next["tools"], "[{'type':'function','function':{'name':'f','description':'"
                                    "Does','parameters':{'type':'object'}}}]");
        QVERIFY(bodyOf(ChatCompletions,
                       {.messages = {reading.reply}})["messages"][0]["reasoning_content"]
                    .isUndefined());
    }

    void geminiCallsHaveNoIndexAndTheirSignaturesGoBack()
    {
        const Reading reading = read(
            ChatCompletions,
            events(
                {chatDelta("{'tool_calls':[{'id':'a','function':{'name':'f','arguments':'{'}}]}"),
                 chatDelta("{'tool_calls':[{'function':{'arguments':'}'}}]}"),
                 chatDelta(
                     "{'tool_calls':[{'extra_content':{'google':{'thought_signature':'S'}}}]}"),
                 chatDelta("{'tool_calls':[{'id':'b','function':{'name':'g','arguments':'{}'}}]}"),
                 "{'choices':[{'finish_reason':'stop'}]}"}));
        QCOMPARE(callsOf(reading.reply), "a f{}, b g{}");
        COMPARE_JSON(followUp(ChatCompletions,
                              reading.reply)["messages"][2]["tool_calls"][0]["extra_content"],
                     "{'google':{'thought_signature':'S'}}");
    }

    void reasoningGoesBackUnderTheNameThatItCameWith()
    {
        const QByteArray legacyCall = chatDelta("{'function_call':{'name':'f','arguments':'{}'}}");
        const Reading plain =
            read(ChatCompletions, events({chatDelta("{'reasoning':'Hm'}"), legacyCall, "[DONE]"}));
        QCOMPARE(followUp(ChatCompletions, plain.reply)["messages"][2]["reasoning"], "Hm");
        QVERIFY(!plain.reply.calls.at(0).id.isEmpty());

        const Reading detailed =
            read(ChatCompletions,
                 events({chatDelta("{'reasoning':'H','reasoning_details':[{'type':'reasoning.text',"
                                   "'index':0,'text':'H'}]}"),
                         chatDelta("{'reasoning':'m','reasoning_details':[{'type':'reasoning.text',"
                                   "'index':0,'text':'m','signature':'S'}]}"),
                         legacyCall, "[DONE]"}));
        QCOMPARE(detailed.sum.reasoning, "Hm");
        COMPARE_JSON(followUp(ChatCompletions, detailed.reply)["messages"][2]["reasoning_details"],
                     "[{'type':'reasoning.text','index':0,'text':'Hm','signature':'S'}]");
    }

    void inlineReasoningIsSeparatedOnlyAtTheStart()
    {
        const auto separated = [](const QByteArray &content) {
            QByteArrayList data;
            for (const char c : content)
                data.append(chatDelta("{'content':'" + QByteArray(1, c) + "'}"));
            const ChatDelta sum = read(ChatCompletions, events(data << "[DONE]")).sum;
            return sum.reasoning + u'|' + sum.text;
        };
        QCOMPARE(separated("<think>a<b</think>Yes"), "a<b|Yes");
        QCOMPARE(separated("<thing> and <think>"), "|<thing> and <think>");
        QCOMPARE(separated("<"), "|<");
    }

    void responsesReplayEncryptedReasoning()
    {
        const QByteArray reasoning =
            "{'type':'reasoning','id':'r','summary':[],'encrypted_content':'E'}";
        const QByteArray call =
            "{'type':'function_call','id':'i','call_id':'a','name':'f','arguments':'{}'}";
        const Reading reading = read(
            Responses, events({"{'type':'response.created','response':{'error':null}}",
                               "{'type':'response.reasoning_summary_text.delta','delta':'想'}",
                               "{'type':'response.output_item.done','item':" + reasoning + "}",
                               "{'type':'response.function_call_arguments.delta','delta':'{}'}",
                               "{'type':'response.output_item.done','item':" + call + "}",
                               "{'type':'response.completed','response':{'usage':{'input_tokens':7,"
                               "'output_tokens':2}}}"}));
        QCOMPARE(reading.status, "complete");
        QCOMPARE(reading.sum.reasoning, "想");
        QCOMPARE(reading.sum.usage->inputTokens, 7);
        COMPARE_JSON(followUp(Responses, reading.reply),
                     "{'model':'','instructions':'System','stream':true,'store':false,'include':['"
                     "reasoning.encrypted_content'],"
                     "'tools':[{'type':'function','name':'f','description':'Does','parameters':{'"
                     "type':'object'},'strict':false}],"
                     "'input':[{'type':'message','role':'user','content':[{'type':'input_text','"
                     "text':'Hi'}]},"
                         + reasoning + ',' + call
                         + ",{'type':'function_call_output','call_id':'a','output':'Done'}]}");
    }

    void anthropicReturnsSignedThinkingUnchangedAndAllResultsInOneMessage()
    {
        const Reading reading = read(Anthropic, events(anthropicToolTurn));
        QCOMPARE(reading.status, "complete");
        QCOMPARE(reading.sum.reasoning + reading.sum.text, "想好");
        QCOMPARE(reading.sum.usage->inputTokens, 125);
        QCOMPARE(reading.sum.usage->outputTokens, 9);
        COMPARE_JSON(followUp(Anthropic, reading.reply),
                     R"({'model':'','max_tokens':8192,'stream':true,
            'system':[{'type':'text','text':'System','cache_control':{'type':'ephemeral'}}],
            'tools':[{'name':'f','description':'Does','input_schema':{'type':'object'}}],
            'messages':[{'role':'user','content':[{'type':'text','text':'Hi'}]},
            {'role':'assistant','content':[{'type':'thinking','thinking':'想','signature':'S'},
                {'type':'redacted_thinking','data':'R'},{'type':'text','text':'好'},
                {'type':'tool_use','id':'a','name':'f','input':{'x':1}},
                {'type':'tool_use','id':'b','name':'f','input':{}}]},
            {'role':'user','content':[{'type':'tool_result','tool_use_id':'a','content':'Done','is_error':false},
                {'type':'tool_result','tool_use_id':'b','content':'Done','is_error':false,
                 'cache_control':{'type':'ephemeral'}}]}]})");
    }

    void aStreamCutBeforeItsFinishReasonIsNeverComplete()
    {
        const QByteArray bytes = events(anthropicToolTurn.first(anthropicToolTurn.size() - 1));
        for (qsizetype size = 0; size < bytes.size(); ++size)
            QCOMPARE(read(Anthropic, bytes.first(size), 97).status, "interrupted");
    }

    void everyEndingHasItsStatus_data()
    {
        QTest::addColumn<Protocol>("protocol");
        QTest::addColumn<QByteArray>("ending");
        QTest::addColumn<QString>("status");
        QTest::addColumn<QString>("cause");
        const auto row = [](Protocol protocol, const QByteArray &ending) -> QTestData & {
            return QTest::newRow(ending.constData()) << protocol << ending;
        };
        const auto stop = [](const QByteArray &reason) {
            return "{'type':'message_delta','delta':{'stop_reason':'" + reason + "'}}";
        };
        row(ChatCompletions, chatDelta("{}")) << "interrupted" << "was cut";
        row(ChatCompletions, "{'choices':[{'finish_reason':'error'}]}") << "failed" << "“error”";
        row(ChatCompletions, "{'choices':[],'error':{'code':502,'message':'Gone'}}")
            << "failed" << "Gone";
        row(Responses, "{'type':'response.completed','response':{}}") << "complete" << "";
        row(Responses, "{'type':'response.output_text.done'}") << "interrupted" << "was cut";
        row(Responses, "{'type':'response.incomplete','response':{}}")
            << "truncated" << "token limit";
        row(Responses, "{'type':'response.incomplete','response':{'incomplete_details':{'reason':'"
                       "content_filter'}}}")
            << "failed" << "filter";
        row(Responses, "{'type':'response.failed','response':{'error':{'message':'Gone'}}}")
            << "failed" << "Gone";
        row(Responses, "{'type':'error','message':'Gone'}") << "failed" << "Gone";
        row(Anthropic, stop("end_turn")) << "complete" << "";
        row(Anthropic, stop("stop_sequence")) << "complete" << "";
        row(Anthropic, stop("max_tokens")) << "truncated" << "token limit";
        row(Anthropic, stop("model_context_window_exceeded")) << "truncated" << "context";
        row(Anthropic, stop("pause_turn")) << "truncated" << "paused";
        row(Anthropic, stop("refusal")) << "failed" << "filter";
        row(Anthropic,
            "{'type':'error','error':{'type':'overloaded_error','message':'Overloaded'}}")
            << "failed" << "Overloaded";
    }

    void everyEndingHasItsStatus()
    {
        QFETCH(Protocol, protocol);
        QFETCH(QByteArray, ending);
        QFETCH(QString, cause);
        const QByteArrayList texts = {
            chatDelta("{'content':'部分'}"), "{'type':'response.output_text.delta','delta':'部分'}",
            "{'type':'content_block_delta','index':0,'delta':{'type':'text_delta','text':'部分'}}"};
        const Reading reading = read(protocol, events({texts[int(protocol)], ending}));
        QTEST(reading.status, "status");
        QCOMPARE(reading.sum.text, "部分");
        VERIFY_CONTAINS(reading.reason, cause);
    }

    void refusalsAndUnstreamedAnswersAreRead()
    {
        QCOMPARE(read(ChatCompletions, events({chatDelta("{'refusal':'No'}"), "[DONE]"})).sum.text,
                 "No");
        QCOMPARE(
            read(Responses, events({"{'type':'response.refusal.delta','delta':'No'}"})).sum.text,
            "No");
        QCOMPARE(read(Responses, quoted("{'status':'completed','output':[{'type':'message','"
                                        "content':[{'text':'All'}]}]}"))
                     .sum.text,
                 "All");
        QCOMPARE(
            read(Anthropic, quoted("{'type':'message','content':[{'type':'text','text':'All'}]}"))
                .sum.text,
            "All");
    }

    void anthropicGetsNoThinkingOfEarlierTurnsAndRoomForThisOnes()
    {
        const Message earlier = read(Anthropic, events(anthropicToolTurn)).reply;
        const QJsonValue body =
            bodyOf(Anthropic, {.messages = {earlier, {Message::Role::User, "Next"}},
                               .maxTokens = 800,
                               .reasoning = "low"});
        QCOMPARE(body["messages"][0]["content"][0]["type"], "text");
        QCOMPARE(body["max_tokens"], 1824);
    }

    void onlyAKnownEndIsComplete()
    {
        const auto endingWith = [](const QByteArray &reason) {
            return read(ChatCompletions,
                        events({"{'choices':[{'delta':{'content':'a'},'finish_reason':'" + reason
                                + "'}]}"}));
        };
        QCOMPARE(endingWith("STOP").status, "complete");
        QCOMPARE(endingWith("model_length").status, "truncated");
        VERIFY_CONTAINS(endingWith("content_filter: RECITATION").reason, "filter ended the answer");
        QCOMPARE(endingWith("novel").status, "failed");
        VERIFY_CONTAINS(endingWith("novel").reason, "“novel”");
        QCOMPARE(read(Anthropic, quoted("{'type':'message','content':[{'type':'text','text':'a'}],'"
                                        "stop_reason':'novel'}"))
                     .status,
                 "failed");
    }

    void theReplyLimitHoldsWithinOneRead()
    {
        const QByteArray piece =
            events({chatDelta("{'content':'" + QByteArray(1 << 20, 'a') + "'}")});
        const QByteArray bytes = piece.repeated(20) + events({"[DONE]"});
        const Reading reading = read(ChatCompletions, bytes, bytes.size());
        QCOMPARE(reading.status, "truncated");
        QCOMPARE(reading.reply.text.size(), 16 << 20);
    }

    void reasoningAndCachedTokensAreCounted()
    {
        const auto usageOf = [](const QByteArray &delta, const QByteArray &usage) {
            return read(ChatCompletions,
                        events({chatDelta(delta), "{'usage':" + usage + '}', "[DONE]"}))
                .sum.usage.value();
        };
        COMPARE_JSON(
            tokensToJson(usageOf("{'content':'a'}",
                                 "{'prompt_tokens':20,'completion_tokens':4,'total_tokens':100,'"
                                 "prompt_tokens_details':{'cached_tokens':15}}")),
            "{'input_tokens':20,'output_tokens':80,'reasoning_tokens':76,'cache_read_tokens':15}");
        const Usage uncounted = usageOf("{'content':'Fix login bug','reasoning':'Briefly.'}",
                                        "{'prompt_tokens':20,'completion_tokens':900}");
        QVERIFY(uncounted.isReasoningEstimated
                && uncounted.outputTokens - uncounted.reasoningTokens < 10);
    }

    void commentaryIsNoPartOfTheAnswerAndGoesBackWithItsPhase()
    {
        const QByteArray comment =
            "{'type':'message','phase':'commentary','content':[{'text':'Checking.'}]}";
        const QByteArray answer =
            "{'type':'message','phase':'final_answer','content':[{'text':'42'}]}";
        const QByteArray end =
            "{'type':'response.completed','response':{'output':[" + comment + ',' + answer + "]}}";
        const QByteArrayList streamed = {
            "{'type':'response.output_item.added','item':" + comment + '}',
            "{'type':'response.output_text.delta','delta':'Checking.'}",
            "{'type':'response.output_item.done','item':" + comment + '}',
            "{'type':'response.output_text.delta','delta':'42'}", end};
        for (const QByteArrayList &stream : {streamed, streamed.sliced(1), QByteArrayList{end}}) {
            const Reading reading = read(Responses, events(stream));
            QCOMPARE(reading.sum.reasoning + u'|' + reading.sum.text, "Checking.|42");
            COMPARE_JSON(
                bodyOf(Responses, {.messages = {reading.reply}})["input"][0],
                "{'type':'message','role':'assistant','phase':'commentary','content':'Checking.'}");
        }
    }

    void ollamaStreamsLinesAndCalls()
    {
        const QByteArray lines = quoted("{'message':{'thinking':'想','content':'好'}}\n"
                                        "{'message':{'tool_calls':[{'id':'a','function':{'name':'f'"
                                        ",'arguments':{'x':1}}}]}}\n");
        QCOMPARE(read(Ollama, lines).status, "interrupted");
        const Reading reading = read(
            Ollama,
            lines
                + quoted(
                    "{'done':true,'done_reason':'stop','prompt_eval_count':9,'eval_count':3}"));
        QCOMPARE(reading.status + reading.sum.reasoning + reading.sum.text, "complete想好");
        QCOMPARE(reading.sum.usage.value().inputTokens, 9);
        const QJsonValue messages = followUp(Ollama, reading.reply)["messages"];
        COMPARE_JSON(messages[2]["tool_calls"],
                     "[{'id':'a','function':{'name':'f','arguments':{'x':1}}}]");
        QCOMPARE(messages[3]["tool_name"], "f");
    }
};

// NOLINTEND(bugprone-suspicious-missing-comma)

SW_SUITE(RepliesTest)
#include "replies_test.moc"
