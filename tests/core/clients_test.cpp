#include "core/clients/requestfilter.h"
#include "core/compare/comparison.h"
#include "core/run/runner.h"
#include "core/skill/skillreader.h"
#include "tests/support/clientrig.h"
#include "tests/support/clirun.h"

#include <QDirIterator>

using namespace sw;
using namespace sw::test;

class ClientsTest final : public QObject
{
    Q_OBJECT

    std::optional<ClientRig> rig;

    void fake(const QString &client, const QString &shell)
    {
        rig->use(client, writeFakeClient(rig->scratch, shell));
    }

private slots:
    void init() { rig.emplace(); }
    void cleanup() { rig.reset(); }

    void theirEventsBecomeOurs_data()
    {
        QTest::addColumn<QString>("client");
        QTest::addColumn<QStringList>("calls");
        QTest::newRow("claude-code")
            << "claude-code" << QStringList{"activate_skill", "Bash", "Write", "Bash!"};
        QTest::newRow("codex") << "codex"
                               << QStringList{"activate_skill", "Bash", "Write", "Bash!"};
    }

    void theirEventsBecomeOurs()
    {
        QFETCH(QString, client);
        fake(client,
             "echo note >note.txt; echo '{\"type\": \"novel\"}'\n" + replaying(client + "-errand"));
        rig->say("Hello");
        const Run run = rig->lastRun();
        QCOMPARE(run.error, "");
        QCOMPARE(run.answer(), "Done.");
        QTEST(rig->calls(), "calls");
        QCOMPARE(run.skills().value(0).name, "demo");
        QCOMPARE(run.changes().value(0).path, "note.txt");
        QCOMPARE(run.usage.value_or(Usage()).outputTokens, 10);
        QCOMPARE(eventsOfType<UnknownEvent>(run.events).size(), 1);
        QCOMPARE(rig->services->runner().store().requestsOf(run.id)->size(), 1);

        const auto isCurrent = [&] {
            return hasSameTexts(run, run.setup, rig->skills(), rig->services->runner());
        };
        QVERIFY(isCurrent());
        rig->scratch.writeSkill("demo", "Edited since.");
        QVERIFY(!isCurrent());
    }

    void aFailureIsNoSuccess_data()
    {
        QTest::addColumn<QString>("client");
        QTest::newRow("claude-code") << "claude-code";
        QTest::newRow("codex") << "codex";
    }

    void aFailureIsNoSuccess()
    {
        QFETCH(QString, client);
        fake(client, replaying(client + "-refused"));
        rig->say("Hello");
        QCOMPARE(rig->lastRun().status, AnswerStatus::Failed);
        VERIFY_CONTAINS(rig->lastRun().error, "Scripted 400");

        fake(client, "echo broken >&2; exit 7");
        rig->say("Hello");
        QCOMPARE(rig->lastRun().status, AnswerStatus::Interrupted);
        VERIFY_CONTAINS(rig->lastRun().error, "status 7 before it had answered. broken");
    }

    void aWrongKeyEndsTheRunAtOnce()
    {
        fake("claude-code", "sleep 600");
        rig->server.onPost = responding(401, "{}");
        rig->say("Hello");
        QCOMPARE(rig->lastRun().status, AnswerStatus::Failed);
        VERIFY_CONTAINS(rig->lastRun().error, "401");
        QCOMPARE(rig->server.postCount(), 1);
    }

    void theRelayPassesOnlyInferenceWithinTheBudget()
    {
        fake("claude-code", uR"sh(env >env.txt
{ post /v1/files '{"model": "small"}'; post /v1/messages '{"model": "large"}'
  post /v1/messages '{"model": "small", "tools": [{"type": "web_search_20250305"}]}'
  RELAY_TOKEN=guess post /v1/messages '{"model": "small"}'; } >statuses.txt
while true; do post /v1/messages '{"model": "small"}' >/dev/null; done)sh"_s);
        Setup setup = rig->session.setup();
        setup.maxRounds = 2;
        rig->session.setSetup(setup);
        rig->say("Hello");
        const Run run = rig->lastRun();
        QCOMPARE(run.status, AnswerStatus::Failed);
        QCOMPARE(rig->server.postCount(), 3);
        VERIFY_CONTAINS(rig->server.posts[0].headers["authorization"], ClientRig::providerKey);
        const QString folder = rig->services->runner().workFolderOf(run);
        const QString statuses =
            QDirIterator(folder, {"statuses.txt"}, QDir::Files, QDirIterator::Subdirectories)
                .next();
        QCOMPARE(rig->scratch.read(statuses), "404\n400\n400\n401\n");
        QVERIFY(!rig->scratch.anyFileHolds(ClientRig::providerKey));
    }

    void theFilterRefusesWhatWouldMakeTheProviderAct()
    {
        const RequestFilter filter{Protocol::Responses, "small"};
        const auto pass = [&](const QByteArray &rest) {
            return filter.pass("{\"model\":\"small\"," + rest + '}');
        };
        VERIFY_FAILS(pass(R"("tools":[{"type":"namespace","tools":[{"type":"mcp"}]}])"),
                     "would run at the provider");
        VERIFY_FAILS(pass(R"("input":[{"content":[{"image_url":"a.png"}]}])"), "may not fetch");
        QCOMPARE(pass(R"("background":true)")->body, R"({"model":"small"})");
        QCOMPARE(filter.pass(R"({"model":"large","model":"small"})")->body, R"({"model":"small"})");
        VERIFY_OK(pass(R"("tools":[{"type":"function","parameters":{"url":"a"}}])"));
    }

    void theClientGetsTheDraftAndNoOtherSkill()
    {
        rig->scratch.writeSkill("other", "Other.");
        rig->use("codex",
                 writeFakeClient(rig->scratch,
                                 "cat $CODEX_HOME/skills/*/SKILL.md /tmp/message >&2; exit 1"),
                 {{"demo", true}});
        SkillSet skills = rig->skills();
        const QString path = rig->scratch.path("home/skills/demo/SKILL.md");
        skills.drafts.insert(path, parseSkill(skillText("demo", "Drafted."), path));
        VERIFY_OK(rig->session.send({"/demo now"}, skills));
        QTRY_VERIFY_WITH_TIMEOUT(!rig->session.activeRun(), 30'000);
        QVERIFY2(rig->lastRun().error.endsWith(skillText("demo", "Drafted.") + "$demo now"),
                 qPrintable(rig->lastRun().error));
        QVERIFY(!rig->lastRun().error.contains("Other."));
    }

    void stopLeavesNoProcess()
    {
        fake("claude-code", "setsid sleep 987654 & echo '{\"type\": \"started\"}'; sleep 987654");
        VERIFY_OK(rig->session.send({"Hello"}, rig->skills()));
        QTRY_VERIFY_WITH_TIMEOUT(
            !eventsOfType<UnknownEvent>(rig->session.activeRun()->run().events).isEmpty(), 30'000);
        rig->session.stop();
        QCOMPARE(rig->lastRun().status, AnswerStatus::Stopped);
        const auto isLeft = [] {
            return std::ranges::any_of(QDir("/proc").entryList({"[0-9]*"}), [](const QString &id) {
                QFile line("/proc/" + id + "/cmdline");
                return line.open(QIODevice::ReadOnly)
                       && line.readAll().startsWith("sleep\0"
                                                    "987654"_qba);
            });
        };
        QTRY_VERIFY(!isLeft());
    }

    void aMissingClientSaysHowToInstallIt()
    {
        const Variable nothing("PATH", BRIDGE_FOLDER);
        rig->use("codex", {});
        VERIFY_FAILS(rig->session.send({"Hello"}, rig->skills()), "npm install -g @openai/codex");
    }

    void theCommandLineGradesToolsAcrossClients_data()
    {
        QTest::addColumn<QString>("client");
        QTest::newRow("claude-code") << "claude-code";
        QTest::newRow("codex") << "codex";
    }

    void theCommandLineGradesToolsAcrossClients()
    {
        QFETCH(QString, client);
        fake(client, replaying(client + "-errand"));
        rig->scratch.write(
            "home/skills/demo/evals/evals.json",
            R"({"evals": [{"prompt": "Go", "checks": [{"type": "tool-used", "value": "Write"}, {"type": "contains", "value": "Done"}]}]})");
        CliRun run({"eval", "demo", "--no-baseline", "--repeat", "1", "--min-pass", "1", "--client",
                    client, "--client-program", rig->scratch.path("bin/client")});
        QVERIFY2(run.exitCode() == 0, qPrintable(run.err() + run.out()));
        QVERIFY(!run.out().contains("never loaded"));

        fake(client, replaying(client + "-errand").replace("demo", "other"));
        CliRun without(run.process.arguments());
        without.exitCode();
        VERIFY_CONTAINS(without.out(), "never loaded the skill: 1.");
    }
};

SW_SUITE(ClientsTest)
#include "clients_test.moc"
