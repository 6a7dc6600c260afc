#include "core/run/runner.h"
#include "core/sandbox/consentrequest.h"
#include "core/sandbox/scriptrun.h"
#include "core/services/services.h"
#include "core/store/database.h"
#include "tests/support/chatrig.h"
#include "tests/support/scriptrig.h"

using namespace sw;
using namespace sw::test;

/// A model's use of scripts: consent, files, and the circuit breaker.
class ScriptsTest final : public QObject
{
    Q_OBJECT

    std::optional<ChatRig> chat;
    int questions = 0;
    bool agrees = true;

    Scripts &scripts() { return chat->services->scripts(); }
    QString skillPath() const { return chat->scratch.path("home/skills/tool/SKILL.md"); }

    void ask(const Question &question)
    {
        SkillSet skills = chat->skills();
        skills.offersScripts = true;
        VERIFY_OK(chat->session.send(question, skills));
        QTRY_VERIFY_WITH_TIMEOUT(!chat->session.activeRun(), 30'000);
    }

    /// What the model gets back.
    QString resultOf(const QString &script, const QStringList &arguments = {})
    {
        chat->server.play({running(script, arguments), answering("Done")});
        ask({"Go"});
        return chat->server.posts.back().dialogue().last();
    }

private slots:
    void init()
    {
        chat.emplace();
        questions = 0;
        agrees = true;
        writeScript(chat->scratch, "a.sh", "echo ran; exit $1");
        chat->session.setSetup({.skills = {{"tool"}}});
        scripts().setAllowance({});
        connect(&scripts(), &Scripts::consentNeeded, [this](ConsentRequest *request) {
            ++questions;
            if (agrees)
                VERIFY_OK(request->allow({}));
            else
                request->decline();
        });
    }

    void cleanup() { chat.reset(); }

    void consentIsForOneScriptAndLapsesWithAnyFile()
    {
        chat->scratch.write("home/skills/tool/scripts/b.sh", "echo other");
        VERIFY_CONTAINS(resultOf("a.sh"), "<stdout>\nran\n</stdout>");
        resultOf("scripts/a.sh");
        QCOMPARE(questions, 1);
        resultOf("b.sh");
        QCOMPARE(questions, 2);
        chat->scratch.write("home/skills/tool/evals/evals.json", "[]");
        resultOf("a.sh");
        QCOMPARE(questions, 2);
        chat->scratch.write("home/skills/tool/assets/data.txt", "new");
        agrees = false;
        QCOMPARE(resultOf("a.sh"), "tool: Error: The user did not allow this script to run.");
        QCOMPARE(questions, 3);
    }

    void twoVersionsSideBySideAreEachAskedForOnce()
    {
        for (int round = 0; round < 4; ++round) {
            chat->scratch.writeSkill("tool", QString::number(round % 2));
            resultOf("a.sh");
        }
        QCOMPARE(questions, 2);
    }

    void whatRunsIsWhatWasShown()
    {
        scripts().disconnect(SIGNAL(consentNeeded(sw::ConsentRequest *)));
        connect(&scripts(), &Scripts::consentNeeded, [this](ConsentRequest *request) {
            chat->scratch.write("home/skills/tool/scripts/a.sh", "echo swapped");
            VERIFY_OK(request->allow({}));
        });
        VERIFY_CONTAINS(resultOf("a.sh"), "\nran\n");
    }

    void laterScriptsGetAttachmentsAndEarlierFiles()
    {
        writeScript(chat->scratch, "a.sh", "cat in.txt - >out.txt");
        writeScript(chat->scratch, "b.sh", "ls; cat out.txt");
        chat->server.play({running("a.sh"), answering("Done")});
        ask({"消息", {{"in.txt", "text/plain", "attached "}}});
        const auto files = chat->services->runner().store().contentsOf(chat->lastRun().files());
        QCOMPARE(files->size(), 1);
        QCOMPARE(files->first().data, "attached 消息");
        VERIFY_CONTAINS(resultOf("b.sh"), "in.txt\nout.txt\nattached 消息");
        QVERIFY(chat->lastRun().files().isEmpty());
    }

    void aModelWithoutToolsIsAskedInWords()
    {
        chat->provider.callsTools = false;
        chat->saveProvider();
        chat->server.play({answering("Sure: {\"script\": \"scripts/a.sh\", \"arguments\": [3]}"),
                           answering("Done")});
        ask({"Go"});
        VERIFY_CONTAINS(chat->server.posts.at(1).systemPrompt(), "status 3.\n<stdout>\nran");
    }

    void allowedToolsCanLeaveScriptsOut()
    {
        chat->scratch.writeSkill("tool", "Read only.", "allowed-tools: read_skill_file");
        QCOMPARE(resultOf("a.sh"), "tool: Error: A skill that is in use does not allow this tool.");
        QCOMPARE(chat->server.posts.back().tools(), QStringList{"read_skill_file"});
    }

    void stoppingTheAnswerStopsItsScript()
    {
        writeScript(chat->scratch, "a.sh", "echo begun; sleep 100");
        const QByteArray mark = chat->scratch.path("mark").toUtf8();
        chat->server.play({running("a.sh", {mark}), answering("Done")});
        VERIFY_OK(
            chat->session.send({"Go"}, {.catalog = chat->skills().catalog, .offersScripts = true}));
        QTRY_COMPARE(chat->session.activeRun()->liveOutput(), "begun\n");
        chat->session.stop();
        QCOMPARE(chat->lastRun().status, AnswerStatus::Stopped);
        VERIFY_CONTAINS(chat->lastRun().toolUses().value(0).result.text, "begun");
        QTRY_VERIFY(!isAnyRunning(mark));
        QCOMPARE(scripts().breaker().of(skillPath()).scripts.calls, 0);
    }

    void aFailingSkillIsPausedAndTriedAgainLater()
    {
        const auto age = [this](int seconds) {
            VERIFY_OK(
                chat->observer->execute("UPDATE calls SET ended = ended - ?", {1000 * seconds}));
        };
        for (int i = 0; i < CircuitBreaker::failuresUntilPause; ++i)
            VERIFY_CONTAINS(resultOf("a.sh", {"1"}), "status 1");
        VERIFY_CONTAINS(resultOf("a.sh", {"0"}),
                        "“tool” is paused, because its last 5 calls failed");
        QVERIFY(scripts().breaker().of(skillPath()).isPaused());
        age(31);
        VERIFY_CONTAINS(resultOf("a.sh", {"1"}), "status 1");
        age(31);
        VERIFY_CONTAINS(resultOf("a.sh", {"0"}), "is paused");
        age(31);
        VERIFY_CONTAINS(resultOf("a.sh", {"0"}), "status 0");
        const SkillCallStats health = scripts().breaker().of(skillPath());
        QVERIFY(!health.isPaused());
        VERIFY_CONTAINS(health.lines().join(u'\n'), "9 answers · 11% ok");
        VERIFY_CONTAINS(health.lines().join(u'\n'), "7 script runs · 14% ok");
    }

    void anEditEndsThePause()
    {
        for (int i = 0; i < CircuitBreaker::failuresUntilPause; ++i)
            resultOf("a.sh", {"1"});
        writeScript(chat->scratch, "a.sh", "echo mended");
        VERIFY_CONTAINS(resultOf("a.sh"), "mended");
    }

    void quotesHoldAnArgumentTogether()
    {
        const QStringList words = {"a b", "", "it's", "say \"hi\"", "C:\\x", "$HOME", "中文"};
        QCOMPARE(splitArguments(joinArguments(words)).value(), words);
        QCOMPARE(splitArguments("  -n 'a b'c \\d+　末").value(),
                 (QStringList{"-n", "a bc", "\\d+", "末"}));
        VERIFY_FAILS(splitArguments("it's"), "inside quotes");
    }
};

SW_SUITE(ScriptsTest)
#include "scripts_test.moc"
