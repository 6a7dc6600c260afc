#include "tests/support/scriptrig.h"
#include "tests/support/windowdriver.h"

#include <QAction>
#include <QPushButton>

using namespace sw;
using namespace sw::test;

class FlowsPageTest final : public QObject
{
    Q_OBJECT

    std::optional<WindowDriver> app;
    const QString file = "home/skills/mine.flow.yaml";

    void openFlow(const QByteArray &steps)
    {
        app->scratch.write(file, "skillwright_flow: 1\nsteps:\n" + steps);
        app->start();
        app->command("Flows Page");
    }

    void add(const QString &kind, const QString &skill)
    {
        app->command("Flows: Add a " + kind);
        app->pick(skill);
    }

    void drag(const QString &from, const QString &to)
    {
        QWidget *source = app->find("step:" + from);
        const QWidget *target = app->find("step:" + to);
        const QPoint end = source->mapFromParent(target->geometry().center());
        QTest::mousePress(source, Qt::LeftButton);
        QTest::mouseMove(source, end);
        QTest::mouseRelease(source, Qt::LeftButton, {}, end);
    }

    QString stateOf(const QString &step) const
    {
        return app->text("step:" + step).section(u'\n', -1).section(" · ", 0, 0);
    }

private slots:
    void init()
    {
        app.emplace();
        app->addProvider();
        app->scratch.writeSkill("alpha", "A",
                                ownFields("output: {properties: {n: {type: integer}}}"));
        app->scratch.writeSkill("beta", "B {count}",
                                "parameters: {count: {type: integer, default: 1}}");
    }

    void cleanup() { app.reset(); }

    void aFlowIsBuiltWithoutYaml()
    {
        writeScript(app->scratch, "a.sh", "cat");
        app->start();
        app->command("New Flow");
        app->retype("nameField", "mine");
        app->click("confirmName");
        add("Skill", "alpha");
        add("Skill", "beta");
        app->click("source:count");
        app->pick("alpha.n");
        add("Review", "sql-reviewer");
        app->retype("stepRounds", "2");
        app->click("step:message");
        add("Script", "About tool");
        app->retype("stepArguments", "-x 'a b'");
        drag("a", "beta");
        drag("beta", "(answer)");
        app->click("step:alpha");
        app->retype("stepName", "第一");
        QTest::keyClick(app->find("stepName"), Qt::Key_Return);
        QCOMPARE(QString(app->scratch.read(file)).split(u'\n'), uR"(skillwright_flow: 1
steps:
  第一:
    skill: alpha
  beta:
    skill: beta
    input: "{第一}\n\n{a}"
    values:
      count: "{第一.n}"
  a:
    skill: tool
    script: scripts/a.sh
    arguments:
      - "-x"
      - a b
  sql-reviewer:
    skill: sql-reviewer
    reviews: beta
    rounds: 2
answer: "{beta}"
)"_s.split(u'\n'));
        QVERIFY(!app->shows("flowProblems"));
        drag("beta", "第一");
        VERIFY_CONTAINS(app->text("flowNotice"), "wait for each other");
    }

    void connectionsAndStepsAreRemovedAndComeBack()
    {
        openFlow("  one: {skill: alpha} # Kept\n  two: {skill: beta, input: '{one}'}\n");
        const QByteArray before = app->scratch.read(file);
        QWidget *graph = app->find("flowGraph");
        const QRect one = app->find("step:one")->geometry();
        QTest::mouseClick(graph, Qt::LeftButton, {}, {one.center().x(), one.bottom() + 12});
        app->press(Qt::Key_Delete);
        VERIFY_CONTAINS(app->text("flowProblems"), "Step “two”: It has no input");
        app->click("step:two");
        app->command("Connect an Input");
        app->pick("message");
        app->click("step:two");
        app->press(Qt::Key_Delete);
        QVERIFY(!app->shows("step:two"));
        for (int change = 0; change < 3; ++change)
            app->press(QKeySequence::Undo);
        QCOMPARE(app->scratch.read(file), before);
    }

    void stepsShowTheirProgressAndRerun()
    {
        openFlow("  one: {skill: alpha}\n  two: {skill: beta, input: 'Got {one.n}'}\n");
        app->retype("flowMessage", "Count");
        app->click("runFlowButton");
        app->request(1).answer("{\"n\": 7}");
        app->request(2).beginStream();
        app->request(2).sendText("<b>Half");
        app->click("step:two");
        QTRY_COMPARE(app->text("stepOutput"), "<b>Half");
        QCOMPARE(app->text("stepInput"), "Got 7");
        QCOMPARE(stateOf("one") + stateOf("two"), "donerunning");
        app->click("stopFlowButton");

        app->start();
        app->command("Flows Page");
        QCOMPARE(app->text("flowMessage"), "Count");
        QCOMPARE(stateOf("two"), "stopped");
        app->click("step:two");
        app->command("Rerun from This Step");
        QCOMPARE(app->request(3).dialogue(), QStringList{"user: Got 7"});
        app->request(3).answer("Seven");
        TRY_VERIFY_CONTAINS(app->text("stepStatus"), "done · 12 in · 3 out");
        QCOMPARE(stateOf("one"), "kept");
        app->click("step:(answer)");
        QTRY_COMPARE(app->text("answerText"), "Seven");
    }

    void problemsShowAndFollowTheFile()
    {
        openFlow("  one: {skill: gone}\n");
        QCOMPARE(stateOf("one"), "cannot run");
        app->retype("flowMessage", "Hi");
        app->click("runFlowButton");
        VERIFY_CONTAINS(app->text("flowNotice"), "Nothing was run");
        app->scratch.write(file, "skillwright_flow: 1\nstpes:");
        TRY_VERIFY_CONTAINS(app->text("flowProblems"), "mine.flow.yaml:2: The key “stpes”");
        QVERIFY(!app->find("addStep")->isEnabled());
    }

    void changingABundledFlowMakesACopy()
    {
        app->start();
        app->command("Open a Flow");
        app->pick("reviewed-sql");
        app->click("step:review");
        app->retype("stepRounds", "5");
        TRY_VERIFY_CONTAINS(app->scratch.read("home/skills/reviewed-sql.flow.yaml"), "rounds: 5");
        app->command("Rename Flow");
        app->retype("nameField", "mine");
        app->click("confirmName");
        QCOMPARE(app->text("flowPicker"), "mine");
        app->command("Move Flow to Trash");
        app->click("confirm");
        QVERIFY(!app->scratch.has(file));
    }

    void aFlowIsComparedAndEvaluated()
    {
        app->scratch.write("home/skills/alpha/evals/evals.json",
                           R"([{"prompt": "Go", "checks": [{"type": "contains", "value": "n"}]}])");
        openFlow("  one: {skill: beta}\n  two: {skill: alpha, input: '{one}'}\n");
        app->server.answerWith("{\"n\": 1}");
        app->retype("flowMessage", "Go");
        app->command("Compare with the Open Skill");
        app->command("Run All Columns");
        QCOMPARE(app->texts("columnTitle"), (QStringList{"alpha", "Flow mine"}));
        TRY_VERIFY_CONTAINS(app->text("columnUsage"), "24 in · 6 out");
        QCOMPARE(app->text("answerSteps"), "one: done · two: done");

        app->command("Evaluate on the Open Skill");
        QCOMPARE(app->text("candidate") + " / " + app->text("baseline"), "Flow mine / alpha");
        QCOMPARE(app->text("runEvaluation"), "Run 8 answers");
        VERIFY_CONTAINS(app->find("runEvaluation")->toolTip(), ": 12.");
        app->click("runEvaluation");
        QTRY_COMPARE(app->text("pageStatus"), "8 graded");
        QCOMPARE(app->server.postCount(), 15);
    }
};

SW_SUITE(FlowsPageTest)
#include "flowspage_test.moc"
