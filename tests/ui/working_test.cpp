#include "tests/support/variable.h"
#include "tests/support/windowdriver.h"
#include "tests/support/workrig.h"

#include <QAbstractButton>
#include <QListWidget>
#include <QTabBar>

using namespace sw;
using namespace sw::test;

class WorkingTest final : public QObject
{
    Q_OBJECT

    std::optional<WindowDriver> app;

    void clickCall(qsizetype index) const
    {
        click(findAll(app->window.get(), "toolCall").at(index));
    }

private slots:
    void init()
    {
        app.emplace();
        app->scratch.writeSkill("a", "Run:\n\n```bash\nmake\n```");
        app->addProvider();
        app->start();
    }

    void cleanup() { app.reset(); }

    void theSwitchIsSuggestedAndTheFolderOutlastsARestart()
    {
        QTRY_COMPARE(app->text("chatWork"), "Work folder · suggested");
        app->click("chatWork");
        app->server.play(
            {writing("a.txt", "kept"), answering("Done"), bash("cat a.txt"), answering("Done")});
        app->say("Write");
        app->start();
        QVERIFY(app->find<QAbstractButton>("chatWork")->isChecked());
        app->say("Read");
        QCOMPARE(app->request(4).dialogue().last(), "tool: kept");
    }

    void callsStandInOrderAndOpen()
    {
        app->click("chatWork");
        const Script introduced = [](const Exchange &exchange) {
            exchange.beginStream();
            exchange.sendText("Now the fix.");
            exchange.sendEvent(
                "{\"choices\":[{\"delta\":{\"tool_calls\":[{\"index\":0,\"id\":\"e\",\"function\":{"
                "\"name\":\"Edit\",\"arguments\":\"{\\\"file_path\\\":\\\"a.py\\\",\\\"old_"
                "string\\\":\\\"<b>old\\\",\\\"new_string\\\":\\\"new\\\"}\"}}]}}]}");
            exchange.endStream("tool_calls");
        };
        app->server.play(
            {writing("/work/a.py", "<b>old\n"), introduced, bash("cat a.py; sleep 30")});
        app->send("Go");
        QTRY_COMPARE(app->text("toolOutput"), "new\n");
        QCOMPARE(app->texts("toolCall"),
                 (QStringList{"Write a.py", "Edit a.py", "Bash cat a.py; sleep 30"}));
        const auto top = [&](const QWidget *widget) { return widget->mapToGlobal(QPoint()).y(); };
        const QWidgetList calls = findAll(app->window.get(), "toolCall");
        QTRY_COMPARE(app->text("stepText"), "Now the fix.");
        QTRY_VERIFY(top(calls[0]) < top(app->find("stepText"))
                    && top(app->find("stepText")) < top(calls[1]));

        app->click("stop");
        QTRY_VERIFY(!app->shows("toolOutput"));
        clickCall(0);
        QCOMPARE(app->text("toolInput"), "<b>old\n");
        clickCall(1);
        TRY_VERIFY_CONTAINS(app->text("toolDifference"), "<b>old");
    }

    void aLongRunShowsItsLatestCalls()
    {
        app->click("chatWork");
        QList<Script> calls;
        for (int i = 1; i <= 30; ++i)
            calls.append(tool("Glob", {{"pattern", QString::number(i)}}));
        app->server.onPost = inEachThread(calls);
        app->say("Go");
        QTRY_COMPARE(app->texts("toolCall").value(0), "Glob 11");
        QCOMPARE(app->text("earlierSteps"), "Earlier calls: 10");
        app->click("earlierSteps");
        QTRY_COMPARE(app->texts("toolCall").value(0), "Glob 1");
        QCOMPARE(app->texts("toolCall").size(), 30);
    }

    void aProjectIsReviewedAppliedAndUndone()
    {
        app->scratch.write("project/a.py", "before a\n");
        app->scratch.write("project/b.py", "before b\n");
        app->click("chatWork");
        app->click("chatProject");
        app->chooseFile(app->scratch.path("project"));
        QTRY_COMPARE(app->text("chatProject"), "project");
        app->server.onPost = inEachThread({bash("sed -i s/before/after/ *.py; echo x >.envrc")});
        app->say("Go");
        app->click("reviewChanges");
        auto *list = app->find<QListWidget>("projectChanges");
        QTRY_COMPARE(list->count(), 3);
        QCOMPARE(list->item(0)->checkState(), Qt::Unchecked);
        VERIFY_CONTAINS(app->text("changeRemark"), "run or obey");
        QTest::keyClick(list, Qt::Key_Down);
        TRY_VERIFY_CONTAINS(app->text("projectDifference"), "after a");
        QTest::keyClick(list, Qt::Key_Space);

        app->click("applyChanges");
        QTRY_COMPARE(list->count(), 2);
        QCOMPARE(list->item(1)->checkState(), Qt::Unchecked);
        QCOMPARE(app->scratch.read("project/a.py") + app->scratch.read("project/b.py"),
                 "before a\nafter b\n");
        app->click("undoApply");
        QTRY_COMPARE(list->count(), 3);
        QCOMPARE(app->scratch.read("project/b.py"), "before b\n");
    }

    void deletingAConversationDeletesItsFolder()
    {
        app->click("chatWork");
        app->server.onPost = inEachThread({writing("a", "x")});
        app->say("Go");
        QVERIFY(!QDir(app->scratch.home().workFolder()).isEmpty());
        app->command("Delete Conversation");
        app->clickCaption("Delete");
        QTRY_VERIFY(QDir(app->scratch.home().workFolder()).isEmpty());
    }

    void withoutASandboxEachCommandAsks()
    {
        const Variable path("PATH", app->scratch.path("nothing"));
        app->click("chatWork");
        app->server.play({bash("echo 1 >/work/a; cat a"), bash("echo 2"), answering("Done")});
        app->send("Go");
        app->click("allowScript");
        QCOMPARE(app->request(2).dialogue().last(), "tool: 1");
        app->click("declineScript");
        VERIFY_CONTAINS(app->request(3).dialogue().last(), "did not allow");
    }

    void compareGivesEveryColumnAFolder()
    {
        app->press(QKeySequence("Ctrl+2"));
        app->click("compareWork");
        app->server.onPost = inEachThread({bash("ls; touch mine")});
        app->retype("compareMessage", "Go");
        app->click("runAll");
        for (const int number : {3, 4})
            QVERIFY(app->request(number).tools().contains("Bash"));
        QTRY_VERIFY(app->shows("runAll"));
        for (const Exchange &request : app->server.posts)
            QVERIFY(!request.dialogue().contains("tool: mine"));
    }

    void compareSaysThatDeletionsDiffer()
    {
        app->scratch.write("project/old.txt", "x");
        app->press(QKeySequence("Ctrl+2"));
        app->click("compareWork");
        app->click("compareProject");
        app->chooseFile(app->scratch.path("project"));
        app->server.onPost = [](const Exchange &exchange) {
            inEachThread(
                {bash(exchange.systemPrompt().contains("/skills/a") ? "rm old.txt; echo 1 >new"
                                                                    : "echo 1 >new")})(exchange);
        };
        app->retype("compareMessage", "Go");
        app->click("runAll");
        TRY_VERIFY_CONTAINS(app->texts({}).join(u'\n'),
                            "It deleted other files than the reference");
        auto *tabs = app->find<QTabBar>("compareTabs");
        tabs->setCurrentIndex(1);
        QVERIFY(app->shows("answerText") && !app->shows("toolCall"));
        tabs->setCurrentIndex(2);
        QTRY_COMPARE(app->texts("toolCall").size(), 2);
    }

    void theWholeFolderIsSaved()
    {
        app->click("chatWork");
        app->server.play({writing("sub/a", "first"), answering("Done"), writing("b", "second"),
                          answering("Done")});
        app->say("One");
        app->say("Two");
        QVERIFY(QDir().mkpath(app->scratch.path("out")));
        click(findAll(app->window.get(), "answerMenu").last());
        app->chooseFromMenu("Save the Work Folder");
        app->chooseFile(app->scratch.path("out"));
        QTRY_COMPARE(app->scratch.read("out/sub/a") + app->scratch.read("out/b"), "firstsecond");
    }
};

SW_SUITE(WorkingTest)
#include "working_test.moc"
