#include "core/llm/providers.h"
#include "core/store/database.h"
#include "tests/support/check.h"
#include "tests/support/clirun.h"
#include "tests/support/scratch.h"
#include "tests/support/scriptedserver.h"
#include "tests/support/variable.h"

using namespace sw;
using namespace sw::test;

class CliTest final : public QObject
{
    Q_OBJECT

    std::optional<Scratch> m_scratch;
    std::optional<ScriptedServer> m_server;

    QStringList onServer(const QStringList &arguments) const
    {
        return arguments + QStringList{"--base-url", m_server->baseUrl(), "--model", "small"};
    }

private slots:
    void init()
    {
        m_scratch.emplace();
        m_server.emplace();
        m_scratch->writeSkill("greet", "Greet {who} {times} times.",
                              "version: 1.10\ntags: [a]\nparameters: {who: {required: true}, "
                              "times: {type: integer, default: 2}}");
    }

    void listShowsBrokenAndShadowedSkillsAndStoresNothing()
    {
        m_scratch->write("more/greet/SKILL.md", skillText("greet", "Other").toUtf8());
        m_scratch->write("more/torn/SKILL.md", "---\nname: torn\ntags: [a\n---\n");
        qputenv("SKILLWRIGHT_HOME", m_scratch->path("untouched").toUtf8());
        CliRun list({"list", "--json", "--library", m_scratch->path("home/skills"), "--library",
                     m_scratch->path("more")});
        QCOMPARE(list.exitCode(), 0);

        const QJsonValue skills = list.json();
        const QString expected =
            R"({"name": "greet", "path": "%1", "description": "About greet.", "version": "1.10",
            "tags": ["a"], "available": true, "diagnostics": [], "parameters": [
                {"name": "who", "type": "string", "required": true, "default": null},
                {"name": "times", "type": "integer", "required": false, "default": 2}]})";
        QCOMPARE(skills[0].toObject(),
                 QJsonDocument::fromJson(
                     expected.arg(m_scratch->path("home/skills/greet/SKILL.md")).toUtf8())
                     .object());
        QCOMPARE(skills[1]["diagnostics"][0]["code"], "shadowed");
        QCOMPARE(skills[2]["available"], false);
        QCOMPARE(skills[2]["diagnostics"][0]["severity"], "error");
        QCOMPARE(skills[2]["diagnostics"][0]["line"], 3);

        CliRun bundled({"list"});
        QCOMPARE(bundled.exitCode(), 0);
        VERIFY_CONTAINS(bundled.out(), "code-reviewer 1.0.0");
        QVERIFY(!m_scratch->has("untouched"));
    }

    void chatStreamsAndSendsWhatPromptPrints()
    {
        const QStringList skills = {"--skill", "greet@1",          "--skill", "summary",
                                    "--set",   "greet.who=世界=a", "--set",   "greet.times=3"};
        CliRun prompt(QStringList("prompt") + skills);
        QCOMPARE(prompt.exitCode(), 0);
        VERIFY_CONTAINS(prompt.out(),
                        "# Skill: greet\n\nGreet 世界=a 3 times.\n\n---\n\n# Skill: summary");

        const Variable key("SKILLWRIGHT_API_KEY", "sk-cli-secret");
        CliRun chat(onServer(QStringList{"chat", "-"} + skills), "\xEF\xBB\xBF你好\r\nagain");
        QTRY_COMPARE(m_server->postCount(), 1);
        const Exchange &request = m_server->posts[0];
        QCOMPARE(request.systemPrompt() + u'\n', prompt.out());
        QCOMPARE(request.dialogue(), QStringList("user: 你好\nagain"));
        QCOMPARE(request.headers["authorization"], "Bearer sk-cli-secret");

        request.beginStream();
        request.sendText("Early");
        QTRY_COMPARE(chat.out(), "Early");
        request.endStream();
        QCOMPARE(chat.exitCode(), 0);
        QCOMPARE(chat.out(), "Early\n");
        QVERIFY(!m_scratch->anyFileHolds("sk-cli-secret"));
    }

    void aCutAnswerIsKeptAndFails()
    {
        m_server->onPost = [](const Exchange &e) {
            e.beginStream();
            e.sendText("Half");
            e.cut();
        };
        CliRun chat(onServer({"chat", "--json", "--skill", "summary", "Hi"}));
        QCOMPARE(chat.exitCode(), 1);
        const QJsonValue run = chat.json();
        QCOMPARE(run["text"], "Half");
        QCOMPARE(run["status"], "interrupted");
        QCOMPARE(run["skills_used"].toArray(), QJsonArray{"summary"});
        QVERIFY(run["usage"].isNull());
        VERIFY_CONTAINS(run["error"].toString(), "was cut");
    }

    void aWrongCallSendsNothingAndAnswersInJson_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QString &call) -> QTestData & {
            return QTest::newRow(qPrintable(call)) << call.split(u' ');
        };
        row("chat --skill greet Hi") << "Parameter “who” of “greet”: A value is required.";
        row("chat --skill greet --set greet.who=x --set greet.times=x Hi")
            << "“x” is not a whole number";
        row("chat --skill greet --set greet.woh=x Hi") << "They have: greet.who, greet.times";
        row("chat --skill absent Hi") << "no skill named “absent”";
        row("chat --skill 会议纪要 Hi") << "name is “meeting-minutes”";

        row("chat two words") << "one message";
        row("chat --nonsense Hi") << "nonsense";
        row("chat --temperature 3 Hi") << "at most 2";
        row("chat --provider P Hi") << "not both";
        row("chat --protocol smoke Hi") << "no protocol “smoke”";
        row("chat --library absent Hi") << "does not exist";
        row("compare --variant none Hi") << "at least two";
        row("compare --variant none --variant greet Hi") << "A value is required";
        row("frobnicate") << "no command";
    }

    void aWrongCallSendsNothingAndAnswersInJson()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, cause);
        CliRun call(onServer(arguments << "--json"));
        QCOMPARE(call.exitCode(), 2);
        VERIFY_CONTAINS(call.json()["error"].toString(), cause);
        VERIFY_CONTAINS(call.err(), cause);
        QCOMPARE(m_server->postCount(), 0);
    }

    void compareRunsAllAtOnceAndKeepsTheOrder()
    {
        const QString setup =
            m_scratch->write("big.yaml", "skillwright_setup: 1\nmodel: large\nskills: [greet]\n");
        CliRun compare(onServer({"compare", "--json", "--variant", "none", "--variant", "greet",
                                 "--variant", setup, "--set", "greet.who=you", "Hi"}));
        QTRY_COMPARE(m_server->postCount(), 3);
        for (const Exchange &request : m_server->posts) {
            if (request.systemPrompt().isEmpty())
                request.respond(400, "{}");
            else
                request.answer(request.json()["model"].toString() + ": "
                               + request.systemPrompt().section(u'\n', -1));
        }
        QCOMPARE(compare.exitCode(), 1);
        const QJsonValue variants = compare.json()["variants"];
        QCOMPARE(variants[0]["label"], "none");
        QCOMPARE(variants[0]["status"], "failed");
        QCOMPARE(variants[1]["text"], "small: Greet you 2 times.");
        QCOMPARE(variants[2]["text"], "large: Greet you 2 times.");
        QCOMPARE(variants[2]["usage"]["input_tokens"], 12);
        QVERIFY(variants[2]["error"].isNull());
    }

    void aSavedProviderNeverGetsTheCommandLinesKey()
    {
        const auto settings = m_scratch->home().openSettings();
        VERIFY_OK(
            Providers(**settings)
                .save({.name = "Saved", .baseUrl = m_server->baseUrl(), .defaultModel = "large"}));
        m_server->answerWith("A");
        const Variable key("SKILLWRIGHT_API_KEY", "sk-other");
        QCOMPARE(CliRun({"chat", "--provider", "Saved", "Hi"}).exitCode(), 0);
        QCOMPARE(m_server->posts[0].json()["model"], "large");
        QVERIFY(!m_server->posts[0].headers.contains("authorization"));
    }

    void severalFirstCallsShareOneDatabase()
    {
        m_server->answerWith("A");
        std::deque<CliRun> calls;
        for (int i = 0; i < 8; ++i)
            calls.emplace_back(onServer({"chat", "Hi"}));
        for (CliRun &call : calls)
            QVERIFY2(call.exitCode() == 0, qPrintable(call.err()));
    }

    void aSlowOrLongPipeIsReadToItsEnd()
    {
        m_server->answerWith("A");
        QProcess shell;
        shell.start("sh", QStringList{"-c", "(echo first; sleep 0.3; seq 100000) | \"$@\"", "sh",
                                      CLI_PROGRAM}
                              + onServer({"chat", "-"}));
        QTRY_COMPARE_WITH_TIMEOUT(shell.state(), QProcess::NotRunning, 30'000);
        QCOMPARE(m_server->postCount(), 1);
        const QString message = m_server->posts[0].dialogue().first();
        QVERIFY(message.startsWith("user: first\n1\n") && message.endsWith("\n100000\n"));
    }

    void aUsedSkillTakesValues()
    {
        m_scratch->writeSkill("polite", "Be polite.", ownFields("uses: [greet]"));
        CliRun prompt({"prompt", "--skill", "polite", "--set", "greet.who=me"});
        QCOMPARE(prompt.exitCode(), 0);
        QCOMPARE(prompt.out(),
                 "# Skill: greet\n\nGreet me 2 times.\n\n---\n\n# Skill: polite\n\nBe polite.\n");
    }

    void promptTakesAFallbackAsItTakesAuto()
    {
        CliRun prompt({"prompt", "--fallback", "greet"});
        QCOMPARE(prompt.exitCode(), 0);
        VERIFY_CONTAINS(prompt.out(), "# More skills");
    }

    void anInterruptStillPrintsTheRun()
    {
        CliRun chat(onServer({"chat", "--json", "Hi"}));
        QTRY_COMPARE(m_server->postCount(), 1);
        chat.process.terminate();
        QCOMPARE(chat.exitCode(), 1);
        QCOMPARE(chat.json()["status"], "stopped");
    }

    void aKilledProgramTakesItsModelServerWithIt()
    {
        const auto settings = m_scratch->home().openSettings();
        Providers providers(**settings);
        VERIFY_OK(providers.setLlamaServerProgram(FAKE_LLAMA_SERVER));
        VERIFY_OK(providers.addLocalModel(m_scratch->write("m.gguf", "GGUF")));
        CliRun chat({"chat", "Never finish"});
        QTRY_VERIFY(chat.out().toInt() > 0);

        // A process that has ended has no command line, whether or not it has been reaped.
        const QString commandLine = u"/proc/%1/cmdline"_s.arg(chat.out());
        VERIFY_CONTAINS(m_scratch->read(commandLine).split('\0').first(), "fake_llama_server");
        chat.process.kill();
        QCOMPARE(chat.exitCode(), -1);
        QTRY_COMPARE(m_scratch->read(commandLine), "");
    }

    void autoLoadsASkillAndReportsAnAnswerThatDoesNotFit()
    {
        m_scratch->writeSkill("count", "Count.",
                              ownFields("output: {type: object, required: [n]}"));
        m_server->play({responding(503, "{}", "application/json", "retry-after-ms: 1\r\n"),
                        calling("activate_skill", R"({"name":"count"})"), answering("{}")});
        CliRun chat(onServer({"chat", "--json", "--auto", "--attach",
                              m_scratch->write("名.txt", "\xEF\xBB\xBFOne\r\nTwo"), "Hi"}));
        QCOMPARE(chat.exitCode(), 0);
        QCOMPARE(m_server->posts[0].dialogue(),
                 QStringList("user: Hi\n\n<attachment name=\"名.txt\">\nOne\nTwo\n</attachment>"));
        QCOMPARE(chat.json()["skills_used"].toArray(), QJsonArray{"count"});
        QCOMPARE(chat.json()["tool_calls"][0]["name"], "activate_skill");
        QCOMPARE(chat.json()["output"]["verdict"], "unfit");
        for (const char *note : {"Retry 1 of 3", "Loaded count", "lacks “n”"})
            VERIFY_CONTAINS(chat.err(), note);
    }

    void eachProtocolHasItsPath()
    {
        m_server->onPost = responding(400, "{}");
        for (const auto &[protocol, path] :
             {std::pair("responses", "/v1/responses"), std::pair("anthropic", "/v1/messages")}) {
            QCOMPARE(CliRun(onServer({"chat", "--protocol", protocol, "Hi"})).exitCode(), 1);
            QCOMPARE(m_server->posts.back().path, path);
        }
    }

    void aKillKeepsWhatHadArrivedAsInterrupted()
    {
        const auto database = Database::open(m_scratch->home().databaseFile()).value();
        const auto stored = [&] {
            return database
                ->select("SELECT status || ': ' || data FROM runs JOIN run_events ON run_id = id "
                         "WHERE kind = 'text'")
                .value()
                .value(0)
                .value(0)
                .toString();
        };
        CliRun chat(onServer({"chat", "Hi"}));
        QTRY_COMPARE(m_server->postCount(), 1);
        m_server->posts[0].beginStream();
        // Text that keeps coming must not put the storing off.
        QTRY_VERIFY((m_server->posts[0].sendText("字"), stored().contains("字")));
        chat.process.kill();
        QCOMPARE(chat.exitCode(), -1);
        VERIFY_CONTAINS(stored(), "interrupted: 字");
    }
};

SW_SUITE(CliTest)
#include "cli_test.moc"
