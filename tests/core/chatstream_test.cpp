#include "core/llm/chatstream.h"
#include "core/llm/httpcall.h"
#include "core/llm/openaichat.h"
#include "core/run/run.h"
#include "tests/support/check.h"
#include "tests/support/scriptedserver.h"

using namespace sw;
using namespace sw::test;

using Script = std::function<void(const Exchange &)>;

namespace {

/// Sends one request and gathers what comes back.
struct Client
{
    ChatStream stream;
    QString text;
    QString status;
    QString reason;
    std::optional<Usage> usage;

    explicit Client(const ScriptedServer &server)
        : stream({server.baseUrl(), "sk-secret"},
                 {.model = "small", .messages = {{Message::Role::User, "Hi"}}}, nullptr)
    {
        QObject::connect(&stream, &ChatStream::received, [this](const ChatDelta &delta) {
            text += delta.text;
            usage = delta.usage ? delta.usage : usage;
        });
        QObject::connect(&stream, &ChatStream::finished,
                         [this](AnswerStatus ending, const QString &why) {
                             status += statusName(ending);
                             reason = why;
                         });
    }
};

Script streamThen(const Script &rest)
{
    return [rest](const Exchange &e) {
        e.beginStream();
        e.sendText("Part");
        rest(e);
        e.cut();
    };
}

Script responding(int status, const QByteArray &body, const QByteArray &type = "application/json")
{
    return [=](const Exchange &e) { e.respond(status, body, type); };
}

} // namespace

class ChatStreamTest final : public QObject
{
    Q_OBJECT

private slots:
    void eventsSurviveAnySplit()
    {
        const QByteArray bytes =
            "\xEF\xBB\xBF"
            "data: 你好\r\n\r\n: comment\n\nevent: x\ndata:a\r\ndata:  b\r\rdata: unfinished\n";
        for (qsizetype split = 0; split <= bytes.size(); ++split) {
            EventStreamParser parser;
            QByteArrayList events = parser.feed(bytes.first(split));
            events += parser.feed(bytes.sliced(split));
            QCOMPARE(events, QByteArrayList({"你好", "a\n b"}));
        }
    }

    void sendsTheKeyInAHeaderAndNoSamplingByDefault()
    {
        ScriptedServer server;
        server.answerWith("你好");
        const Client client(server);
        QTRY_COMPARE(client.status, "complete");
        QCOMPARE(client.text, "你好");
        QCOMPARE(client.usage->inputTokens, 12);
        QCOMPARE(server.posts[0].path, "/v1/chat/completions");
        QCOMPARE(server.posts[0].headers["authorization"], "Bearer sk-secret");
        QCOMPARE(server.posts[0].json().toObject().keys(),
                 QStringList({"messages", "model", "stream", "stream_options"}));
    }

    void theOutputCapHasTheNameThatTheServerKnows()
    {
        VERIFY_CONTAINS(openai::requestBody({.maxTokens = 5}, QUrl("https://api.openai.com/v1")),
                        "\"max_completion_tokens\":5");
        VERIFY_CONTAINS(openai::requestBody({.maxTokens = 5}, QUrl("http://localhost/v1")),
                        "\"max_tokens\":5");
    }

    void everyEndingHasItsStatusAndCause_data()
    {
        QTest::addColumn<Script>("script");
        QTest::addColumn<QString>("status");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cut") << streamThen([](auto &) {}) << "interrupted" << "Part" << "was cut";
        QTest::newRow("cut in an event") << streamThen([](auto &e) { e.sendBytes("data: {\"cho"); })
                                         << "interrupted" << "Part" << "was cut";
        QTest::newRow("length") << streamThen([](auto &e) { e.endStream("length"); }) << "truncated"
                                << "Part" << "token limit";
        QTest::newRow("filter") << streamThen([](auto &e) { e.endStream("content_filter"); })
                                << "failed" << "Part" << "content filter";
        QTest::newRow("error event")
            << streamThen([](auto &e) { e.sendEvent(R"({"error":{"message":"Overloaded"}})"); })
            << "failed" << "Part" << "Overloaded";
        QTest::newRow("garbage") << streamThen([](auto &e) { e.sendEvent("{oops"); }) << "failed"
                                 << "Part" << "invalid JSON";
        QTest::newRow("no terminator")
            << streamThen([](auto &e) { e.sendEvent(R"({"choices":[{"finish_reason":"stop"}]})"); })
            << "complete" << "Part" << "";
        QTest::newRow("endless event")
            << streamThen([](auto &e) { e.sendBytes(QByteArray(17 << 20, 'x')); }) << "truncated"
            << "Part" << "limit of 16 MiB";
        QTest::newRow("empty") << Script([](auto &e) { e.answer({}); }) << "failed" << ""
                               << "empty";
        QTest::newRow("unanswered")
            << Script(&Exchange::cut) << "failed" << "" << "without answering";
        QTest::newRow("wrong key")
            << responding(401, R"({"error":{"message":"Bad key sk-secret"}})") << "failed" << ""
            << "refused the API key";
        QTest::newRow("array error") << responding(400, R"([{"error":{"message":"Too long"}}])")
                                     << "failed" << "" << "HTTP 400: Too long";
        QTest::newRow("gateway") << responding(502, "<html>x</html>", "text/html") << "failed" << ""
                                 << "(HTTP 502)";
        QTest::newRow("web page") << responding(200, "<html>x</html>", "text/html") << "failed"
                                  << "" << "web page";
        QTest::newRow("error under 200") << responding(200, R"({"error":"Unexpected endpoint"})")
                                         << "failed" << "" << "Unexpected endpoint";
        const auto wholeJsonThenCut = [](const Exchange &e) {
            e.sendBytes(
                "HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: 999\r\n\r\n");
            e.sendBytes(R"({"choices":[{"message":{"content":"All"}}]})");
            e.cut();
        };
        QTest::newRow("whole but unclean") << Script(wholeJsonThenCut) << "complete" << "All" << "";

        QTest::newRow("not streamed") << responding(
            200, R"({"choices":[{"message":{"content":"All"},"finish_reason":"stop"}]})")
                                      << "complete" << "All" << "";
    }

    void everyEndingHasItsStatusAndCause()
    {
        QFETCH(Script, script);
        QFETCH(QString, cause);
        ScriptedServer server;
        server.onPost = script;
        const Client client(server);
        QTRY_VERIFY_WITH_TIMEOUT(!client.status.isEmpty(), 30'000);
        QTEST(client.status, "status");
        QTEST(client.text, "text");
        VERIFY_CONTAINS(client.reason, cause);
        QVERIFY(!client.reason.contains("sk-secret"));
        QCOMPARE(server.postCount(), 1); // Left to itself, Qt repeats an unanswered one.
    }

    void aDeadServerIsNamed()
    {
        ScriptedServer server;
        server.shutDown();
        const Client client(server);
        QTRY_COMPARE(client.status, "failed");
        VERIFY_CONTAINS(client.reason, QString::number(server.port()) + " refused the connection");
    }

    void noRedirectIsFollowed()
    {
        ScriptedServer server;
        const ScriptedServer other;
        for (const int code : {301, 302, 303, 307, 308}) {
            server.onPost = [&](const Exchange &e) {
                e.respond(code, "", "text/plain", "Location: " + other.baseUrl().toUtf8() + "\r\n");
            };
            const Client client(server);
            QTRY_COMPARE(client.status, "failed");
            VERIFY_CONTAINS(client.reason, "redirects to " + other.baseUrl());
        }
        QVERIFY(other.gets.empty() && other.posts.empty());
    }

    void moreThanSixStreamsRunAtOnce()
    {
        const ScriptedServer server;
        std::deque<Client> clients;
        for (int i = 0; i < 32; ++i)
            clients.emplace_back(server);
        QTRY_COMPARE(server.postCount(), 32);
        for (const Exchange &exchange : server.posts)
            exchange.answer("Done");
        QTRY_COMPARE(std::ranges::count(clients, u"complete"_s, &Client::status), 32);
    }

    void cancellingClosesTheConnectionAndSaysNoMore()
    {
        const ScriptedServer server;
        Client client(server);
        QTRY_COMPARE(server.postCount(), 1);
        client.stream.cancel();
        QTRY_VERIFY(!server.posts[0].isOpen());
        QCOMPARE(client.status, "");
    }

    void silenceEndsACall()
    {
        const ScriptedServer server;
        const HttpCall call(
            {.url = server.baseUrl(), .json = "{}", .idleTimeout = std::chrono::milliseconds(50)},
            nullptr);
        QString error;
        connect(&call, &HttpCall::finished,
                [&](const Result<> &outcome) { error = errorOf(outcome); });
        TRY_VERIFY_CONTAINS(error, "sent nothing");
    }
};

SW_SUITE(ChatStreamTest)
#include "chatstream_test.moc"
