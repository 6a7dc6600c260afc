#include "core/eval/caseproposal.h"
#include "core/run/runner.h"
#include "tests/support/clirun.h"
#include "tests/support/mcprig.h"
#include "tests/support/variable.h"

using namespace sw;
using namespace sw::test;

class McpTest final : public QObject
{
    Q_OBJECT

private slots:
    void eachRevisionIsSpoken_data()
    {
        QTest::addColumn<QString>("mode");
        for (const char *mode : {"current", "previous", "silent", "crashing"})
            QTest::newRow(mode) << mode;
    }

    void eachRevisionIsSpoken()
    {
        QFETCH(QString, mode);
        McpServer server = faultyServer(mode);
        server.timeout = std::chrono::seconds(4);
        McpRig rig(server);
        QCOMPARE(rig.resultOf(calling("mcp__s__echo", R"({"id": 12345678901234567890123})")),
                 R"({"id": 12345678901234567890123})");
        QCOMPARE(rig.server.posts[0].tools().filter("mcp__s__").size(), 5);
    }

    void aServerThatFailsGivesAToolErrorAndIsRestarted_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("hang") << "did not answer within 3 s";
        QTest::newRow("die") << "status 1. Out of order";
        QTest::newRow("flood") << "more than 16 MiB";
    }

    void aServerThatFailsGivesAToolErrorAndIsRestarted()
    {
        QFETCH(QString, cause);
        McpServer server = faultyServer();
        server.timeout = std::chrono::seconds(cause.contains("3 s") ? 3 : 60);
        McpRig rig(server);
        const QList<ToolResult> results =
            rig.turn({tool("mcp__s__"_L1 + QTest::currentDataTag(), {}), tool("mcp__s__echo", {})});
        QVERIFY(results.value(0).isError);
        VERIFY_CONTAINS(results.value(0).text, cause);
        QCOMPARE(results.value(1).text, "{}");
    }

    void aServerThatCannotStartFailsTheRun()
    {
        McpRig rig({.name = "s", .command = "/no/such/program"});
        rig.say("Go");
        VERIFY_CONTAINS(rig.lastRun().error, "could not be started");
        QCOMPARE(rig.server.postCount(), 0);
    }

    void secretsStayBetweenUsAndTheServer()
    {
        const Variable ours("OTHER_API_KEY", "not-for-the-server");
        const Variable its("GIVEN", "for-the-server");
        McpServer server = faultyServer();
        server.variables = {{"API_TOKEN", "${GIVEN}"}};
        McpRig rig(server);
        const QString variables = rig.resultOf(tool("mcp__s__variables", {}));
        VERIFY_CONTAINS(variables, R"("API_TOKEN": "[key]")");
        QVERIFY(!variables.contains("for-the-server"));
    }

    void whatCouldBeASecretIsFound()
    {
        const auto secretsOf = [](QByteArray json) {
            return McpServer::fromJson("s", parseJson(json.replace('\'', '"')).value())
                .value()
                .secrets();
        };
        QCOMPARE(
            secretsOf("{'command': 'a', 'args': ['--api-key', 'abc', 'postgres://me:pw@host/db']}"),
            QStringList({"abc", "pw"}));
        QCOMPARE(secretsOf("{'url': 'https://example.org/s/Zm9vYmFy1234abcd/mcp?token=t'}"),
                 QStringList({"t", "Zm9vYmFy1234abcd"}));
        QCOMPARE(
            secretsOf(
                "{'url': 'https://example.org/mcp', 'headers': {'Authorization': 'Bearer b'}}"),
            QStringList("b"));
        QCOMPARE(
            secretsOf(
                "{'url': 'https://example.org/mcp', 'headers': {'Authorization': 'Bearer ${T}'}}"),
            QStringList());
        QCOMPARE(
            secretsOf(
                "{'command': 'a', 'env': {'DB_PASSWORD': 'a&b', 'DSN': 'User=sa;Password=c'}}"),
            QStringList({"a&b", "c"}));
        QCOMPARE(secretsOf("{'command': 'a', 'args': ['/home/project2024notes'], 'env': "
                           "{'GIT_AUTHOR_NAME': 'A B'}}"),
                 QStringList());
        QCOMPARE(secretsOf("{'command': 'npx', 'args': ['-y', "
                           "'@modelcontextprotocol/server-filesystem'], 'env': {'PORT': 80}}"),
                 QStringList());
    }

    void aSkillAsksByNameAndStartsNothing()
    {
        McpRig rig(faultyServer());
        rig.scratch.writeSkill("a", "Body",
                               "allowed-tools: mcp__s__echo\nrequires: {mcp: [\"touch started\"]}");
        rig.session.setSetup({.skills = {{"a"}}});
        QCOMPARE(rig.resultOf(tool("mcp__s__echo", {})), "{}");
        VERIFY_CONTAINS(rig.lastRun().notes().join(u' '), "were not added: touch");

        rig.session.setSetup({});
        VERIFY_CONTAINS(rig.resultOf(tool("mcp__s__echo", {})), "There is no tool");
    }

    void callsBecomeStandIns()
    {
        McpRig rig(faultyServer());
        rig.turn({tool("mcp__s__echo", {{"city", "北京"}, {"password", "hunter2222"}}),
                  tool("mcp__s__echo", {{"n", 2}})});
        const QList<ToolStandIn> tools =
            CaseProposal::of({{{"Go"}, rig.lastRun()}}, {}, rig.services->runner())
                .test.standIns.tools;
        QCOMPARE(tools.size(), 2);
        QCOMPARE(tools[0].description, "Does echo.");
        QVERIFY(!QString(tools[0].input + tools[0].result).contains("hunter"));
        QVERIFY(inputMatches(R"({"password": "other", "city": "北京"})", tools[0].input));
        QVERIFY(!inputMatches(R"({"n": 2})", tools[0].input));
        QCOMPARE(tools[1].result, R"({"n": 2})");
    }

    void onTheCommandLineTheFlagIsTheConsent()
    {
        WorkRig rig;
        VERIFY_OK(rig.services->mcpServers().save(faultyServer()));
        rig.scratch.writeSkill("a", "Body", "requires: {mcp: [s]}");
        rig.server.answerWith("Done");
        CliRun without({"chat", "--skill", "a", "Go"});
        QCOMPARE(without.exitCode(), 0);
        QCOMPARE(rig.server.posts[0].tools().filter("mcp__"), QStringList());

        const QString file = rig.scratch.write(
            "mcp.json", "\xEF\xBB\xBF"
                            + compactJson(QJsonObject{
                                {"mcpServers", QJsonObject{{"s", faultyServer().toJson()}}}}));
        rig.server.onPost = inEachThread({tool("mcp__s__echo", {{"n", 1}})});
        CliRun with({"chat", "--mcp", file, "Go"});
        QCOMPARE(with.exitCode(), 0);
        VERIFY_CONTAINS(rig.server.posts.back().dialogue().last(), R"({"n": 1})");

        CliRun old({"chat", "--mcp",
                    rig.scratch.write("old.json", R"({"mcpServers": {"o": {"type": "sse"}}})"),
                    "Go"});
        QCOMPARE(old.exitCode(), 2);
        VERIFY_CONTAINS(old.err(), "o: It uses the old SSE transport");
    }

    void aLostSessionIsOpenedAgain()
    {
        ScriptedServer http;
        int session = 0;
        http.onPost = [&](const Exchange &exchange) {
            const QJsonValue request = exchange.json();
            session += request["method"] == "initialize" ? 1 : 0;
            const QJsonObject result{
                {"protocolVersion", "2025-11-25"},
                {"tools", QJsonArray{QJsonObject{{"name", "a"}}, QJsonObject{{"name", "b"}}}},
                {"structuredContent", session}};
            if (session == 0 || (session == 1 && request["method"] == "tools/call"))
                exchange.respond(400, "{}");
            else
                exchange.respond(
                    200, compactJson(QJsonObject{{"id", request["id"]}, {"result", result}}),
                    "application/json", "Mcp-Session-Id: s\r\n");
        };
        McpRig rig({.name = "s", .url = http.origin(), .disabledTools = {"b"}});
        QCOMPARE(rig.resultOf(tool("mcp__s__a", {})), "2");
        QCOMPARE(rig.server.posts[0].tools().filter("mcp__"), QStringList("mcp__s__a"));
    }
};

SW_SUITE(McpTest)
#include "mcp_test.moc"
