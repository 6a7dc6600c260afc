#include "tests/support/wirejson.h"

using namespace sw;
using namespace sw::test;

/// What each protocol and service is sent.
class RequestsTest final : public QObject
{
    Q_OBJECT

    using enum Protocol;

private slots:
    void settingsHaveTheNamesThatTheServerKnows()
    {
        const ChatRequest request{
            .model = "claude-sonnet-4-5", .maxTokens = 4000, .reasoning = "high"};
        const auto chat = [&](const QString &address) {
            return bodyOf(ChatCompletions, request, address);
        };
        QCOMPARE(chat("https://api.openai.com/v1")["max_completion_tokens"], 4000);
        QCOMPARE(chat("https://x.openai.azure.com/openai/v1")["max_completion_tokens"], 4000);
        QCOMPARE(chat("http://localhost:11434/v1")["max_tokens"], 4000);
        QCOMPARE(chat("https://api.openai.com/v1")["reasoning_effort"], "high");
        QCOMPARE(chat("https://dashscope-intl.aliyuncs.com/compatible-mode/v1")["enable_thinking"],
                 true);
        QCOMPARE(chat("https://api.deepseek.com")["thinking"]["type"], "enabled");
        QCOMPARE(bodyOf(Responses, request)["max_output_tokens"], 4000);
        QCOMPARE(bodyOf(Responses, request)["reasoning"]["effort"], "high");
        COMPARE_JSON(bodyOf(Anthropic, request)["thinking"],
                     "{'type':'enabled','budget_tokens':3000}");

        const QJsonValue adaptive = bodyOf(
            Anthropic, {.model = "claude-opus-4-7", .reasoning = "low", .modelMaxTokens = 64000});
        COMPARE_JSON(adaptive["thinking"], "{'type':'adaptive','display':'summarized'}");
        QCOMPARE(adaptive["output_config"]["effort"], "low");
        QCOMPARE(adaptive["max_tokens"], 64000);
        QCOMPARE(bodyOf(Anthropic, {.model = "claude-opus-4-20250514",
                                    .reasoning = "low"})["thinking"]["type"],
                 "enabled");
    }

    void eachServiceGetsItsOwnReasoningSwitch()
    {
        const auto at = [](const QString &address, const QString &effort) {
            return bodyOf(ChatCompletions, {.reasoning = effort}, address);
        };
        COMPARE_JSON(at("https://openrouter.ai/api/v1", "low")["reasoning"], "{'effort':'low'}");
        COMPARE_JSON(at("https://open.bigmodel.cn/v4", "none")["thinking"], "{'type':'disabled'}");
        QCOMPARE(at("https://dashscope.aliyuncs.com/v1", "low")["thinking_budget"], 1024);
        QCOMPARE(at("http://localhost/v1", "none")["chat_template_kwargs"]["enable_thinking"],
                 false);
        QVERIFY(at("https://api.openai.com/v1", "none")["chat_template_kwargs"].isUndefined());
        COMPARE_JSON(bodyOf(Anthropic, {.reasoning = "none"})["thinking"], "{'type':'disabled'}");
    }

    void imagesGoInEachProtocolsForm()
    {
        const ChatRequest request{.messages = {{Message::Role::User, {}, {{"image/png", "abc"}}}}};
        COMPARE_JSON(bodyOf(ChatCompletions, request)["messages"][0]["content"],
                     "[{'type':'image_url','image_url':{'url':'data:image/png;base64,YWJj'}}]");
        QCOMPARE(bodyOf(Responses, request)["input"][0]["content"][0]["image_url"],
                 "data:image/png;base64,YWJj");
        COMPARE_JSON(
            bodyOf(Anthropic, request)["messages"][0]["content"],
            "[{'type':'image','source':{'type':'base64','media_type':'image/png','data':'YWJj'}}]");
    }

    void openAiGetsResponsesWhereItServesNothingElse()
    {
        const Endpoint openAi{QUrl("https://api.openai.com/v1")};
        for (const char *model : {"o1-pro", "gpt-5.5-pro", "gpt-5-codex", "o3-deep-research"})
            QCOMPARE(protocolFor(openAi, {.model = model}), Responses);
        QCOMPARE(protocolFor(openAi, {.model = "gpt-5.6"}), ChatCompletions);
        QCOMPARE(protocolFor(openAi, {.model = "gpt-5.6", .tools = {ToolSpec()}}), Responses);
        QCOMPARE(protocolFor(openAi, {.model = "gpt-4o", .tools = {ToolSpec()}}), ChatCompletions);
        QCOMPARE(protocolFor({QUrl("http://localhost/v1")}, {.model = "o1-pro"}), ChatCompletions);
    }

    void deepSeekGetsReasoningWithEveryEarlierAnswer()
    {
        const ChatRequest request{.messages = {{Message::Role::Assistant, "Stopped"}},
                                  .tools = {ToolSpec()}};
        QCOMPARE(bodyOf(ChatCompletions, request,
                        "https://api.deepseek.com")["messages"][0]["reasoning_content"],
                 " ");
        QVERIFY(bodyOf(ChatCompletions, request)["messages"][0]["reasoning_content"].isUndefined());
    }
};

SW_SUITE(RequestsTest)
#include "requests_test.moc"
