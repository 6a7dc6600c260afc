#include "core/store/database.h"
#include "tests/support/scriptedjudge.h"
#include "tests/support/windowdriver.h"

#include <QClipboard>
#include <QListWidget>
#include <QSpinBox>
#include <QTableView>

using namespace sw;
using namespace sw::test;

class EvaluatePageTest final : public QObject
{
    Q_OBJECT

    static constexpr auto casesFile = "home/skills/a/evals/evals.json";
    std::optional<WindowDriver> app;

    void open(const QByteArray &cases = {})
    {
        if (!cases.isEmpty())
            app->scratch.write(casesFile, cases);
        app->press(QKeySequence("Ctrl+3"));
    }

    void run()
    {
        app->click("runEvaluation");
        app->find("runEvaluation");
    }

    QString row(const QString &table, int index) const
    {
        return rowText(app->find<QTableView>(table), index);
    }

    void editCell(int rowIndex, int column, const QString &text) const
    {
        auto *table = app->find<QTableView>("caseTable");
        const QPoint centre = table->visualRect(table->model()->index(rowIndex, column)).center();
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, centre);
        QTest::mouseDClick(table->viewport(), Qt::LeftButton, {}, centre);
        app->retype("cellEditor", text);
        QTest::keyClick(app->find("cellEditor"), Qt::Key_Return);
    }

private slots:
    void init()
    {
        app.emplace();
        app->scratch.writeSkill("a", "{tone} good",
                                ownFields("parameters: {tone: {default: Very}}"));
        app->server.onPost = answerOrJudge;
        app->addProvider();
        app->start();
        app->testItemModels();
    }

    void cleanup() { app.reset(); }

    void aRunGivesAVerdictThatSurvivesARestart()
    {
        open(casesJson(6, "'expectations': ['Is good']"));
        QTest::keyClick(app->find("evalRepeats"), Qt::Key_Up);
        QCOMPARE(app->text("runEvaluation"), "Run 24 answers");
        run();
        QCOMPARE(app->server.postCount(), 48);

        app->start();
        app->testItemModels();
        open();
        QCOMPARE(app->text("verdict"), "Better by 100 points");
        QCOMPARE(app->texts("passRate"), QStringList({"0%", "100%"}));
        VERIFY_CONTAINS(app->text("evalNotes"), "The judge is small, the model under test.");
        QCOMPARE(row("resultsTable", 5), "Case 6|0/2|2/2|▲ Better");
        QCOMPARE(app->text("pageStatus"), "24 graded");
        QCOMPARE(app->texts("evidence"),
                 QStringList({"Judge: It says bare", "Judge: It says Very good"}));
        QCOMPARE(app->texts("armTally"), QStringList({"✗ 0 of 2", "✓ 2 of 2"}));
        QCOMPARE(app->texts("trial"), QStringList({"1 ✗", "2 ✗", "1 ✓", "2 ✓"}));
        QTRY_COMPARE(app->texts("answerText"), QStringList({"bare", "Very good"}));

        app->command("Export Report as CSV");
        app->chooseFile(app->scratch.path("report"));
        QCOMPARE(app->scratch.read("report.csv").count("\"passed\""), 12);
        app->click("openInCompare");
        QCOMPARE(app->texts("columnTitle"), QStringList({"No skill", "a"}));
        QCOMPARE(app->text("compareMessage"), "Case 1");
    }

    void aDraftIsRunAgainstTheSavedVersionAndTheChartGrows()
    {
        open(casesJson(6, containsGood));
        run();
        app->press(QKeySequence("Ctrl+1"));
        app->editSource("good", "poor");
        open();
        app->click("baseline");
        app->chooseFromMenu("Saved Version");
        run();
        QCOMPARE(app->text("verdict"), "Worse by 100 points");
        VERIFY_CONTAINS(app->text("verdictDetail"), "6 cases got worse");
        QCOMPARE(app->find("historyChart")->accessibleDescription(), "100%, 0%");

        app->command("Delete This Run");
        app->click("confirm");
        QCOMPARE(app->text("verdict"), "Better by 100 points");
        app->press(QKeySequence::Save);
        app->press(Qt::Key_F2);
        app->retype("nameField", "b");
        app->click("confirmName");
        app->start();
        app->testItemModels();
        open();
        QCOMPARE(app->text("verdict"), "Better by 100 points");
    }

    void aGradeIsOverruledAndAnOutcomeMarked()
    {
        open(casesJson(1, "'expectations': ['Is good']"));
        app->find<QSpinBox>("evalRepeats")->setValue(1);
        run();
        click(find(app->find("candidateColumn"), "overrule"));
        app->chooseFromMenu("Count as Failed");
        QCOMPARE(row("resultsTable", 0), "Case 1|0/1|0/1|Same");
        click(find(app->find("candidateColumn"), "answerMenu"));
        app->chooseFromMenu("Worked in Practice");

        app->start();
        app->testItemModels();
        open();
        VERIFY_CONTAINS(app->text("evalNotes"),
                        "overruled: 1. The grade matched the real outcome for 0 of 1");
        QVERIFY(textsOf(app->find("trialPane"), {}).contains("worked in practice"));
        click(find(app->find("candidateColumn"), "overrule"));
        app->chooseFromMenu("Original Grade");
        QCOMPARE(row("resultsTable", 0), "Case 1|0/1|1/1|▲ Better");
    }

    void aStoppedRunHasNoVerdictAndResumesAfterARestart()
    {
        app->server.onPost = [this](const Exchange &e) {
            app->server.postCount() <= 14 ? answerOrJudge(e) : e.beginStream();
        };
        open(casesJson(10, containsGood));
        app->click("runEvaluation");
        QTRY_COMPARE(app->text("pageStatus"), "a: 14 of 20 requests");
        app->request(18);
        app->press(QKeySequence("Ctrl+."));
        QCOMPARE(app->text("verdict"), "Unfinished");
        QCOMPARE(app->text("pageStatus"), "14 graded · 6 to go");

        app->server.play({responding(400, "{}"), answerOrJudge});
        app->start();
        app->testItemModels();
        open();
        app->click("resumeEvaluation");
        QTRY_COMPARE(app->text("pageStatus"), "19 graded · 1 error");
        QCOMPARE(app->server.postCount(), 18 + 6);
        QCOMPARE(app->text("resumeEvaluation"), "Retry the errors");

        app->scratch.write(casesFile, casesJson(8, containsGood));
        app->click("resumeEvaluation");
        app->clickCaption("Cancel");
        QCOMPARE(app->server.postCount(), 18 + 6);

        QVERIFY(!app->shows("outdatedResults"));
        app->scratch.writeSkill("a", "Changed");
        TRY_VERIFY_CONTAINS(app->text("outdatedResults"), "edited since");
        app->click("resumeEvaluation");
        VERIFY_CONTAINS(app->text("evalNotice"), "cannot be reused");

        app->command("Delete This Run");
        app->click("confirm");
        QVERIFY(Database::open(app->scratch.home().databaseFile())
                    .value()
                    ->select("SELECT 1 FROM runs")
                    .value()
                    .isEmpty());
    }

    void anotherJudgeComparesThePairs()
    {
        open(casesJson(1, containsGood));
        app->click("evalOptions");
        app->click("pairwise");
        app->click("judgePicker");
        app->pick("large");
        app->click("closeEvalOptions");
        app->find<QSpinBox>("evalRepeats")->setValue(1);
        QCOMPARE(app->text("runEvaluation"), "Run 2 answers");
        run();
        QCOMPARE(app->request(4).json()["model"], "large");
        VERIFY_CONTAINS(app->text("preference"), "Side by side: the candidate is better");
    }

    void bothArmsRunOnTheModelThatTheSkillAsksFor()
    {
        app->scratch.writeSkill("a", "good", ownFields("model: {name: large}"));
        app->start();
        app->testItemModels();
        open(casesJson(1, containsGood));
        run();
        QCOMPARE(app->request(1).json()["model"], "large");
        QCOMPARE(app->request(2).json()["model"], "large");
    }

    void casesAreWrittenEditedPastedAndRemoved()
    {
        open();
        app->click("addCase");
        app->retype("case:4", "contains: 好");
        app->click("saveCase");
        VERIFY_CONTAINS(app->text("caseNotice"), "needs a message");
        app->retype("case:1", "<b>你好");
        app->click("saveCase");
        editCell(0, 0, "Greeting");
        QCOMPARE(row("caseTable", 0), "Greeting|<b>你好|||contains: 好||");

        editCell(0, 4, "regex: (");
        VERIFY_CONTAINS(app->text("casesNotice"), "is invalid");
        app->clickCaption("Correct it…");
        QCOMPARE(app->text("case:4"), "regex: (");
        app->click("cancelCase");

        QGuiApplication::clipboard()->setText("Message\ttone\nTwo\tdry\nThree\t\n");
        app->find("caseTable")->setFocus();
        app->press(QKeySequence::Paste);
        QCOMPARE(row("caseTable", 1), "|Two||||tone: dry|");
        const QByteArray before = app->scratch.read(casesFile);
        app->find<QTableView>("caseTable")->selectAll();
        app->press(Qt::Key_Delete);
        QVERIFY(!app->scratch.read(casesFile).contains("prompt"));
        app->click("undoCases");
        QCOMPARE(app->scratch.read(casesFile), before);
    }

    void casesComeFromExamplesAnswersAndAModel()
    {
        app->scratch.writeSkill("a", "{tone}",
                                ownFields("parameters: {tone: {default: x}}, examples: [{title: T, "
                                          "input: In, output: Out}]"));
        app->start();
        app->testItemModels();
        app->server.answerWith("Answer");
        app->retype("value:tone", "dry");
        app->say("Asked");
        app->click("answerMenu");
        app->chooseFromMenu("Test Case");
        app->click("saveCase");
        open();
        app->click("casesFromExamples");
        app->click("casesFromExamples");
        QCOMPARE(app->text("casesNotice"), "Every example is a case already.");

        app->server.answerWith(
            R"(Here: [{"prompt":"Kept","expectations":["E"],"files":[".env"]}, {"prompt":"Dropped"}])");
        app->click("draftCases");
        app->find<QListWidget>("checklist")->item(1)->setCheckState(Qt::Unchecked);
        QVERIFY(!app->scratch.read(casesFile).contains("Kept"));
        app->click("confirmChecklist");
        QCOMPARE(
            QStringList({row("caseTable", 0), row("caseTable", 1), row("caseTable", 2),
                         row("caseTable", 3)}),
            QStringList({"|Asked|Answer|||tone: dry|", "T|In|Out||||", "|Kept||E|||", "||||||"}));
    }

    void changingABundledCaseMakesACopy()
    {
        app->openSkill("summary/SKILL.md");
        app->editSource("# Summary", "# Draft");
        open();
        editCell(0, 0, "Mine");
        VERIFY_CONTAINS(app->scratch.read("home/skills/summary/evals/evals.json"),
                        "\"name\": \"Mine\"");
        VERIFY_CONTAINS(row("caseTable", 0), "Mine|The council");
        QVERIFY(!app->scratch.read("home/skills/summary/SKILL.md").contains("# Draft")
                && app->window->isWindowModified());
    }

    void aMalformedFileIsNamedAndOpensAsText()
    {
        open("[\n{\"prompt\": oops}]");
        VERIFY_CONTAINS(app->text("caseFileNotice"), "evals.json:2: ");
        QVERIFY(!app->find("addCase")->isEnabled());
        app->click("runEvaluation");
        QVERIFY(app->shows("runEvaluation")); // A run would hide it.
        QCOMPARE(app->server.postCount(), 0);
        app->clickCaption("Open the file");
        QVERIFY(textsOf(&*app->window, {}).contains("[\n{\"prompt\": oops}]"));
    }

    void theTableFollowsItsFileAndEqualArmsArePointedOut()
    {
        open(casesJson(1, containsGood));
        app->scratch.write(casesFile, casesJson(3, containsGood));
        QTRY_COMPARE(app->text("runEvaluation"), "Run 24 answers");
        app->click("baseline");
        app->chooseFromMenu("Saved Version");
        run();
        VERIFY_CONTAINS(app->text("evalNotes"), "Both arms have the same texts");
    }

    void unusedKeysAreNamedAndACaseIsMadeNegative()
    {
        open(casesJson(1, containsGood + ", 'timeout': 5"));
        TRY_VERIFY_CONTAINS(app->text("caseRemarks"), "In “Case 1”: The key timeout is not used.");
        QCOMPARE(app->find<QSpinBox>("evalRepeats")->value(), 4);
        run();
        QCOMPARE(app->text("verdict"), "Better by 100 points");
        VERIFY_CONTAINS(app->text("verdictDetail"), "On other requests: unclear");
        VERIFY_CONTAINS(app->text("evalNotes"), "In all, with any judging: 120 tokens.");

        app->command("New Test Case");
        app->retype("case:1", "Unrelated");
        app->click("addCheck");
        app->chooseFromMenu("Does not trigger");
        app->click("saveCase");
        VERIFY_CONTAINS(app->scratch.read(casesFile), "\"should_trigger\": false");
    }

    void theTableAndTheTextAreViewsOfOneDocument()
    {
        open("[\n{\"prompt\": oops}]");
        app->clickCaption("Open the file");
        app->retype("source", R"([{"prompt": "Typed"}])");
        open();
        QCOMPARE(row("caseTable", 0), "|Typed|||||");

        // A change joins the draft, and is a step in its history.
        editCell(0, 1, "From the table");
        VERIFY_CONTAINS(app->scratch.read(casesFile), "oops");
        app->press(QKeySequence("Ctrl+1"));
        VERIFY_CONTAINS(app->text("source"), "From the table");
        app->find("source")->setFocus();
        app->press(QKeySequence::Undo);
        QCOMPARE(app->text("source"), R"([{"prompt": "Typed"}])");

        // Without a draft it is saved at once.
        app->press(QKeySequence::Save);
        open();
        editCell(0, 1, "Saved");
        VERIFY_CONTAINS(app->scratch.read(casesFile), "Saved");
        app->click("undoCases");
        QCOMPARE(app->scratch.read(casesFile), R"([{"prompt": "Typed"}])");
        QVERIFY(!app->find("undoCases")->isEnabled());
    }

    void undoingTheFirstCaseLeavesAValidFile()
    {
        open();
        app->click("addCase");
        app->retype("case:1", "Hi");
        app->click("saveCase");
        editCell(0, 1, "Hello");
        app->click("undoCases");
        QCOMPARE(row("caseTable", 0), "|Hi|||||");
        app->click("undoCases");
        QCOMPARE(parseJson(app->scratch.read(casesFile)).value()["evals"],
                 QJsonValue(QJsonArray()));
    }
};

SW_SUITE(EvaluatePageTest)
#include "evaluatepage_test.moc"
