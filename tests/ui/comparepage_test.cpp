#include "tests/support/clirun.h"
#include "tests/support/windowdriver.h"
#include "ui/compare/comparecolumn.h"

using namespace sw;
using namespace sw::test;

class ComparePageTest final : public QObject
{
    Q_OBJECT

    std::optional<WindowDriver> app;

    QWidget *column(int index)
    {
        const auto columns = findAll<ui::CompareColumn>(app->window.get());
        return index < columns.size() ? columns[index] : throw std::runtime_error("no such column");
    }

    const Exchange &requestEndingIn(const QString &lastLine)
    {
        for (const Exchange &request : app->server.posts) {
            if (request.systemPrompt().section(u'\n', -1) == lastLine)
                return request;
        }
        throw std::runtime_error("no such request");
    }

private slots:
    void init()
    {
        app.emplace();
        app->scratch.writeSkill("a", "Saved {n}",
                                "version: 1.2.0\nparameters: {n: {type: integer, default: 1}}");
        app->addProvider();
        app->start();
    }

    void cleanup() { app.reset(); }

    void columnsStreamTogetherAndFailAlone()
    {
        app->editSource("Saved", "Draft");
        app->retype("chatMessage", "Hello");
        app->click("compareButton");
        QTRY_COMPARE(app->texts("columnTitle"),
                     QStringList({"No skill", "a 1.2.0 · saved", "a · draft"}));
        app->click("runAll");
        QTRY_COMPARE(app->server.postCount(), 3);
        QCOMPARE(requestEndingIn("").dialogue(), QStringList("user: Hello"));

        for (const char *prompt : {"Saved 1", "Draft 1"}) {
            requestEndingIn(prompt).beginStream();
            requestEndingIn(prompt).sendText(prompt);
        }
        requestEndingIn("").respond(404, "{}");
        QTRY_COMPARE(app->texts("answerText"), QStringList({"", "Saved 1", "Draft 1"}));
        TRY_VERIFY_CONTAINS(textsOf(column(0), "answerNotice").value(0), "HTTP 404");
        QCOMPARE(app->text("pageStatus"), "2 of 3 still writing");

        requestEndingIn("Saved 1").endStream();
        TRY_VERIFY_CONTAINS(textsOf(column(1), "columnUsage").value(0), "12 in · 3 out");
        app->click("stopAll");
        QCOMPARE(textsOf(column(2), "answerNotice"), QStringList("Stopped."));
        QCOMPARE(textsOf(column(1), "answerNotice"), QStringList());
        QVERIFY(app->shows("runAll"));
    }

    void aColumnTakesOtherValuesAndAnotherModel()
    {
        app->server.onPost = [](const Exchange &e) {
            e.answer(e.json()["model"].toString() + u' ' + e.systemPrompt().right(1));
        };
        app->press(QKeySequence("Ctrl+2"));
        QTRY_COMPARE(app->texts("columnTitle"), QStringList({"No skill", "a 1.2.0"}));
        click(find(column(1), "columnMenu"));
        app->chooseFromMenu("Duplicate");
        click(find(column(2), "editColumn"));
        app->retype("value:n", "7");
        app->click("modelPicker");
        app->pick("large");
        app->click("applySetup");
        QVERIFY(textsOf(column(2), {}).contains("n: 7"));

        app->retype("compareMessage", "Hi");
        app->click("runAll");
        QTRY_COMPARE(app->texts("answerText"), QStringList({"small", "small 1", "large 7"}));

        // An invalid value stops its own column only, and takes the outdated answer away.
        click(find(column(2), "editColumn"));
        app->retype("value:n", "x");
        app->click("applySetup");
        QTRY_COMPARE(app->texts("answerText").last(), "");
        QTRY_VERIFY(app->shows("runAll"));
        app->click("runAll");
        TRY_VERIFY_CONTAINS(textsOf(column(2), "answerNotice").value(0), "Parameter “n” of “a”");
        QTRY_COMPARE(app->server.postCount(), 5);
    }

    void eightColumnsRunAtOnceAndRemovingOneStopsIt()
    {
        app->press(QKeySequence("Ctrl+2"));
        QVERIFY(!app->find("removeColumn")->isEnabled());
        for (int i = 0; i < 7; ++i) {
            app->click("addColumn");
            app->chooseFromMenu("No Skill");
        }
        VERIFY_CONTAINS(app->text("compareNotice"), "at most 8");
        app->retype("compareMessage", "Hi");
        app->click("runAll");
        QTRY_COMPARE(app->server.postCount(), 8);
        click(find(column(1), "removeColumn"));
        QTRY_COMPARE(std::ranges::count_if(app->server.posts, &Exchange::isOpen), 7);
        QVERIFY(!requestEndingIn("Saved 1").isOpen());
    }

    void aSavedSetupRunsOnTheCommandLineAndOpensAgain()
    {
        app->server.answerWith("A");
        app->retype("value:n", "4");
        app->press(QKeySequence("Ctrl+2"));
        click(find(column(1), "columnMenu"));
        app->chooseFromMenu("Save Setup");
        app->chooseFile(app->scratch.path("four"));

        CliRun compare(
            {"compare", "--variant", "none", "--variant", app->scratch.path("four.yaml"), "Hi"});
        QCOMPARE(compare.exitCode(), 0);
        QCOMPARE(requestEndingIn("Saved 4").json()["model"], "small");

        app->command("from a Setup File");
        app->chooseFile(app->scratch.path("four.yaml"));
        QVERIFY(textsOf(column(2), {}).contains("n: 4"));
    }

    void anEditJoinsTheAnswersAndAnotherSkillLeavesThem()
    {
        app->server.answerWith("Kept");
        app->retype("chatMessage", "Hi");
        app->click("compareButton");
        app->click("runAll");
        QTRY_COMPARE(app->texts("answerText"), QStringList({"Kept", "Kept"}));

        app->press(QKeySequence("Ctrl+1"));
        app->editSource("Saved", "Draft");
        app->click("compareButton");
        QTRY_COMPARE(app->texts("columnTitle"),
                     QStringList({"No skill", "a 1.2.0 · saved", "a · draft"}));
        QCOMPARE(app->texts("answerText"), QStringList({"Kept", "Kept", ""}));

        app->openSkill("summary/SKILL.md");
        QCOMPARE(app->texts("answerText").first(), "Kept");
        app->click("resetColumns");
        QTRY_COMPARE(app->texts("columnTitle"), QStringList({"No skill", "summary 1.0.0"}));
    }

    void anOutdatedAnswerIsMarkedAndColumnsDoNotMultiply()
    {
        app->server.answerWith("A");
        app->editSource("Saved", "Draft");
        app->retype("chatMessage", "Hi");
        app->click("compareButton");
        app->click("runAll");
        app->find("runAll");

        app->press(QKeySequence("Ctrl+1"));
        app->click("send");
        app->click("saveButton");
        app->press(QKeySequence("Ctrl+2"));
        QCOMPARE(app->texts("columnTitle").size(), 3);
        TRY_VERIFY_CONTAINS(textsOf(column(1), {}).join(u'|'), "edited since this answer");
        QVERIFY(!textsOf(column(2), {}).contains("edited since this answer"));
        app->click("runAll");
        QCOMPARE(app->texts("columnTitle"), QStringList({"No skill", "a 1.2.0"}));
    }

    void aChangeThatFindsNoRoomIsPointedOut()
    {
        app->server.answerWith("A");
        for (int n = 1; n <= 8; ++n) {
            app->press(QKeySequence("Ctrl+1"));
            app->retype("value:n", QString::number(n));
            app->press(QKeySequence("Ctrl+2"));
            app->retype("compareMessage", "Hi");
            app->click("runAll");
            app->find("runAll");
        }
        VERIFY_CONTAINS(app->text("compareNotice"), "not among the columns");
        app->clickCaption("Start afresh");
        QCOMPARE(app->texts("columnTitle").size(), 2);
        QVERIFY(textsOf(column(1), {}).contains("n: 8"));
    }
};

SW_SUITE(ComparePageTest)
#include "comparepage_test.moc"
