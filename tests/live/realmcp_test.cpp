#include "tests/support/mcprig.h"
#include "tests/support/realclients.h"

#include <QProcess>

using namespace sw;
using namespace sw::test;

class RealMcpTest final : public QObject
{
    Q_OBJECT

private slots:
    void theOfficialPackageAnswers_data()
    {
        QTest::addColumn<QString>("revision");
        QTest::addColumn<bool>("isHttp");
        for (const char *revision : {"current", "previous"}) {
            QTest::addRow("%s stdio", revision) << revision << false;
            QTest::addRow("%s http", revision) << revision << true;
        }
    }

    void theOfficialPackageAnswers()
    {
        QFETCH(QString, revision);
        QFETCH(bool, isHttp);
        McpServer server{"s",
                         installedFile(revision, "bin/python"),
                         {SOURCE_DIR "/tests/fixtures/mcp/official.py"}};
        QProcess http;
        if (isHttp) {
            const QString port = QString::number(ScriptedServer().port());
            http.start(server.command, server.arguments + QStringList(port));
            QByteArray log;
            QTRY_VERIFY_WITH_TIMEOUT(
                (log += http.readAllStandardError()).contains("Uvicorn running"), 30'000);
            server = {.name = "s", .url = "http://127.0.0.1:" + port + "/mcp"};
        }
        McpRig rig(server);
        const QList<ToolResult> results =
            rig.turn({tool("mcp__s__greet", {{"city", "北京"}}), tool("mcp__s__fail", {}),
                      tool("mcp__s__greet", {})});
        QCOMPARE(rig.lastRun().error, "");
        QCOMPARE(results.value(0).text, "Hello, 北京");
        QVERIFY(results.value(1).isError && results.value(2).isError);
        http.kill();
        http.waitForFinished();
    }
};

SW_SUITE(RealMcpTest)
#include "realmcp_test.moc"
