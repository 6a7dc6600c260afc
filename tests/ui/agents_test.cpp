#include "tests/support/clientrig.h"
#include "tests/support/mcprig.h"
#include "tests/support/windowdriver.h"

#include <QComboBox>
#include <QListWidget>

using namespace sw;
using namespace sw::test;

class AgentsTest final : public QObject
{
    Q_OBJECT

    std::optional<WindowDriver> app;

private slots:
    void init()
    {
        app.emplace();
        app->scratch.writeSkill("demo", "Rhyme.", "allowed-tools: mcp__s__echo");
        app->addProvider();
        app->start();
    }

    void cleanup() { app.reset(); }

    void aChatMovesIntoAClient()
    {
        const Variable path("PATH", BRIDGE_FOLDER);
        app->click("chatSkill");
        app->find<QComboBox>("setupClient")->setCurrentText("In Codex");
        app->click("applySetup");
        QTRY_COMPARE(app->text("chatAgent"), "In Codex");
        QVERIFY(!app->find("chatWork")->isEnabled());
        app->send("Hello");
        app->clickCaption("Clients…");
        VERIFY_CONTAINS(app->text("codex-state"), "npm install");
        app->click("codex-choose");
        app->chooseFile(writeFakeClient(app->scratch, replaying("codex-errand")));
        TRY_VERIFY_CONTAINS(app->text("codex-state"), "bin/client");
        app->click("closeClients");

        const Variable withSandbox = pathForClients();
        app->server.onPost = clientReply("Done.");
        app->say("Hello");
        QTRY_COMPARE(app->text("answerText"), "Done.");
    }

    void theCatalogShowsWhatAClientDrops()
    {
        for (int i = 10; i < 30; ++i)
            app->scratch.write(u"home/skills/s%1/SKILL.md"_s.arg(i),
                               u"---\nname: s%1\ndescription: %2\n---\nBody\n"_s.arg(i)
                                   .arg(QString(1000, u'x'))
                                   .toUtf8());
        app->start();
        app->command("Client's Catalog");
        TRY_VERIFY_CONTAINS(app->text("catalogSummary"), "Whole: 21. Shortened: 0. Name only: 0.");
        app->find<QComboBox>("catalogClient")->setCurrentIndex(2);
        TRY_VERIFY_CONTAINS(app->text("catalogSummary"), "Whole: 14. Shortened: 0. Name only: 7.");
    }

    void eachMcpCallAsksUntilTheToolIsAllowed()
    {
        app->command("MCP Servers");
        app->retype("mcpName", "s");
        app->retype("mcpAddress", "python3 \"" + faultyServer().arguments.first() + "\" previous");
        app->click("testMcpServer");
        TRY_VERIFY_CONTAINS(app->text("mcpNotice"), "Tools: 5");
        app->click("closeMcp");

        app->server.play(QList<Script>(4, tool("mcp__s__echo", {{"word", "<b>"}}))
                         + QList{answering("Done")});
        app->send("Go");
        int asked = 0;
        for (const char *answer : {"declineMcpCall", "allowMcpCall", "allowMcpTool"}) {
            QTRY_COMPARE(app->server.postCount(), asked + 1);
            ++asked;
            TRY_VERIFY_CONTAINS(app->text("consentArguments"), "<b>");
            app->click(answer);
        }
        const QStringList dialogue = app->request(5).dialogue().filter("tool: ");
        VERIFY_CONTAINS(dialogue.value(0), "did not allow");
        QCOMPARE(dialogue.filter("<b>").size(), 3);
    }

    void anImportKeepsSecretsOutOfTheSettings()
    {
        app->command("MCP Servers");
        app->click("importMcpServers");
        app->chooseFile(app->scratch.write(
            "mcp.json",
            R"({"mcpServers": {"甲": {"command": "a", "env": {"API_KEY": "made-up-secret"}, "autoApprove": []}, "old": {"type": "sse"}}})"));
        QTRY_COMPARE(app->find<QListWidget>("mcpServers")->count(), 1);
        QTRY_COMPARE(app->text("mcpValues"), "API_KEY=made-up-secret");
        QVERIFY(!app->scratch.read("home/settings.ini").contains("made-up-secret"));
        app->click("removeMcpServer");
        app->click("confirm");
        QTRY_COMPARE(app->services->mcpServers().names(), QStringList());
    }
};

SW_SUITE(AgentsTest)
#include "agents_test.moc"
