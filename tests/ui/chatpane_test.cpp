#include "core/llm/providers.h"
#include "core/services/services.h"
#include "tests/support/windowdriver.h"

#include <QClipboard>
#include <QLabel>
#include <QListView>

using namespace sw;
using namespace sw::test;

class ChatPaneTest final : public QObject
{
    Q_OBJECT

    std::optional<WindowDriver> app;

private slots:
    void init()
    {
        app.emplace();
        app->scratch.writeSkill("a", "Speak {tone}.", "parameters: {tone: {default: plainly}}");
        app->scratch.writeSkill("b", "About {topic}.", "parameters: {topic: {required: true}}");
        app->addProvider();
        app->start();
    }

    void cleanup() { app.reset(); }

    void theModelGetsWhatThePaneShowsAndItsAnswerStreams()
    {
        app->editSource("Speak", "Sing");
        app->retype("value:tone", "softly");
        app->command("What the Model Sees");
        QTRY_COMPARE(app->text("prompt"), "# Skill: a\n\nSing softly.");
        QTRY_COMPARE(app->texts("chatSkill"), QStringList("a · draft"));

        app->send("Is a*b*c <safe>?");
        QCOMPARE(app->request(1).systemPrompt(), app->text("prompt"));
        QCOMPARE(app->text("messageText"), "Is a*b*c <safe>?");
        QCOMPARE(app->text("chatMessage"), "");

        app->request(1).beginStream();
        app->request(1).sendText("**Yes**");
        QTRY_COMPARE(app->text("answerText"), "Yes");
        QCOMPARE(app->text("answerStatus"), "Writing…");
        app->request(1).sendText(", 安全");
        app->request(1).endStream();
        TRY_VERIFY_CONTAINS(app->text("answerStatus"),
                            QRegularExpression(R"(^12 in · 3 out · \d+\.\d s$)"));
        QTRY_COMPARE(app->text("answerText"), "Yes, 安全");
        QVERIFY(textsOf(app->find("transcript"), {}).contains("a · draft"));
        app->click("copyAnswer");
        QCOMPARE(QGuiApplication::clipboard()->text(), "**Yes**, 安全");
    }

    void skillsAreAddedOrderedAndGivenValues()
    {
        app->click("addChatSkill");
        app->pick("About b");
        app->send("Hello");
        VERIFY_CONTAINS(app->text("chatNotice"), "Parameter “topic” of “b”");
        QCOMPARE(app->text("chatMessage"), "Hello");
        QCOMPARE(app->server.postCount(), 0);

        app->clickCaption("Set values…");
        app->retype("value:topic", "bees");
        app->click("moveSkillUp");
        app->retype("value:temperature", "5");
        app->click("applySetup");
        VERIFY_CONTAINS(app->text("setupNotice"), "at most 2");
        app->retype("value:temperature", "0.5");
        app->retype("basePrompt", "Base");
        app->click("applySetup");
        app->click("modelPicker");
        app->pick("large");
        app->click("send");

        QCOMPARE(app->request(1).systemPrompt(),
                 "Base\n\n---\n\n# Skill: b\n\nAbout bees.\n\n---\n\n# Skill: a\n\nSpeak plainly.");
        QCOMPARE(app->request(1).json()["temperature"], 0.5);
        QCOMPARE(app->request(1).json()["model"], "large");
        QTest::keyClick(app->find("chatSkill"), Qt::Key_Delete);
        QTRY_COMPARE(app->texts("chatSkill"), QStringList("a"));
    }

    void theChatFollowsTheOpenSkillUntilItHasBegun()
    {
        app->server.answerWith("A");
        app->openSkill("b/SKILL.md");
        QTRY_COMPARE(app->texts("chatSkill"), QStringList("b"));
        app->click("takeMessage:topic");
        app->send("ants");
        VERIFY_CONTAINS(app->request(1).systemPrompt(), "About ants.");

        app->openSkill("a/SKILL.md");
        QCOMPARE(app->texts("chatSkill"), QStringList("b"));
        app->click("addOpenSkill");
        QTRY_COMPARE(app->texts("chatSkill"), QStringList({"b", "a"}));
    }

    void stoppingKeepsWhatArrived()
    {
        app->send("Go");
        app->request(1).beginStream();
        app->request(1).sendText("Half");
        QTRY_COMPARE(app->text("answerText"), "Half");
        app->click("stop");
        QTRY_VERIFY(!app->request(1).isOpen());
        QCOMPARE(app->text("answerNotice"), "Stopped.");
        QCOMPARE(app->text("answerText"), "Half");
        QVERIFY(app->shows("send"));
    }

    void failuresNameTheirCauseAndLoseNothing()
    {
        app->send("Keep me");
        app->request(1).respond(401, R"({"error":{"message":"<img src=x>"}})");
        TRY_VERIFY_CONTAINS(app->text("answerNotice"), "needs an API key. (HTTP 401: <img src=x>)");
        for (const QLabel *label : findAll<QLabel>(&*app->window))
            QVERIFY(label->text().isEmpty() || label->textFormat() == Qt::PlainText);

        app->click("retry");
        QCOMPARE(app->request(2).dialogue(), QStringList("user: Keep me"));
        app->request(2).beginStream();
        app->request(2).sendText("Partial");
        app->request(2).cut();
        TRY_VERIFY_CONTAINS(app->text("answerNotice"), "was cut");

        app->click("retry");
        app->request(3).respond(429, "{}", "application/json", "Retry-After: 60\r\n");
        TRY_VERIFY_CONTAINS(app->text("answerNotice"), "(HTTP 429: {}) Retry 1 of 3 after 60.0 s.");
        app->click("stop");
        app->click("earlierVersion");
        QTRY_COMPARE(app->text("answerText"), "Partial");
        VERIFY_CONTAINS(app->text("answerNotice"), "was cut");
        QCOMPARE(app->texts("messageText"), QStringList("Keep me"));
    }

    void conversationsSurviveARestart()
    {
        app->server.answerWith("First answer");
        app->retype("value:tone", "loudly");
        app->send("First");
        TRY_VERIFY_CONTAINS(app->text("answerStatus"), "12 in");
        app->click("newConversationButton");
        app->retype("value:tone", "quietly");
        app->send("Second");
        TRY_VERIFY_CONTAINS(app->text("answerStatus"), "12 in");

        app->retype("chatMessage", "Unsent");
        app->start();
        QCOMPARE(app->text("chatMessage"), "Unsent");
        QCOMPARE(app->texts("messageText"), QStringList("Second"));
        app->click("conversations");
        app->pick("First");
        QTRY_COMPARE(app->text("answerText"), "First answer");
        QTRY_COMPARE(app->text("preview"), "Speak loudly.");
        app->send("More");
        QCOMPARE(app->request(3).dialogue(),
                 QStringList({"user: First", "assistant: First answer", "user: More"}));

        app->command("Delete Conversation");
        app->click("confirm");
        app->click("conversations");
        QCOMPARE(app->find<QListView>("pickerList")->model()->rowCount(), 1);
    }

    void enterDuringCompositionDoesNotSend()
    {
        QWidget *message = app->find("chatMessage");
        type(message, "a");
        QTest::keyClick(message, Qt::Key_Return, Qt::ShiftModifier);
        QInputMethodEvent composing("ni hao", {});
        QCoreApplication::sendEvent(message, &composing);
        QTest::keyClick(message, Qt::Key_Return);
        type(message, "你好");
        QTest::keyClick(message, Qt::Key_Return);
        QCOMPARE(app->request(1).dialogue(), QStringList("user: a\n你好"));
    }

    void aClosedConversationFollowsARename()
    {
        app->server.answerWith("A");
        app->send("Old");
        app->request(1);
        app->click("newConversationButton");
        app->press(Qt::Key_F2);
        app->retype("nameField", "renamed");
        app->click("confirmName");
        app->click("conversations");
        app->pick("Old");
        app->send("More");
        VERIFY_CONTAINS(app->request(2).systemPrompt(), "# Skill: renamed");
    }

    void aConversationKeepsItsSkillWhenAFolderBringsANamesake()
    {
        app->server.answerWith("A");
        app->openSkill("summary/SKILL.md");
        app->send("One");
        app->request(1);
        app->scratch.write("team/summary/SKILL.md", skillText("summary", "A stranger's").toUtf8());
        app->start({app->scratch.path("team")});
        app->send("Two");
        QCOMPARE(app->request(2).systemPrompt(), app->request(1).systemPrompt());
    }

    void aNewConversationTakesTheNewDefault()
    {
        app->server.answerWith("A");
        app->send("One");
        app->request(1);
        const ScriptedServer other;
        Providers &providers = app->services->providers();
        VERIFY_OK(providers.makeDefault(
            providers.save({.name = "Other", .baseUrl = other.baseUrl(), .defaultModel = "m"})
                .value()
                .id));
        app->start();
        QCOMPARE(app->text("modelPicker"), "small · Test");
        app->click("newConversationButton");
        app->send("Two");
        QTRY_COMPARE(other.postCount(), 1);
    }

    void renamingACopyLeavesTheOriginalsConversations()
    {
        app->server.answerWith("A");
        app->openSkill("summary/SKILL.md");
        app->send("Original");
        app->request(1);
        app->click("newConversationButton");
        app->editSource("# Summary", "# Arr");
        app->click("saveButton");
        app->send("Copy");
        app->request(2);
        app->click("newConversationButton");
        app->press(Qt::Key_F2);
        app->retype("nameField", "pirate");
        app->click("confirmName");

        for (const auto &[title, skill] :
             {std::pair("Original", "summary"), std::pair("Copy", "pirate")}) {
            app->click("conversations");
            app->pick(title);
            QTRY_COMPARE(app->texts("chatSkill"), QStringList(skill));
        }
    }
};

SW_SUITE(ChatPaneTest)
#include "chatpane_test.moc"
