#include "core/chat/conversationstore.h"
#include "core/run/eventrow.h"
#include "core/run/runner.h"
#include "core/services/services.h"
#include "core/store/database.h"
#include "tests/support/chatrig.h"
#include "tests/support/scriptrig.h"

#include <QRandomGenerator>

using namespace sw;
using namespace sw::test;

class EventsTest final : public QObject
{
    Q_OBJECT

    std::optional<ChatRig> chat;

    const Exchange &beginAnswer()
    {
        if (!chat->session.send({"Hi"}, chat->skills())
            || !QTest::qWaitFor([this] { return chat->server.postCount() > 0; }))
            throw std::runtime_error("no request");
        chat->server.posts[0].beginStream();
        return chat->server.posts[0];
    }

    QString storedPieces() const
    {
        return chat->stored("SELECT group_concat(data, '|') FROM run_events WHERE kind = 'text'");
    }

    void pinSkillWithAFile()
    {
        chat->scratch.writeSkill("s", "Go");
        chat->scratch.write("home/skills/s/a.md", "The code is 7.");
        chat->session.setSetup({.skills = {{"s"}}});
    }

private slots:
    void init() { chat.emplace(); }
    void cleanup() { chat.reset(); }

    void aCheckpointAppendsOnlyWhatIsNew()
    {
        for (const char *change : {"UPDATE", "DELETE"})
            VERIFY_OK(chat->observer->execute(
                u"CREATE TRIGGER no_%1 BEFORE %1 ON run_events BEGIN SELECT raise(ABORT, 'rewritten'); END"_s
                    .arg(change)));
        const Exchange &stream = beginAnswer();
        stream.sendText("Sun");
        QTRY_COMPARE(storedPieces(), "Sun");
        stream.sendText("flo");
        stream.sendText("wer");
        stream.endStream();
        QTRY_COMPARE(storedPieces(), "Sun|flower");
        QCOMPARE(chat->lastRun().text(), "Sunflower");
        QCOMPARE(chat->services->conversations().search("sunflower").value().size(), 1);
    }

    void whatACheckpointFailedToStoreComesWithTheNext()
    {
        VERIFY_OK(
            chat->observer->execute("CREATE TRIGGER broken BEFORE UPDATE ON runs WHEN new.status = "
                                    "'interrupted' BEGIN SELECT raise(ABORT, 'no'); END"));
        const Exchange &stream = beginAnswer();
        stream.sendText("One");
        QTest::qWait(1000);
        QCOMPARE(storedPieces(), "");
        stream.sendText(" two");
        stream.endStream();
        QTRY_COMPARE(chat->lastRun().text(), "One two");
    }

    void eventsAreInTheOrderInWhichTheyHappened()
    {
        writeScript(chat->scratch, "a.sh", "echo 1 >out.txt");
        chat->session.setSetup({.skills = {{"tool"}}});
        chat->server.play({running("a.sh"), answering("Done")});
        SkillSet skills = chat->skills();
        skills.offersScripts = true;
        VERIFY_OK(chat->session.send({"Go"}, skills));
        QTRY_VERIFY_WITH_TIMEOUT(!chat->session.activeRun(), 30'000);
        QStringList kinds;
        for (const RunEvent &event : chat->lastRun().events)
            kinds.append(toRow(event).kind);
        QCOMPARE(kinds.join(u' '), "skill tool_call tool_result file text");
    }

    void aTurnWithToolCallsAndNoTextStaysInTheHistory()
    {
        pinSkillWithAFile();
        chat->server.play({calling("read_skill_file", R"({"skill":"s","path":"a.md"})"),
                           answering(""), answering("7")});
        chat->say("Read it");
        QCOMPARE(chat->lastRun().text(), "");
        chat->say("And?");
        QCOMPARE(chat->server.posts[2].dialogue(),
                 QStringList({"user: Read it", "assistant: ", "tool: The code is 7.",
                              "assistant: [This turn ended without an answer.]", "user: And?"}));
        QCOMPARE(chat->lastRun().notes(), QStringList());

        // Another model cannot be given the calls, but gets what they read.
        chat->session.setSetup({.skills = {{"s"}}, .model = "large"});
        chat->say("Once more");
        VERIFY_CONTAINS(chat->server.posts[3].systemPrompt(), "The code is 7.");
        QCOMPARE(chat->server.posts[3].dialogue().first(), "user: Read it");
    }

    void aCallThatACrashCutOffGetsAResultInTheHistory()
    {
        pinSkillWithAFile();
        const Run crashed{.provider = "Test",
                          .model = "small",
                          .events = {ToolCallEvent{{"c1", "read_skill_file", "{}"}}}};
        chat->server.answerWith("A");
        const auto run = chat->services->runner()
                             .start(RunRequest{{chat->session.setup(), chat->provider},
                                               {"Next"},
                                               chat->skills(),
                                               {{{"First"}, crashed}}})
                             .value();
        QTRY_VERIFY(run->isFinished());
        QCOMPARE(chat->server.posts[0].dialogue().value(2),
                 "tool: Error: The turn ended before this call did.");
    }

    void aRunReadsBackTheSameWhereverItsCheckpointsFell()
    {
        const QList<RunEvent> samples = {TextEvent{"a"},
                                         TextEvent{u"中\0\n"_s},
                                         ReasoningEvent{"r"},
                                         RetractionEvent(),
                                         ReplayEvent{{{"k", 1}}},
                                         ToolCallEvent{{"id", "t", "{"}, true},
                                         ToolResult{"x", true, ToolResult::Topic::Script, "s/a"},
                                         UsedSkill{.name = "s", .path = "/s"},
                                         WrittenFile{1, "f", 2},
                                         StepRecord{"a", StepRecord::State::Done},
                                         NoteEvent{"n"},
                                         RetryEvent{"again"}};
        const auto rowsOf = [](const Run &run) {
            QStringList rows;
            for (const RunEvent &event : run.events)
                rows << toRow(event).kind << toRow(event).data;
            return rows;
        };
        QRandomGenerator random(16);
        RunStore store(*chat->observer);
        for (int round = 0; round < 100; ++round) {
            Run run;
            run.id = store.add(run).value();
            QList<RunEvent> unstored;
            for (int i = 30; i > 0; --i) {
                const RunEvent &event = samples.at(random.bounded(samples.size()));
                run.add(event);
                appendMerging(unstored, event);
                if (i == 1 || random.bounded(4) == 0)
                    VERIFY_OK(store.checkpoint(run, std::exchange(unstored, {})));
            }
            QCOMPARE(rowsOf(store.load(run.id).value()), rowsOf(run));
        }
    }

    void aMessageThatFailedAfterAPromptedChoiceIsNotSentAgain()
    {
        pinSkillWithAFile();
        chat->provider.callsTools = false;
        chat->saveProvider();
        chat->server.play(
            {answering("a.md"), responding(400, "{}"), answering("none"), answering("A")});
        chat->say("Too long");
        chat->say("Short");
        QCOMPARE(chat->server.posts[3].dialogue(), QStringList("user: Short"));
    }

    void searchFindsWhatTheTranscriptShows()
    {
        chat->server.answerWith("A");
        chat->say("Hi");
        VERIFY_OK(RunStore(*chat->observer)
                      .checkpoint(chat->lastRun(), {ToolCallEvent(), TextEvent{"thought"},
                                                    RetractionEvent(), TextEvent{"shown"}}));
        const ConversationStore &store = chat->services->conversations();
        QCOMPARE(store.search("thought").value().size(), 0);
        QCOMPARE(store.search("shown").value().value(0).excerpt, "Hi A shown");
    }
};

SW_SUITE(EventsTest)
#include "events_test.moc"
