#include "core/chat/conversationstore.h"
#include "core/services/services.h"
#include "core/store/database.h"
#include "tests/support/clirun.h"
#include "tests/support/windowdriver.h"

#include <QClipboard>
#include <QListWidget>
#include <QScrollArea>
#include <QScrollBar>

using namespace sw;
using namespace sw::test;

/// Branches, channels, search, attachments and export.
class ConversationsTest final : public QObject
{
    Q_OBJECT

    std::optional<WindowDriver> app;

    void answerTo(const QString &name) const
    {
        app->retype("nameField", name);
        app->click("confirmName");
    }

    void switchTo(const QString &channel) const
    {
        app->click("channel");
        app->pick(channel);
    }

    QString search(const QString &query) const
    {
        app->click("conversations");
        type(app->find("pickerQuery"), query);
        const QString found = app->text("pickerList");
        QTest::keyClick(app->find("pickerQuery"), Qt::Key_Escape);
        return found;
    }

private slots:
    void init()
    {
        app.emplace();
        app->scratch.writeSkill("a", "Speak {tone}.", "parameters: {tone: {default: plainly}}");
        app->server.onPost = [this](const Exchange &e) {
            e.answer(u"答案 %1"_s.arg(app->server.postCount()));
        };
        app->addProvider();
        app->start();
    }

    void cleanup() { app.reset(); }

    void anEditedMessageKeepsTheOldBranch()
    {
        app->say("One");
        app->say("Two");
        app->retype("chatMessage", "Half typed");
        app->click("editMessage");
        QCOMPARE(app->text("chatMessage"), "One");
        app->say("Other");
        QCOMPARE(app->request(3).dialogue(), QStringList("user: Other"));
        QCOMPARE(app->texts("messageText"), QStringList("Other"));
        QCOMPARE(app->text("turnVersion"), "2 of 2");
        QCOMPARE(app->text("chatMessage"), "Half typed");

        app->click("earlierVersion");
        app->start();
        QTRY_COMPARE(app->texts("answerText"), QStringList({"答案 1", "答案 2"}));
        app->say("Three");
        QCOMPARE(app->request(4).dialogue().size(), 5);
        app->click("laterVersion");
        QTRY_COMPARE(app->texts("answerText"), QStringList("答案 3"));
        app->command("Its Earlier Version");
        QTRY_COMPARE(app->text("answerText"), "答案 4");
    }

    void aChannelHasItsSetupAndItsConversations()
    {
        app->say("Loose");
        app->click("newConversationButton");
        app->command("New Channel");
        answerTo("客服");
        app->click("editSetup");
        app->retype("basePrompt", "Base");
        app->find<QListWidget>("setupSkills")->item(0)->setCheckState(Qt::Unchecked);
        app->click("applySetup");
        app->say("Inside");
        QCOMPARE(app->request(2).systemPrompt(), "Base");

        switchTo("Chats");
        QVERIFY(search({}).contains("Loose") && !search({}).contains("Inside"));
        VERIFY_CONTAINS(search("Inside"), "Inside | 客服");
        app->start();
        switchTo("客服");
        app->click("newConversationButton");
        app->openSkill("summary/SKILL.md");
        app->say("Again");
        QCOMPARE(app->request(3).systemPrompt(), "Base");

        app->command("New Channel");
        answerTo("客服");
        VERIFY_CONTAINS(app->text("nameNotice"), "客服");
        QTest::keyClick(app->find("nameField"), Qt::Key_Escape);
        app->command("Rename Channel");
        answerTo("Support");
        VERIFY_CONTAINS(app->text("channel"), "Support");
        app->command("Delete Channel");
        app->click("confirm");
        QCOMPARE(search({}).count(u'\n'), 2);
    }

    void searchFindsChineseAndOpensItsBranch()
    {
        app->say("请总结会议纪要");
        app->command("Edit Last Message");
        app->say("100% other");
        app->command("Rename Conversation");
        answerTo("<b>周报");
        app->click("newConversationButton");
        app->say("1000 more");

        VERIFY_CONTAINS(search("周报 OTHER"), "<b>周报");
        QCOMPARE(search("答案").count(u'\n'), 1);
        QVERIFY(!search("100%").contains("more"));
        app->click("conversations");
        app->pick("会议");
        QCOMPARE(app->texts("messageText"), QStringList("请总结会议纪要"));
    }

    void theHistoryBudgetSaysWhatItLeftOut()
    {
        app->say("One");
        app->click("editSetup");
        app->retype("value:history_tokens", "1");
        app->click("applySetup");
        app->say("Two");
        QCOMPARE(app->request(2).dialogue(), QStringList("user: Two"));
        VERIFY_CONTAINS(app->text("answerSteps"), "The 2 oldest messages were left out");
    }

    void filesAndPastedImagesGoWithTheMessage()
    {
        app->click("attach");
        app->chooseFile(app->scratch.write("a.zip", QByteArray("PK\3\4\0\xFF", 6)));
        VERIFY_CONTAINS(app->text("attachmentNotice"), "neither text nor");
        app->click("attach");
        app->chooseFile(app->scratch.write("notes.txt", "备注"));
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(Qt::red);
        QGuiApplication::clipboard()->setImage(image);
        QTest::keyClick(app->find("chatMessage"), Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(app->texts("attachment").size(), 2);
        app->say("See");

        const QJsonValue parts = app->request(1).json()["messages"][1]["content"];
        VERIFY_CONTAINS(parts[0]["text"].toString(), "<attachment name=\"notes.txt\">\n备注");
        VERIFY_CONTAINS(parts[1]["image_url"]["url"].toString(), "data:image/png;base64,iVBOR");
        QVERIFY(!app->shows("attachment"));
        app->start();
        QVERIFY(app->shows("sentImage"));
        app->click("retry");
        QCOMPARE(app->request(2).body, app->request(1).body);
    }

    void exportsSayWhatIsIncomplete()
    {
        app->say("Hi");
        app->server.onPost = [](const Exchange &e) {
            e.beginStream();
            e.sendText("```py\nx = 1");
            e.endStream("length");
        };
        app->click("retry");
        app->find("answerNotice");
        app->command("Export as Markdown");
        app->chooseFile(app->scratch.path("talk"));
        VERIFY_CONTAINS(app->scratch.read("talk.md"),
                        "# Hi\n\n## You\n\nHi\n\n## small\n\n> Skills: a\n\n```py\nx = 1\n```\n\n> "
                        "truncated: ");

        app->command("Export as JSON");
        app->chooseFile(app->scratch.path("talk"));
        const QJsonDocument json = QJsonDocument::fromJson(app->scratch.read("talk.json"));
        QCOMPARE(json["skillwright_conversation"], 1);
        QCOMPARE(json["turns"][0]["answer"]["text"], "答案 1");
        QCOMPARE(json["turns"][1]["answer"]["status"], "truncated");
        QCOMPARE(json["last_turn"], json["turns"][1]["id"]);
    }

    void aLongConversationOpensAtItsEndAndSendsAllOfItself()
    {
        for (int i = 1; i <= 12; ++i)
            app->say(i == 1 ? "Start" : QString::number(i));
        app->start();
        QCOMPARE(app->texts("messageText").first(), "3");
        app->say("13");
        QCOMPARE(app->request(13).dialogue().size(), 25);
        app->click("showEarlier");
        QTRY_COMPARE(app->texts("messageText").first(), "Start");
        QVERIFY(!app->shows("showEarlier"));

        app->start();
        app->click("conversations");
        app->pick("Start");
        QTRY_COMPARE(app->texts("messageText").mid(9), QStringList("10"));
        app->click("showLater");
        QTRY_COMPARE(app->text("messageText"), "13");
    }

    void scrollingFollowsOnlyAtTheBottom()
    {
        app->server.onPost = &Exchange::beginStream;
        app->send("Go");
        QScrollBar *bar = find<QScrollArea>(app->find("transcript"))->verticalScrollBar();
        const auto grow = [&] {
            const int before = bar->maximum();
            app->request(1).sendText(QString("Line\n\n").repeated(40));
            QTRY_VERIFY(bar->maximum() > before + 300);
        };
        grow();
        QCOMPARE(bar->value(), bar->maximum());
        QTest::keyClick(app->find("chatMessage"), Qt::Key_PageUp);
        const int left = bar->value();
        grow();
        QCOMPARE(bar->value(), left);
        bar->triggerAction(QAbstractSlider::SliderToMaximum);
        grow();
        QCOMPARE(bar->value(), bar->maximum());
    }

    void theCommandLineWritesWhileTheWindowDoes()
    {
        app->server.play({&Exchange::beginStream, answering("CLI")});
        app->send("Window");
        std::deque<CliRun> calls;
        for (int i = 0; i < 4; ++i) {
            app->request(1).sendText("w");
            calls.emplace_back(QStringList{"chat", "Hi"});
        }
        for (CliRun &call : calls)
            QVERIFY2(call.exitCode() == 0, qPrintable(call.err()));
        app->request(1).endStream();
        app->find("send");
        app->start();
        QTRY_COMPARE(app->texts("answerText"), QStringList("wwww"));
        const auto database = Database::open(app->scratch.home().databaseFile()).value();
        QCOMPARE(database->select("SELECT 1 FROM runs WHERE status = 'complete'").value().size(),
                 5);
    }

    void aDamagedDatabaseIsNamedAtTheStart()
    {
        app->window.reset();
        app->services.reset();
        app->scratch.write("home/skillwright.db", QByteArray(4096, 'x'));
        app->start();
        VERIFY_CONTAINS(app->text("startNotice"), "The old one is kept as");
        app->say("Hi");
        QTRY_COMPARE(app->text("answerText"), "答案 1");
    }

    void nothingUnsentIsLost()
    {
        app->say("One");
        app->click("editMessage");
        app->retype("chatMessage", "Changed");
        app->click("newConversationButton");
        QCOMPARE(app->text("chatMessage"), "Changed");
        app->click("attach");
        app->chooseFile(app->scratch.write("notes.txt", "备注"));
        QTRY_COMPARE(app->services->conversations().unsent().value().attachments.size(), 1);

        app->window.reset(); // As in a crash, it is not closed.
        app->start();
        QCOMPARE(app->text("chatMessage"), "Changed");
        app->click("send");
        VERIFY_CONTAINS(app->request(2).body, "备注");
        app->window.reset();
        app->start();
        QCOMPARE(app->text("chatMessage"), "");
    }
};

SW_SUITE(ConversationsTest)
#include "conversations_test.moc"
