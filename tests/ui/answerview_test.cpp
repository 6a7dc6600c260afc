#include "tests/support/windowdriver.h"

#include <QClipboard>
#include <QTabBar>
#include <QTextBrowser>

using namespace sw;
using namespace sw::test;

/// What an answer shows beside its text.
class AnswerViewTest final : public QObject
{
    Q_OBJECT

    std::optional<WindowDriver> app;

    QStringList labels() const { return textsOf(app->find("transcript"), {}); }

private slots:
    void init()
    {
        app.emplace();
        app->scratch.writeSkill("a", "Be brief.");
        app->scratch.writeSkill("count", "Count $ARGUMENTS.",
                                ownFields("output: {type: object, required: [n]}"));
        app->addProvider();
        app->start();
    }

    void cleanup() { app.reset(); }

    void loadingOnDemandIsShownAndInspected()
    {
        app->scratch.writeSkill("summary", "Sum it up. "_L1 + QString("Briefly. ").repeated(50),
                                "version: 1.0.0");
        app->scratch.writeSkill("unused", QString("Long. ").repeated(900));
        app->start();
        app->server.play({calling("activate_skill", R"({"name":"summary"})"), answering("Short")});
        app->click("onDemand");
        app->command("What the Model Sees");
        TRY_VERIFY_CONTAINS(app->text("prompt"), "<available_skills>");
        app->say("Sum up");
        QCOMPARE(app->request(1).systemPrompt(), app->text("prompt"));
        app->start();
        QCOMPARE(app->text("toolCall"), "Loaded summary");
        QCOMPARE(labels().filter(QRegularExpression(R"(^about [\d,]+ tokens saved$)")).size(), 1);

        app->click("inspect");
        QCOMPARE(app->text("inspectUsage"), "24 in, 6 out");
        VERIFY_CONTAINS(app->text("inspectFirstToken"), QRegularExpression(R"(^\d+\.\d\d s$)"));
        VERIFY_CONTAINS(
            app->texts("share").join(u'\n'),
            QRegularExpression(
                R"(^a \(pinned\): \d+ tokens.*\nsummary 1.0.0 \(loaded by the model\))"));
        auto *tabs = app->find<QTabBar>("inspectTabs");
        tabs->setCurrentIndex(1);
        VERIFY_CONTAINS(app->text("requestText"),
                        "POST " + app->server.baseUrl() + "/chat/completions");
        QTest::keyClick(app->find("requestChoice"), Qt::Key_Down);
        app->click("copyRequest");
        QCOMPARE(QGuiApplication::clipboard()->text().toUtf8(), app->request(2).body);
        tabs->setCurrentIndex(2);
        VERIFY_CONTAINS(app->text("toolCallsText"), "# Skill: summary");
    }

    void aSlashCompletesAndTheOutputIsChecked()
    {
        app->server.play({answering(R"({"n":2})"), answering("{}"),
                          answering(R"({"status":"insufficient","missing":["<b>日期"]})")});
        app->retype("chatMessage", "/cou");
        QTRY_COMPARE(app->text("completions"), "count ");
        QTest::keyClick(app->find("chatMessage"), Qt::Key_Return);
        type(app->find("chatMessage"), "sheep");
        app->click("send");
        VERIFY_CONTAINS(app->request(1).systemPrompt(), "Count sheep.");
        QTRY_VERIFY(labels().contains("✓ Fits the output schema"));

        app->click("retry");
        TRY_VERIFY_CONTAINS(app->text("outputNotice"), "The answer lacks “n”");
        app->click("retry");
        QTRY_COMPARE(app->text("outputNotice"), "Insufficient. The model lacks: <b>日期");
    }

    void reasoningIsFoldedAway()
    {
        app->send("Hi");
        app->request(1).beginStream();
        app->request(1).sendEvent(R"({"choices":[{"delta":{"reasoning_content":"First"}}]})");
        QTRY_COMPARE(app->text("answerStatus"), "Thinking…");
        QVERIFY(!app->shows("reasoningText"));
        app->click("fold:Reasoning");
        QTRY_COMPARE(app->text("reasoningText"), "First");
        app->request(1).sendEvent(
            R"({"choices":[{"delta":{"reasoning_content":" this","content":"So"}}]})");
        QTRY_COMPARE(app->text("reasoningText"), "First this");
        QTRY_COMPARE(app->text("answerText"), "So");
    }

    void aCodeBlockIsCopiedWhole()
    {
        const QString code = QString("\tif x < 1:  # 注\n\n").repeated(150) + "end";
        app->server.answerWith("```py\n" + code + "\n```\n\nAfter");
        app->say("Hi");
        TRY_VERIFY_CONTAINS(app->text("answerText"), "After");
        QWidget *viewport = app->find<QTextBrowser>("answerText")->viewport();
        QTest::mouseClick(viewport, Qt::LeftButton, {}, {viewport->width() - 15, 16});
        QCOMPARE(QGuiApplication::clipboard()->text(), code);

        QGuiApplication::clipboard()->clear();
        app->command("Copy Its Code");
        QCOMPARE(QGuiApplication::clipboard()->text(), code);
    }

    void bareJsonIsShownAsItIs()
    {
        for (const char *json : {"{\n  \"q\": \"C:\\\\_x 2*3*4 &amp;\"\n}", "[\"*a*\", 1]"}) {
            app->server.answerWith(json);
            app->say("Hi");
            QTRY_COMPARE(app->text("answerText"), json);
        }
    }

    void aNamedSkillThatLacksAValueCanBeGivenOne()
    {
        app->scratch.writeSkill("greet", "Greet {who}.", "parameters: {who: {required: true}}");
        app->start();
        app->send("/greet now");
        app->clickCaption("Set values…");
        app->retype("value:who", "all");
        app->click("applySetup");
        app->click("send");
        VERIFY_CONTAINS(app->request(1).systemPrompt(), "Greet all.");
    }
};

SW_SUITE(AnswerViewTest)
#include "answerview_test.moc"
