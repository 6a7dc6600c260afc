#include "core/base/json.h"
#include "core/llm/contextpool.h"
#include "core/llm/promptsize.h"
#include "core/llm/providers.h"
#include "core/services/services.h"
#include "tests/support/chatrig.h"
#include "tests/support/streamclient.h"

#include <QtEndian>

using namespace sw;
using namespace sw::test;

class WholeAnswersTest final : public QObject
{
    Q_OBJECT

    std::optional<ChatRig> chat;

    /// With ' for ".
    static Script replying(int status, QByteArray json)
    {
        return responding(status, json.replace('\'', '"'));
    }

    static Script counting(int promptTokens, const QByteArray &more = {})
    {
        return replying(200, "{'choices':[{'message':{'content':'Hi'},'finish_reason':'stop'}],'"
                             "usage':{'completion_tokens':10,'prompt_tokens':"
                                 + QByteArray::number(promptTokens) + more + "}}");
    }

    void becomeOllama(const QByteArray &loadedContext)
    {
        chat->server.onGet = replying(
            200, "{'models':[{'name':'small:latest','context_length':" + loadedContext + "}]}");
    }

    static QByteArray pngOfWidth(qint32 width)
    {
        QByteArray header(24, 0);
        qToBigEndian(width, header.data() + 16);
        return header;
    }

private slots:
    void init() { chat.emplace(); }

    void aPromptThatTheServerCutIsNotComplete()
    {
        const QString message = QString("Keep each report short and plain.\n").repeated(2000);
        const auto statusAt = [&](int counted) {
            chat->session.startNew({});
            chat->server.onPost = counting(counted);
            chat->say(message);
            return statusName(chat->lastRun().status);
        };
        QCOMPARE(statusAt(14'000), "complete");
        QCOMPARE(statusAt(12), "complete");
        QCOMPARE(statusAt(4096), "failed");
        VERIFY_CONTAINS(chat->lastRun().error, "cut the prompt");
        QCOMPARE(chat->lastRun().text(), "Hi");
        QVERIFY(!chat->lastRun().isGradable());
    }

    void aThriftyTokenizerRaisesNoAlarm()
    {
        const QString chinese = QString("请把会议记录整理成周报，并列出每项决定。").repeated(1000);
        VERIFY_OK(checkPromptWasWhole({.systemPrompt = chinese}, chinese.size() / 2));
        VERIFY_FAILS(checkPromptWasWhole({.systemPrompt = chinese}, 4096), "cut");
        const QString table =
            ("| a" + QString(200, u' ') + u'|' + QString(200, u'-') + u'\n').repeated(500);
        VERIFY_OK(checkPromptWasWhole({.systemPrompt = table}, 3000));
        const ChatRequest words{.systemPrompt = QString("word ").repeated(9000)};
        VERIFY_OK(checkPromptWasWhole(words, 8000));
        VERIFY_FAILS(checkPromptWasWhole(words, 8192), "cut");
    }

    void ollamaIsAskedForAContextThatHoldsThePrompt()
    {
        becomeOllama("32768");
        chat->server.onPost = [](const Exchange &e) {
            if (e.json()["options"]["num_ctx"].toInt() < e.body.size() / 2)
                return replying(400, "{'error':'the input length exceeds the context length'}")(e);
            replying(200, "{'message':{'content':'Hi'},'done':true,'done_reason':'stop'}")(e);
        };
        chat->say("Short");
        chat->say(QString("a").repeated(70'000));
        QCOMPARE(chat->lastRun().text(), "Hi");
        QList<int> contexts;
        for (const Exchange &post : chat->server.posts) {
            QCOMPARE(post.path, "/api/chat");
            QVERIFY(post.json()["truncate"] == false && post.json()["shift"] == false);
            contexts.append(post.json()["options"]["num_ctx"].toInt());
        }
        QCOMPARE(contexts, QList<int>({32768, 32768, 65536}));
    }

    void aPromptBeyondOllamasModelFails()
    {
        becomeOllama("4096");
        chat->server.onPost =
            replying(400, "{'error':'the input length exceeds the context length'}");
        chat->say(QString("a ").repeated(30'000));
        VERIFY_CONTAINS(chat->lastRun().error, "exceeds the context length");
        QVERIFY(chat->server.postCount() <= 3);
    }

    void anotherServerWithAVersionIsNotTakenForOllama()
    {
        chat->server.onGet = replying(200, "{'version':'1.2'}");
        chat->server.answerWith("Hi");
        chat->say("Hi");
        QCOMPARE(chat->server.posts.at(0).path, "/v1/chat/completions");
    }

    void requestsWaitForRoomInASharedContext()
    {
        const Endpoint endpoint{.baseUrl = chat->server.baseUrl(),
                                .contextPool = std::make_shared<ContextPool>(4000, 4)};
        const auto request = [](std::optional<int> maxTokens) {
            return ChatRequest{.maxTokens = maxTokens};
        };
        StreamClient first(endpoint, request(1000));
        StreamClient second(endpoint, request(1000));
        std::optional<StreamClient> abandoned(std::in_place, endpoint, request(3000));
        StreamClient unlimited(endpoint, request({}));
        QVERIFY(!second.stream.isQueued() && abandoned->stream.isQueued()
                && unlimited.stream.isQueued());
        QTRY_COMPARE(chat->server.postCount(), 2);
        abandoned.reset();
        chat->server.posts[0].answer("a");
        QTRY_VERIFY(!first.status.isEmpty() || !second.status.isEmpty());
        QVERIFY(unlimited.stream.isQueued());
        chat->server.posts[1].answer("b");
        QTRY_COMPARE(chat->server.postCount(), 3);
    }

    void reasoningThatIsMarkedOnlyAtItsEndIsTakenBack()
    {
        VERIFY_OK(chat->session.send({"Hi"}, chat->skills()));
        QTRY_COMPARE(chat->server.postCount(), 1);
        const Exchange &post = chat->server.posts[0];
        post.beginStream();
        post.sendText("Maybe 42.");
        QTRY_COMPARE(chat->session.activeRun()->run().text(), "Maybe 42.");
        post.sendText("</think>48");
        post.endStream();
        QTRY_VERIFY(!chat->session.activeRun());
        QCOMPARE(chat->lastRun().reasoning() + u'|' + chat->lastRun().answer(), "Maybe 42.|48");
        QVERIFY(chat->services->providers().mayReasonUnmarked("small"));
    }

    void aModelThatAlwaysThinksGetsTheLeast()
    {
        chat->session.setSetup({.reasoning = "none"});
        chat->server.play({replying(400, "{'error':{'message':'thinking cannot be disabled'}}"),
                           answering("Hi")});
        chat->say("Hi");
        QCOMPARE(chat->server.posts.at(1).json()["reasoning_effort"], "low");
        VERIFY_CONTAINS(chat->lastRun().notes().join(u' '), "cannot turn its reasoning off");
    }

    void cachedInputHasItsOwnPrice()
    {
        chat->provider.modelFacts["small"] = {
            .inputPrice = 10, .outputPrice = 100, .cacheReadPrice = 1};
        chat->saveProvider();
        chat->server.onPost = counting(1000, ",'prompt_cache_hit_tokens':900");
        chat->say("Hi");
        QCOMPARE(chat->lastRun().usage->cost.value(), (1000 + 900 + 1000) / 1e6);
        QCOMPARE(chat->lastRun().usage->cacheReadTokens, 900);

        const Provider claude{.modelFacts = {{"m", {10, 100}}}, .protocol = Protocol::Anthropic};
        QCOMPARE(claude.factsOf("m")
                     .costOf({.inputTokens = 200, .cacheReadTokens = 100, .cacheWriteTokens = 100})
                     .value(),
                 1350 / 1e6);
    }

    void geminisDelayAndOpenRoutersCauseAreRead()
    {
        chat->server.play({replying(429, "[{'error':{'details':[{'retryDelay':'0.125s'}]}}]"),
                           replying(400, "{'error':{'message':'Provider returned "
                                         "error','metadata':{'raw':'{\\'error\\':{\\'message\\':\\'"
                                         "image too big\\'}}'}}}")});
        StreamClient client(chat->server);
        TRY_VERIFY_CONTAINS(client.reason, "Provider returned error: image too big");
        QCOMPARE(client.retryDelaysMs, QList<qint64>{125});
    }

    void anImageThatAnthropicWouldRefuseIsNamedBeforeItIsSent()
    {
        chat->provider.protocol = Protocol::Anthropic;
        chat->saveProvider();
        const auto send = [&](const QByteArray &png, int count = 1) {
            return chat->session.send(
                {"Look", QList<Attachment>(count, {"a.png", "image/png", png})}, chat->skills());
        };
        VERIFY_FAILS(send(pngOfWidth(8001)), "a.png has 8001 × 0 pixels");
        VERIFY_FAILS(send(pngOfWidth(2001), 21), "2000 a side");
        VERIFY_FAILS(send(pngOfWidth(1) + QByteArray(8 << 20, 0)), "a.png is larger");
        VERIFY_OK(send(pngOfWidth(8000)));
    }
};

SW_SUITE(WholeAnswersTest)
#include "wholeanswers_test.moc"
