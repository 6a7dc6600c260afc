#include "core/chat/conversationstore.h"
#include "core/run/runstore.h"
#include "core/store/database.h"
#include "tests/bench/measuring.h"
#include "tests/support/streamclient.h"
#include "tests/support/windowdriver.h"

#include <QPlainTextEdit>

#include <ctime>

using namespace sw;
using namespace sw::test;

namespace {

struct Streaming
{
    Samples holds; ///< The longest in each 16 ms.
    double cpuMs = 0;
};

/// Hands out four characters each millisecond.
Streaming stream(const QString &text, const std::function<void(const QString &)> &add)
{
    Streaming streaming;
    const std::clock_t cpuBefore = std::clock();
    QElapsedTimer clock;
    clock.start();
    for (qsizetype sent = 0; sent < text.size();) {
        const QDeadlineTimer frame(16);
        streaming.holds.append(longestHoldUntil([&] {
            for (; sent < std::min<qsizetype>(4 * clock.elapsed(), text.size()); sent += 4)
                add(text.mid(sent, 4));
            return frame.hasExpired();
        }));
    }
    streaming.cpuMs = 1000.0 * double(std::clock() - cpuBefore) / CLOCKS_PER_SEC;
    return streaming;
}

Streaming streamIntoChat(const QString &text)
{
    WindowDriver app;
    app.addProvider();
    app.start();
    app.send("Go");
    const Exchange &exchange = app.request(1);
    exchange.beginStream();
    Streaming streaming = stream(text, [&](const QString &token) { exchange.sendText(token); });
    exchange.sendText("\n\nThe end");
    exchange.endStream();
    const QDeadlineTimer settled(1000);
    streaming.holds.append(longestHoldUntil([&] { return settled.hasExpired(); }));
    if (!app.text("answerText").endsWith("The end"))
        qFatal("The answer was not shown within a second of its end");
    return streaming;
}

/// Returns its title.
QString storeConversation(const WindowDriver &app, int messages)
{
    const auto database = Database::open(app.scratch.home().databaseFile()).value();
    Conversation conversation;
    RunStore runs(*database);
    for (int i = 0; i < messages / 2; ++i) {
        ConversationTurn turn{{{u"One of %1."_s.arg(messages)},
                               {.model = "small",
                                .status = AnswerStatus::Complete,
                                .events = {TextEvent{instructionsOfSize(1000)}}}},
                              0,
                              conversation.lastTurnId};
        turn.run.id = runs.add(turn.run).value();
        if (!runs.checkpoint(turn.run, turn.run.events)
            || !ConversationStore(*database).append(conversation, turn))
            qFatal("Cannot store a turn");
    }
    return conversation.title;
}

} // namespace

class ChattingBench final : public QObject
{
    Q_OBJECT

private slots:
    void aLongAnswerStreams()
    {
        const QString text = instructionsOfSize(200'000);
        QPlainTextEdit bare;
        bare.resize(400, 600);
        bare.show();
        const Streaming floor = stream(text, [&](const QString &token) {
            bare.insertPlainText(token);
            bare.ensureCursorVisible();
        });
        bare.hide();
        report("200 KB into a bare QPlainTextEdit, hold at p99", quantile(floor.holds, 0.99), "ms");

        const Streaming whole = streamIntoChat(text);
        report("200 KB of Markdown into the chat, hold at p99", quantile(whole.holds, 0.99), "ms",
               16);
        report("  longest", quantile(whole.holds, 1), "ms");
        report("  processor time, against the bare editor's", whole.cpuMs / floor.cpuMs, "×");
        report("  against a quarter of the text",
               whole.cpuMs / streamIntoChat(text.first(text.size() / 4)).cpuMs, "×", 5);
    }

    void anAnswerThatIsOneBlockStreams()
    {
        const std::pair<const char *, QString> shapes[] = {
            {"200 KB of code, hold at p99",
             "```\n" + QString("total += weigh(claim)  # 权重\n").repeated(6250)},
            {"200 KB of coloured code, hold at p99",
             "```python\n" + QString("total += weigh(\"claim\", 2)  # 权重\n").repeated(5400)},
            {"200 KB in one list, hold at p99",
             QString("- Quote the **sentence** that you doubt\n").repeated(5000)},
            {"200 KB in one table, hold at p99",
             "| A | B |\n|---|---|\n"
                 + QString("| High | The conclusion depends on it |\n").repeated(5000)},
            {"200 KB in one paragraph, hold at p99",
             QString("Read the whole report before you answer ").repeated(5000)},
        };
        for (const auto &[what, text] : shapes)
            report(what, quantile(streamIntoChat(text).holds, 0.99), "ms", 16);
    }

    void aLongConversationOpens()
    {
        WindowDriver app;
        app.addProvider();
        app.start();
        const auto medianToOpen = [&](const QString &title) {
            Samples times;
            for (int i = 0; i < 15; ++i) {
                app.click("newConversationButton");
                app.click("conversations");
                QWidget *query = app.find("pickerQuery");
                type(query, title);
                QTest::qWait(50);
                QElapsedTimer clock;
                clock.start();
                QTest::keyClick(query, Qt::Key_Return);
                longestHoldUntil([&] { return app.text("answerText").contains("Step 2"); });
                times.append(elapsedMs(clock));
            }
            return quantile(times, 0.5);
        };
        const double few = medianToOpen(storeConversation(app, 20));
        report("a conversation of 20 messages opens", few, "ms");
        report("  one of 2,000, against that", medianToOpen(storeConversation(app, 2000)) / few,
               "×", 3);
    }

    void manyStreamsRunAtOnce()
    {
        ScriptedServer server;
        server.onPost = [](const Exchange &e) {
            QTimer::singleShot(1000, Qt::PreciseTimer, [e] { e.answer("Done"); });
        };
        const auto timeFor = [&](int count) {
            QElapsedTimer clock;
            clock.start();
            std::deque<StreamClient> clients;
            while (std::cmp_less(clients.size(), count))
                clients.emplace_back(server);
            longestHoldUntil(
                [&] { return std::ranges::count(clients, QString(), &StreamClient::status) == 0; });
            if (std::ranges::count(clients, u"complete"_s, &StreamClient::status) != count)
                qFatal("An answer failed");
            return elapsedMs(clock);
        };
        const double one = timeFor(1);
        report("32 answers of a second each, against one", timeFor(32) / one, "×", 1.5);
    }
};

SW_SUITE(ChattingBench)
#include "chatting_bench.moc"
