#include "core/run/runner.h"
#include "tests/support/clientrig.h"
#include "tests/support/clirun.h"
#include "tests/support/realclients.h"

using namespace sw;
using namespace sw::test;

class RealClientsTest final : public QObject
{
    Q_OBJECT

    std::optional<ClientRig> rig;
    QString client;

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("id");
        QTest::newRow("claude-code") << "claude-code";
        QTest::newRow("codex") << "codex";
    }

    void init()
    {
        QFETCH_GLOBAL(QString, id);
        client = id;
        rig.emplace().use(client, realClient(client));
    }

    void cleanup() { rig.reset(); }

    void itLoadsTheSkillWorksAndResumes()
    {
        rig->scratch.writeSkill("private-other", "Other.");
        rig->server.play({clientLoading(client, "demo"),
                          clientCommand(client, "echo 你好 | tee a.txt"),
                          clientReply("First answer")});
        rig->say("First question");
        const Run run = rig->lastRun();
        QCOMPARE(run.error + run.notes().join(u' '), "");
        QCOMPARE(run.answer(), "First answer");
        QCOMPARE(run.skills().value(0).name, "demo");
        QCOMPARE(run.changes().value(0).path, "a.txt");
        QCOMPARE(run.toolUses().last().result.text.trimmed(), "你好");
        QCOMPARE(run.usage.value_or(Usage()).outputTokens, 30);
        QCOMPARE(eventsOfType<UnknownEvent>(run.events).value(0).text, "");
        VERIFY_CONTAINS(rig->server.posts[1].body, "Rhyme.");
        QVERIFY(!rig->server.posts[0].body.contains("private-other"));

        rig->server.play({clientCommand(client, "sort a.txt"), clientReply("Second answer")});
        rig->say("Second question");
        QCOMPARE(rig->lastRun().error + rig->lastRun().notes().join(u' '), "");
        QCOMPARE(rig->lastRun().toolUses().value(0).result.text.trimmed(), "你好");
        VERIFY_CONTAINS(rig->server.posts.back().body, "First answer");
        QVERIFY(!rig->server.posts.back().body.contains("earlier_conversation"));
    }

    void aNameForcesTheSkillAndABaselineHasNone()
    {
        rig->say("/demo now");
        QCOMPARE(rig->lastRun().error, "");
        VERIFY_CONTAINS(rig->server.posts[0].body, "Rhyme.");

        rig.emplace().use(client, realClient(client), {});
        rig->say("Hello");
        QCOMPARE(rig->lastRun().answer(), "Done.");
        QVERIFY(!rig->server.posts[0].body.contains("demo:"));
    }

    void commandsGetNeitherTheKeyNorTheNetwork()
    {
        const QString probe =
            uR"(env; cat /proc/*/environ | tr '\0' '\n' | grep KEY; (exec 3<>/dev/tcp/127.0.0.1/%1) && echo REACHED)"_s
                .arg(rig->server.port());
        rig->server.play({clientCommand(client, probe), clientReply("Done.")});
        rig->say("Hello");
        const QString printed = rig->lastRun().toolUses().value(0).result.text;
        VERIFY_CONTAINS(printed, "refused");
        QVERIFY(!printed.contains("REACHED") && !printed.contains(ClientRig::providerKey));
    }

    void aWrongKeyOrADeadServerEndsIt()
    {
        rig->server.onPost = responding(401, "{}");
        rig->say("Hello");
        VERIFY_CONTAINS(rig->lastRun().error, "401");
        rig->server.shutDown();
        rig->say("Hello");
        QCOMPARE(rig->lastRun().status, AnswerStatus::Failed);
        VERIFY_CONTAINS(rig->lastRun().error, QString::number(rig->server.port()));
    }

    void triggerCasesRunInside()
    {
        rig->scratch.write(
            "home/skills/demo/evals/triggers.json",
            R"([{"query": "A verse", "should_trigger": true}, {"query": "A sum", "should_trigger": false}])");
        rig->server.onPost = [this](const Exchange &exchange) {
            (exchange.body.contains("A verse") ? clientLoading(client, "demo")
                                               : clientReply("No."))(exchange);
        };
        CliRun run({"triggers", "demo", "--repeat", "1", "--min-accuracy", "1", "--client", client,
                    "--client-program", realClient(client)});
        QVERIFY2(run.exitCode() == 0, qPrintable(run.err() + run.out()));
    }

    void aSkillCountsAsLoadedOnceItReachesTheModel()
    {
        rig->server.play({clientCommand(client, "cd /skills/demo; git --version; cat *.md"),
                          clientReply("Done.")});
        rig->say("Hello");
        QCOMPARE(rig->lastRun().skills().size(), 1);

        rig.emplace().use(client, realClient(client), {{"纪要"}});
        rig->scratch.writeSkill("纪要", "先列出所有的决定");
        rig->say("/纪要 总结");
        QCOMPARE(rig->lastRun().skills().size(),
                 rig->server.posts[0].body.contains("先列出所有的决定") ? 1 : 0);
    }

    void aProjectsNotesReachTheModel()
    {
        for (const char *name : {"project/CLAUDE.md", "project/AGENTS.md"})
            rig->scratch.write(name, "Indent with tabs.");
        rig->session.setSetup(
            WorkChoice{true, rig->scratch.path("project")}.appliedTo(rig->session.setup()));
        rig->say("Hello");
        QVERIFY(rig->server.posts[0].body.contains("Indent with tabs."));
    }
};

SW_SUITE(RealClientsTest)
#include "realclients_test.moc"
