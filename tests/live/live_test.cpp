#include "tests/support/clirun.h"
#include "tests/support/windowdriver.h"

using namespace sw;
using namespace sw::test;

/// The window and the command line on a real llama-server, with the model in
/// SKILLWRIGHT_LIVE_MODEL.
class LiveTest final : public QObject
{
    Q_OBJECT

    static constexpr int patienceMs = 300'000;
    std::optional<WindowDriver> app;

    static bool ended(const QJsonValue &run)
    {
        return run["status"] == "complete" || run["status"] == "truncated";
    }

    void waitFor(const QString &button)
    {
        QVERIFY(QTest::qWaitFor([&] { return app->shows(button); }, patienceMs));
    }

private slots:
    void initTestCase()
    {
        const QString model = qEnvironmentVariable("SKILLWRIGHT_LIVE_MODEL");
        QVERIFY2(!model.isEmpty(), "Run this through ./dev.sh live");
        app.emplace();
        app->scratch.writeSkill("geography",
                                "You answer questions about {subject} in one short sentence.",
                                "parameters: {subject: {default: capital cities}}");
        app->start();
        app->click("chooseModelFile");
        app->chooseFile(model);
        QVERIFY(QTest::qWaitFor([&] { return !app->shows("modelProgress"); }, patienceMs));
        QCOMPARE(app->text("localModelNotice"), "");

        app->click("editSetup");
        app->retype("value:temperature", "0");
        app->retype("value:max_tokens", "120");
        app->click("applySetup");
    }

    void cleanupTestCase() { app.reset(); }

    void theWindowChats()
    {
        app->send("What is the capital of France?");
        waitFor("send");
        TRY_VERIFY_CONTAINS(app->text("answerText"), "Paris");
        VERIFY_CONTAINS(app->text("answerStatus"), QRegularExpression(R"(^\d+ in · \d+ out)"));
        qInfo().noquote() << app->text("answerText") << "|" << app->text("answerStatus");
    }

    void theWindowStopsAnAnswer()
    {
        app->click("newConversationButton");
        app->send("Write a long story about a journey through ten countries.");
        QVERIFY(
            QTest::qWaitFor([&] { return app->text("answerStatus") == "Writing…"; }, patienceMs));
        app->click("stop");
        QCOMPARE(app->text("answerNotice"), "Stopped.");
        QTRY_VERIFY(!app->text("answerText").isEmpty());
    }

    void theWindowCompares()
    {
        app->retype("chatMessage", "What is the capital of Japan?");
        app->click("compareButton");
        app->click("runAll");
        waitFor("runAll");
        QCOMPARE(app->texts("columnTitle"), QStringList({"No skill", "geography"}));
        QTRY_COMPARE(app->texts("answerText").filter("Tokyo").size(), 2);
        qInfo().noquote() << app->texts("answerText").join(" | ");
    }

    void theCommandLineChats()
    {
        CliRun chat({"chat", "--json", "--skill", "geography", "--temperature", "0", "--max-tokens",
                     "120", "What is the capital of Italy?"});
        QVERIFY(chat.exitCode(patienceMs) >= 0);
        QVERIFY2(ended(chat.json()), qPrintable(chat.err()));
        VERIFY_CONTAINS(chat.json()["text"].toString(), "Rome");
    }

    void everyBundledSkillAnswersWithItsDefaults()
    {
        // Four at a time, because the server's slots share one context.
        for (const QString &names : {u"none code-reviewer refactoring-expert document-extractor"_s,
                                     u"writing summary translator meeting-minutes"_s}) {
            QStringList arguments = {"compare",
                                     "--json",
                                     "--temperature",
                                     "0",
                                     "--max-tokens",
                                     "16",
                                     "def mean(xs): return sum(xs) / len(xs)"};
            for (const QString &name : names.split(u' '))
                arguments << "--variant" << name;
            CliRun compare(arguments);
            QVERIFY(compare.exitCode(patienceMs) >= 0);
            const QJsonArray variants = compare.json()["variants"].toArray();
            QCOMPARE(variants.size(), 4);
            for (const QJsonValue variant : variants) {
                QVERIFY2(ended(variant), qPrintable(compare.err()));
                QCOMPARE(variant["usage"]["input_tokens"].toInt() > 200,
                         variant["label"] != "none");
            }
        }
    }
};

SW_SUITE(LiveTest)
#include "live_test.moc"
