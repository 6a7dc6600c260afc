#include "core/llm/localengine.h"
#include "core/llm/localserver.h"
#include "tests/support/clirun.h"
#include "tests/support/streamclient.h"
#include "tests/support/variable.h"
#include "tests/support/windowdriver.h"

#include <QTableView>

using namespace sw;
using namespace sw::test;

/// The window and the command line on a real Ollama and llama-server, with the model in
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

    Endpoint ready(LocalServer &server, const LocalPrograms &programs)
    {
        std::optional<Result<Endpoint>> opened;
        server.whenReady(programs, this,
                         [&](const Result<Endpoint> &endpoint) { opened = endpoint; });
        std::ignore = QTest::qWaitFor([&] { return opened.has_value(); }, patienceMs);
        return opened.value().value();
    }

    /// What the command line makes of a server that it is only given the address of.
    static QJsonValue chatWith(const Endpoint &server, const QStringList &arguments)
    {
        const Variable key("SKILLWRIGHT_API_KEY", server.key);
        CliRun chat(QStringList{"chat", "--json", "--base-url", server.baseUrl.toString(),
                                "--model", server.onlyModel.isEmpty() ? "any" : server.onlyModel,
                                "--temperature", "0"}
                    + arguments);
        chat.exitCode(patienceMs);
        return chat.json();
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

    void aModelWithoutToolsLoadsASkillInPlainWords()
    {
        app->scratch.write("few/translator/SKILL.md",
                           "---\nname: translator\ndescription: Translates text into "
                           "French.\n---\nTranslate the text into French.");
        app->scratch.write(
            "few/poet/SKILL.md",
            "---\nname: poet\ndescription: Writes a poem.\n---\nWrite a poem of four lines.");
        CliRun chat({"chat", "--json", "--auto", "--library", app->scratch.path("few"),
                     "--temperature", "0", "--max-tokens", "60",
                     "Translate into French: good morning"});
        QVERIFY(chat.exitCode(patienceMs) >= 0);
        QVERIFY2(ended(chat.json()), qPrintable(chat.err()));
        VERIFY_CONTAINS(chat.err(), "asked in plain words");
        QCOMPARE(chat.json()["skills_used"].toArray(), QJsonArray{"translator"});
    }

    void everyProtocolAnswersAndReportsACut_data()
    {
        QTest::addColumn<QString>("protocol");
        for (const QString &protocol : protocolNames())
            QTest::newRow(qPrintable(protocol)) << protocol;
    }

    void everyProtocolAnswersAndReportsACut()
    {
        QFETCH(QString, protocol);
        LocalServer server(qEnvironmentVariable("SKILLWRIGHT_LIVE_MODEL"), LocalPurpose::Chat);
        const Endpoint local = ready(server, {findProgram("llama-server")});
        const auto ask = [&](const QString &maxTokens) {
            return chatWith(local, {"--protocol", protocol, "--skill", "geography", "--max-tokens",
                                    maxTokens, "What is the capital of Spain?"});
        };
        const QJsonValue whole = ask("200");
        QCOMPARE(whole["status"].toString() + whole["error"].toString(), "complete");
        VERIFY_CONTAINS(whole["text"].toString(), "Madrid");
        QVERIFY(whole["usage"]["input_tokens"].toInt() > 20);
        QCOMPARE(ask("3")["status"], "truncated");

        // An earlier answer goes back in a shape that the server takes.
        Endpoint direct = local;
        direct.protocol = Protocol(protocolNames().indexOf(protocol));
        using enum Message::Role;
        StreamClient client(
            direct,
            {.messages = {{User, "Hi"}, {Assistant, "Hello"}, {User, "Say yes."}}, .maxTokens = 8});
        QTRY_VERIFY_WITH_TIMEOUT(!client.status.isEmpty(), patienceMs);
        QVERIFY2(!client.text.isEmpty(), qPrintable(client.reason));
    }

    void ollamaReadsAllOfALongPromptOrRefusesIt()
    {
        LocalServer server(qEnvironmentVariable("SKILLWRIGHT_LIVE_MODEL"), LocalPurpose::Chat);
        const Endpoint ollama = ready(server, {.ollama = findProgram("ollama")});
        const auto askWithRules = [&](int count) {
            app->scratch.writeSkill("rules",
                                    QString("Keep each report short and plain.\n").repeated(count));
            return chatWith(ollama, {"--skill", "rules", "--max-tokens", "4", "Hi"});
        };
        QVERIFY(askWithRules(600)["usage"]["input_tokens"].toInt() > 4096); // Its default context.
        const QJsonValue tooLong = askWithRules(3000);
        QCOMPARE(tooLong["status"], "failed");
        VERIFY_CONTAINS(tooLong["error"].toString(), "context");
        VERIFY_CONTAINS(chatWith({ollama.baseUrl}, {"Hi"})["error"].toString(), "needs an API key");
    }

    void parallelRunsDoNotOverflowTheSharedContext()
    {
        LocalServer server(qEnvironmentVariable("SKILLWRIGHT_LIVE_MODEL"), LocalPurpose::Chat);
        const Endpoint local = ready(server, {findProgram("llama-server")});
        std::deque<StreamClient> clients;
        for (int i = 0; i < 4; ++i) {
            const QString text = u"Rule %1: be short.\n"_s.arg(i).repeated(600);
            clients.emplace_back(
                local, ChatRequest{.messages = {{Message::Role::User, text}}, .maxTokens = 4});
        }
        for (const StreamClient &client : clients) {
            QTRY_VERIFY_WITH_TIMEOUT(!client.status.isEmpty(), patienceMs);
            QVERIFY2(client.usage && client.usage->inputTokens > 4096, qPrintable(client.reason));
        }
    }

    void everyBundledSkillAnswersWithItsDefaults()
    {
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

    void aFlowPassesItsScriptsDigestToTheModel()
    {
        CliRun run({"flow", "log-to-ticket", "--json", "--max-tokens", "16", "-"},
                   "2026-01-02 10:00:00 ERROR the disk is full\n");
        QVERIFY(run.exitCode(patienceMs) >= 0);
        const QJsonValue steps = run.json()["steps"];
        QCOMPARE(steps[0]["state"], "done");
        VERIFY_CONTAINS(steps[1]["input"].toString(), "the disk is full");
        QVERIFY2(steps[1]["usage"]["input_tokens"].toInt() > 200, qPrintable(run.out()));
    }

    void anEmbeddingModelRanksByMeaning()
    {
        app->press(QKeySequence("Ctrl+4"));
        app->click("routeSettingsButton");
        app->click("embeddingSource");
        app->chooseFromMenu("A Model File");
        app->chooseFile(qEnvironmentVariable("SKILLWRIGHT_LIVE_EMBEDDER"));
        app->click("saveRouteSettings");
        app->retype("routeRequest", "Render it in Portuguese");
        QVERIFY(QTest::qWaitFor([&] { return app->text("rankReasons").contains("meaning"); },
                                patienceMs));
        // The selection may stay with the skill that led by words alone.
        VERIFY_CONTAINS(rowText(app->find<QTableView>("ranking"), 0),
                        QRegularExpression("translator.*meaning"));
    }

    void triggerCasesGetAChoiceEach()
    {
        CliRun run({"triggers", "translator", "--json", "--repeat", "1", "--temperature", "0"});
        const int status = run.exitCode(patienceMs);
        // The tiny model may ramble on without choosing, which has to count as an error.
        const int errors = run.json()["errors"].toInt();
        QCOMPARE(status, int(errors > 0));
        QVERIFY(errors < 5);
        QCOMPARE(run.json()["right"].toInt() + run.json()["misses"].toInt()
                     + run.json()["false_triggers"].toInt(),
                 10 - errors);
        qInfo() << "Accuracy:" << run.json()["accuracy"].toDouble();
    }
};

SW_SUITE(LiveTest)
#include "live_test.moc"
