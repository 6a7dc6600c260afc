#include "core/llm/retrypolicy.h"
#include "tests/support/check.h"
#include "tests/support/streamclient.h"

#include <QDateTime>

using namespace sw;
using namespace sw::test;
using namespace std::chrono_literals;

namespace {

/// Begins an answer, then sends `bytes` for as long as the client listens.
Script endlessly(const QByteArray &bytes)
{
    return [bytes](const Exchange &e) {
        e.beginStream();
        e.sendText("Part");
        auto *timer = new QTimer(e.socket);
        timer->callOnTimeout([e, bytes] {
            if (e.socket->bytesToWrite() == 0)
                e.sendBytes(bytes);
        });
        timer->start(1);
    };
}

Script streamThen(const Script &rest)
{
    return [rest](const Exchange &e) {
        e.beginStream();
        e.sendText("Part");
        rest(e);
        e.cut();
    };
}

Script failingBriefly(int status)
{
    return responding(status, "{}", "application/json", "retry-after-ms: 1\r\n");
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
        const StreamClient client(server);
        QTRY_COMPARE(client.status, "complete");
        QCOMPARE(client.text, "你好");
        QCOMPARE(client.usage->inputTokens, 12);
        QCOMPARE(server.posts[0].path, "/v1/chat/completions");
        QCOMPARE(server.posts[0].headers["authorization"], "Bearer sk-secret");
        QCOMPARE(server.posts[0].json().toObject().keys(),
                 QStringList({"messages", "model", "stream", "stream_options"}));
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
        QTest::newRow("gateway") << responding(502, "<html>x</html>", "text/html",
                                               "x-should-retry: false\r\n")
                                 << "failed" << ""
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
        const StreamClient client(server);
        QTRY_VERIFY_WITH_TIMEOUT(!client.status.isEmpty(), 30'000);
        QTEST(client.status, "status");
        QTEST(client.text, "text");
        VERIFY_CONTAINS(client.reason, cause);
        QVERIFY(!client.reason.contains("sk-secret"));
        QCOMPARE(server.postCount(), 1); // Left to itself, Qt repeats an unanswered one.
    }

    void aPassingFailureIsRetriedThreeTimesAtMost()
    {
        for (const int status : {408, 429, 500, 503, 529}) {
            ScriptedServer server;
            server.play({failingBriefly(status), failingBriefly(status), answering("At last")});
            const StreamClient lucky(server);
            QTRY_COMPARE(lucky.status, "complete");
            QCOMPARE(lucky.retryDelaysMs, QList<qint64>({1, 1}));
            QCOMPARE(server.posts[2].body, server.posts[0].body);

            server.onPost = failingBriefly(status);
            const StreamClient unlucky(server);
            QTRY_COMPARE(unlucky.status, "failed");
            QCOMPARE(server.postCount(), 3 + 4);
        }
    }

    void aRefusedConnectionIsNamedAndTriedAgain()
    {
        ScriptedServer server;
        server.shutDown();
        const StreamClient client(server);
        StreamClient impatient(server);
        impatient.stream.neverRetry();
        QTRY_COMPARE(impatient.status, "failed");
        VERIFY_CONTAINS(impatient.reason,
                        QString::number(server.port()) + " refused the connection");

        QTRY_VERIFY(!client.retryDelaysMs.isEmpty());
        ScriptedServer restarted(server.port());
        restarted.answerWith("Back");
        QTRY_COMPARE(client.status, "complete");
    }

    void theWaitIsWhatTheServerAsksForOrElseDoubles()
    {
        const auto delay = [](const HttpFailure &failure, int retries = 0) {
            return retryDelay(failure, retries).value_or(-1ms).count();
        };
        const auto asking = [](const QByteArray &after) {
            return HttpFailure{.status = 429, .headers = {{"retry-after", after}}};
        };
        QCOMPARE(delay(asking("7")), 7000);
        QCOMPARE(delay(asking("121")), -1);
        QCOMPARE(delay(asking("Wed, 21 Oct 2015 07:28:00 GMT")), 0);
        QCOMPARE(
            delay({.status = 429, .headers = {{"retry-after", "7"}, {"retry-after-ms", "20"}}}),
            20);
        const QString soon = QLocale::c().toString(QDateTime::currentDateTimeUtc().addSecs(100),
                                                   "ddd, dd MMM yyyy HH:mm:ss 'GMT'");
        QVERIFY(delay(asking(soon.toLatin1())) > 50'000);
        for (const int retries : {0, 1, 2}) {
            const auto waited = delay(asking("soon"), retries);
            QVERIFY(waited >= 375 << retries && waited <= 500 << retries);
        }
        QCOMPARE(delay({.status = 503}, 3), -1);
        QCOMPARE(delay({.status = 409}), -1);
        QCOMPARE(delay({.status = 429, .body = R"({"error":{"code":"insufficient_quota"}})"}), -1);
        QCOMPARE(
            delay({.status = 500, .body = R"({"error":{"type":"exceed_context_size_error"}})"}),
            -1);
    }

    void aServerThatNeverEndsIsCutOff_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray filler(1 << 20, 'x');
        const auto filled = [&](QByteArray delta) {
            return "data: {\"choices\":[{\"delta\":" + delta.replace('x', filler) + "}]}\n\n";
        };
        QTest::newRow("text") << filled(R"({"content":"x"})");
        QTest::newRow("arguments") << filled(R"({"tool_calls":[{"function":{"arguments":"x"}}]})");
        QTest::newRow("comments") << ": " + filler + "\n\n";
        QTest::newRow("one event") << "data: " + filler + '\n';
    }

    void aServerThatNeverEndsIsCutOff()
    {
        QFETCH(QByteArray, bytes);
        ScriptedServer server;
        server.onPost = endlessly(bytes);
        const StreamClient client(server);
        QTRY_COMPARE_WITH_TIMEOUT(client.status, "truncated", 60'000);
        VERIFY_CONTAINS(client.reason, "limit of 16 MiB");
        QTRY_VERIFY(!server.posts[0].isOpen());
    }

    void aStallIsNotRetriedAndPingsDoNotHideIt()
    {
        ScriptedServer server;
        server.play({[](const Exchange &) {}, endlessly(": PROCESSING\n\n")});
        const StreamClient unanswered({.baseUrl = server.baseUrl(), .idleTimeout = 700ms});
        QTRY_COMPARE(unanswered.status, "failed");
        VERIFY_CONTAINS(unanswered.reason, "sent nothing for 1 s");

        const StreamClient pinged({.baseUrl = server.baseUrl(), .idleTimeout = 700ms});
        QTRY_COMPARE(pinged.status, "interrupted");
        QCOMPARE(pinged.text, "Part");
        QCOMPARE(server.postCount(), 2);
    }

    void noRedirectIsFollowed()
    {
        ScriptedServer server;
        const ScriptedServer other;
        for (const int code : {301, 302, 303, 307, 308}) {
            server.onPost = [&](const Exchange &e) {
                e.respond(code, "", "text/plain", "Location: " + other.baseUrl().toUtf8() + "\r\n");
            };
            const StreamClient client(server);
            QTRY_COMPARE(client.status, "failed");
            VERIFY_CONTAINS(client.reason, "redirects to " + other.baseUrl());
        }
        QVERIFY(other.gets.empty() && other.posts.empty());
    }

    void moreThanSixStreamsRunAtOnce()
    {
        const ScriptedServer server;
        std::deque<StreamClient> clients;
        for (int i = 0; i < 32; ++i)
            clients.emplace_back(server);
        QTRY_COMPARE(server.postCount(), 32);
        for (const Exchange &exchange : server.posts)
            exchange.answer("Done");
        QTRY_COMPARE(std::ranges::count(clients, u"complete"_s, &StreamClient::status), 32);
    }

    void cancellingClosesTheConnectionAndSaysNoMore()
    {
        const ScriptedServer server;
        StreamClient client(server);
        QTRY_COMPARE(server.postCount(), 1);
        client.stream.cancel();
        QTRY_VERIFY(!server.posts[0].isOpen());
        QCOMPARE(client.status, "");
    }

    void aCallTakesNeitherConnectionNorCookieFromTheLast()
    {
        ScriptedServer server;
        server.onPost = [](const Exchange &e) {
            const QByteArray body = R"({"choices":[{"message":{"content":"A"}}]})";
            e.sendBytes("HTTP/1.1 200 OK\r\nSet-Cookie: a=b\r\nContent-Length: "
                        + QByteArray::number(body.size()) + "\r\n\r\n" + body);
        };
        QSet<QTcpSocket *> connections;
        for (int i = 0; i < 20; ++i) {
            const StreamClient client(server);
            QTRY_COMPARE(client.status, "complete");
            QVERIFY(!server.posts.back().headers.contains("cookie"));
            connections.insert(server.posts.back().socket);
        }
        QCOMPARE(connections.size(), 20);
    }
};

SW_SUITE(ChatStreamTest)
#include "chatstream_test.moc"
