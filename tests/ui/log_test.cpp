#include "core/base/json.h"
#include "core/llm/providers.h"
#include "core/services/logfile.h"
#include "tests/support/check.h"
#include "tests/support/clirun.h"
#include "tests/support/variable.h"
#include "tests/support/windowdriver.h"

#include <QClipboard>
#include <QLoggingCategory>

using namespace sw;
using namespace sw::test;

class LogTest final : public QObject
{
    Q_OBJECT

    const QString key = "a-key-of-no-known-shape";

    /// Answers, and then refuses with the request's key and message.
    static void answerThenQuote(ScriptedServer &server)
    {
        server.play(
            {answering("Private answer"), [](const Exchange &request) {
                 request.respond(
                     400,
                     compactJson(QJsonObject{
                         {"error", QJsonObject{{"message", QString(request.headers["authorization"]
                                                                   + request.body)}}}}));
             }});
    }

private slots:
    void cleanup() { QLoggingCategory::setFilterRules({}); }

    void theWindowsLogTellsWhatHappenedAndNothingPrivate()
    {
        WindowDriver app;
        const Variable variable("TEST_KEY", key);
        app.scratch.writeSkill("s", "Private instructions");
        VERIFY_OK(Services::open(app.scratch.home())
                      .value()
                      ->providers()
                      .save({.name = "Test",
                             .baseUrl = app.server.baseUrl(),
                             .keyVariable = "TEST_KEY",
                             .defaultModel = "small"}));
        answerThenQuote(app.server);
        startLogFile(app.scratch.home());
        app.start();
        app.openSkill("/s/SKILL.md");
        app.say("Private question");
        app.say("Private too");
        qWarning("Private words of another library");

        app.command("Show the Log");
        app.click("copyLog");
        const QString log = QGuiApplication::clipboard()->text();
        QCOMPARE(app.text("logText"), log);
        for (const char *fact : {"with Qt 6.", "Run 1 ended as complete", "gave the status 200",
                                 "gave the status 400", "Run 2 ended as failed"})
            VERIFY_CONTAINS(log, fact);
        QVERIFY2(!log.contains("Private") && !log.contains(key), qPrintable(log));
        QVERIFY(!QFileInfo(app.scratch.home().logFile()).permission(QFile::ReadOther));
    }

    void theCommandLineLogsOnlyWhenAsked()
    {
        const Scratch scratch;
        ScriptedServer server;
        server.answerWith("Private answer");
        const QStringList chat = {"chat",    "--base-url", server.baseUrl(),
                                  "--model", "m",          "Private question"};
        CliRun quiet(chat);
        QCOMPARE(quiet.exitCode(), 0);
        QVERIFY(!quiet.err().contains("skillwright.run"));
        CliRun verbose(chat + QStringList("--verbose"));
        QCOMPARE(verbose.exitCode(), 0);
        VERIFY_CONTAINS(verbose.err(), "skillwright.run: Run 2 ended as complete");
        QVERIFY(!verbose.err().contains("Private"));
    }
};

SW_SUITE(LogTest)
#include "log_test.moc"
