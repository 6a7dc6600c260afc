#include "core/llm/providers.h"
#include "core/services/services.h"
#include "tests/support/variable.h"
#include "tests/support/windowdriver.h"
#include "ui/providers/localmodelcard.h"

#include <QComboBox>
#include <QCryptographicHash>
#include <QProgressBar>

using namespace sw;
using namespace sw::test;

class ModelsTest final : public QObject
{
    Q_OBJECT

    std::optional<WindowDriver> app;

private slots:
    void init() { app.emplace(); }
    void cleanup() { app.reset(); }

    void theFirstStartOffersARunningServer()
    {
        app->server.answerWith("Found you");
        app->start();
        TRY_VERIFY_CONTAINS(app->text("serverSearchStatus"), "None found");
        app->send("Hello");
        VERIFY_CONTAINS(app->text("chatNotice"), "No model is set up");

        app->retype("serverPorts", "http");
        app->click("searchServers");
        VERIFY_CONTAINS(app->text("serverSearchStatus"), "not a port");
        app->retype("serverPorts", QString::number(app->server.port()));
        app->click("searchServers");
        app->click("useServer");
        app->click("send");
        QTRY_COMPARE(app->text("answerText"), "Found you");
    }

    void aKeyIsTestedAndWithNoKeychainLastsUntilExit()
    {
        app->server.onPost = [](const Exchange &e) {
            if (e.headers["authorization"] == "Bearer sk-right")
                e.answer("OK");
            else
                e.respond(401, "{}");
        };
        app->start();
        app->click("addApiKey");
        app->chooseFromMenu("Other Server");
        app->click("testConnection");
        VERIFY_CONTAINS(app->text("providerNotice"), "The address must look like");
        app->retype("providerAddress", app->server.baseUrl());
        app->retype("providerKey", "sk-wrong");
        app->click("testConnection");
        TRY_VERIFY_CONTAINS(app->text("providerNotice"), "lists 2 models");

        auto *models = app->find<QComboBox>("providerModel");
        QCOMPARE(models->itemText(1), "small");
        retype(models, "small");
        app->click("testConnection");
        TRY_VERIFY_CONTAINS(app->text("providerNotice"), "refused the API key");
        app->retype("providerKey", "sk-right ");
        app->click("testConnection");
        QTRY_COMPARE(app->text("providerNotice"), "Connected: small answered.");

        app->click("saveProvider");
        TRY_VERIFY_CONTAINS(app->text("providerNotice"), "lasts until you quit");
        app->click("closeProviders");
        app->send("Hi");
        QTRY_COMPARE(app->text("answerText"), "OK");

        app->start();
        app->send("Again");
        TRY_VERIFY_CONTAINS(app->text("answerNotice"), "enter the provider's key again");
        QVERIFY(!app->scratch.anyFileHolds("sk-right"));
    }

    void providersAreRenamedReorderedAndRemoved()
    {
        app->addProvider();
        app->start();
        app->click("modelPicker");
        app->pick("large");
        app->command("Providers");
        app->retype("providerName", "Mine");
        app->click("addProvider");
        app->chooseFromMenu("DeepSeek");
        app->click("makeDefault");
        VERIFY_CONTAINS(app->text("providerList"), "DeepSeek | default | api.deepseek.com\nMine");
        QCOMPARE(app->text("modelPicker"), "large · Mine");

        app->click("removeProvider");
        app->click("confirm");
        QCOMPARE(app->text("providerName"), "Mine");
        QCOMPARE(app->services->providers().all().size(), 1);

        app->retype("providerName", "Unwanted");
        app->click("closeProviders");
        app->click("confirm");
        QTRY_VERIFY(!app->shows("providerList"));
        QCOMPARE(app->services->providers().all().first().name, "Mine");
    }

    void aModelFileIsServedOnceLlamaServerIsFound()
    {
        const Variable path("PATH", app->scratch.path());
        app->start();
        VERIFY_CONTAINS(app->text("localModelNotice"), "conda install -c conda-forge llama.cpp");
        app->clickCaption("Locate it…");
        app->chooseFile(FAKE_LLAMA_SERVER);

        app->click("chooseModelFile");
        app->chooseFile(app->scratch.write("bad.gguf", "GGUF broken"));
        TRY_VERIFY_CONTAINS(app->text("localModelNotice"), "unknown architecture");
        app->click("chooseModelFile");
        app->chooseFile(app->scratch.write("good.gguf", "GGUF"));
        QTRY_COMPARE(app->text("modelPicker"), "good · Local model");
        app->send("Hi");
        QTRY_VERIFY(app->text("answerText").toInt() > 0);
    }

    void aDownloadStartsOnAClickShowsProgressAndResumes()
    {
        const QByteArray weights = "GGUF" + QByteArray(996, 'w');
        const Variable hub("HF_ENDPOINT", app->server.origin());
        app->server.onGet = [&](const Exchange &e) {
            if (e.headers["range"] == "bytes=400-")
                e.respond(206, weights.sliced(400));
            else
                e.sendBytes("HTTP/1.1 200 OK\r\nContent-Length: 1000\r\n\r\n" + weights.first(400));
        };
        const auto settings = app->scratch.home().openSettings();
        Providers providers(**settings);
        VERIFY_OK(providers.setLlamaServerProgram(FAKE_LLAMA_SERVER));
        ui::LocalModelCard card(
            providers,
            {.fileName = "tiny.gguf",
             .bytes = 1000,
             .sha256 = QCryptographicHash::hash(weights, QCryptographicHash::Sha256).toHex()},
            app->scratch.path("models"));
        card.show();
        QVERIFY(QTest::qWaitForWindowExposed(&card));
        QVERIFY(app->server.gets.empty());

        click(find(&card, "downloadModel"));
        QTRY_COMPARE(find<QProgressBar>(&card)->value(), 40);
        click(find(&card, "stopLocalModel"));
        QTRY_VERIFY(!app->server.gets[0].isOpen());
        QCOMPARE(textOf(find(&card, "downloadModel")), "Resume the download");
        click(find(&card, "downloadModel"));
        QTRY_COMPARE(providers.all().value(0).modelFile, app->scratch.path("models/tiny.gguf"));
        QCOMPARE(app->server.gets.size(), 2);
    }

    void aWholeListOfModelsCountsHoweverItsConnectionEnds()
    {
        app->server.onGet = [](const Exchange &e) {
            e.sendBytes(
                "HTTP/1.1 200 OK\r\nContent-Length: 999\r\n\r\n{\"data\":[{\"id\":\"only\"}]}");
            e.cut();
        };
        app->start();
        app->retype("serverPorts", QString::number(app->server.port()));
        app->click("searchServers");
        app->click("useServer");
        VERIFY_CONTAINS(app->text("modelPicker"), "only · Server on port");
    }

    void aProviderTakesAProtocolHeadersAndPrices()
    {
        app->server.onPost =
            responding(200, R"({"type":"message","content":[{"type":"text","text":"OK"}],
                                                 "usage":{"input_tokens":1000,"output_tokens":100}})");
        app->start();
        app->click("addApiKey");
        app->chooseFromMenu("Anthropic");
        app->retype("providerAddress", app->server.origin());
        retype(app->find("providerModel"), "small");
        app->click("fold:More options");
        app->retype("providerHeaders", "X-Api-Key: sk-pasted");
        app->retype("providerInputPrice", "3");
        app->retype("providerOutputPrice", "15");
        app->click("saveProvider");
        VERIFY_CONTAINS(app->text("providerNotice"), "write {key}");
        app->retype("providerHeaders", "anthropic-beta: x");
        app->server.onGet = responding(200, R"({"data":[{"id":"small","max_tokens":64000}]})");
        app->click("testConnection");
        TRY_VERIFY_CONTAINS(app->text("providerNotice"), "Connected");
        app->click("saveProvider");

        app->start();
        app->say("Hi");
        QCOMPARE(app->request(2).path, "/v1/messages");
        QCOMPARE(app->request(2).json()["max_tokens"], 64000);
        QCOMPARE(app->request(2).headers["anthropic-beta"], "x");
        VERIFY_CONTAINS(app->text("answerStatus"), "$0.0045");

        app->press(QKeySequence("Ctrl+,"));
        retype(app->find("providerModel"), "small-mini");
        app->click("saveProvider");
        QVERIFY(
            !app->services->providers().all().first().modelFacts.value("small-mini").inputPrice);
    }
};

SW_SUITE(ModelsTest)
#include "models_test.moc"
