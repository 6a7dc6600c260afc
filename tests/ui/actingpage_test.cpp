#include "core/cases/casefile.h"
#include "core/skill/skillreader.h"
#include "tests/support/gitrepository.h"
#include "tests/support/scriptedjudge.h"
#include "tests/support/windowdriver.h"
#include "tests/support/workrig.h"

#include <QDesktopServices>
#include <QInputDialog>
#include <QSpinBox>
#include <QTabBar>

using namespace sw;
using namespace sw::test;

class ActingPageTest final : public QObject
{
    Q_OBJECT

    static constexpr auto casesFile = "home/skills/a/evals/evals.json";
    std::optional<WindowDriver> app;
    QString m_openedFolder;

    void open() const { app->press(QKeySequence("Ctrl+3")); }

    void clickTab(const QString &name, int index) const
    {
        auto *tabs = app->find<QTabBar>(name);
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
    }

    QString row(const QString &table, int index) const
    {
        return rowText(app->find<QTableView>(table), index);
    }

    QList<TestCase> storedCases() const
    {
        return CaseFile::read(loadSkill(app->scratch.path("home/skills/a/SKILL.md")))
            .value()
            .cases();
    }

public slots:
    void openUrl(const QUrl &url) { m_openedFolder = url.toLocalFile(); }

private slots:
    void init()
    {
        app.emplace();
        app->scratch.writeSkill("a", "good");
        app->server.onPost = answerOrJudge;
        app->addProvider();
        app->start();
        app->testItemModels();
    }

    void cleanup() { app.reset(); }

    void aCaseThatActsIsWrittenWithoutJsonAndRun()
    {
        open();
        app->click("addCase");
        app->retype("case:1", "Go");
        app->click("addCheck");
        app->chooseFromMenu("A file contains");
        app->retype("checkValue", "open: 3");
        app->click("saveCheck");
        VERIFY_CONTAINS(app->text("checkNotice"), "needs the file");
        app->retype("check:path", "报告.txt");
        app->click("saveCheck");
        QTRY_COMPARE(app->text("case:4"), "file-contains, path=报告.txt: open: 3");
        clickTab("caseTabs", 1);
        app->click("inlineFiles:add");
        app->retype("inlineFiles:0", "../a");
        app->retype("inlineFiles:1", "open: ");
        app->retype("caseSetup", "cp a 报告.txt");
        clickTab("caseTabs", 2);
        app->click("followUps:add");
        app->retype("followUps:0", "Again");
        app->retype("followUps:2", "contains: Done");
        clickTab("caseTabs", 3);
        app->click("programs:add");
        app->retype("programs:0", "gh");
        app->retype("programs:2", "3");
        app->click("tools:add");
        app->click("tools:remove");
        app->click("saveCase");
        VERIFY_CONTAINS(app->text("caseNotice"), "“../a” is not the path of a file");
        app->retype("inlineFiles:0", "a");
        app->click("saveCase");
        QTRY_VERIFY(row("caseTable", 0).endsWith("|a · Set-up · Follow-ups: 1 · Stand-ins: 1"));

        app->server.onPost = [](const Exchange &e) {
            (e.systemPrompt().contains("good") ? inEachThread({bash("gh count >> 报告.txt")})
                                               : answering("Done"))(e);
        };
        app->find<QSpinBox>("evalRepeats")->setValue(1);
        app->click("runEvaluation");
        VERIFY_CONTAINS(app->text("evalNotice"), "needs a work folder");
        app->clickCaption("Run with a work folder");
        QTRY_COMPARE(app->texts("armTally"), QStringList({"✗ 0 of 1", "✓ 1 of 1"}));
        QCOMPARE(textsOf(app->find("baselineColumn"), "grade"),
                 QStringList({"✓ Follow-up 1: Contains “Done”", "✗ 报告.txt: Contains “open: 3”"}));
        QCOMPARE(textsOf(app->find("candidateColumn"), "answerText").size(), 2);

        QDesktopServices::setUrlHandler("file", this, "openUrl");
        click(find(app->find("candidateColumn"), "openTrialFolder"));
        QDesktopServices::unsetUrlHandler("file");
        QFile made(m_openedFolder + "/报告.txt");
        QVERIFY(made.open(QIODevice::ReadOnly));
        QCOMPARE(made.readAll(), "open: 3");
    }

    void aConversationBecomesACaseThatPasses()
    {
        app->scratch.write("shop/cart.py", "limit = 1\n");
        app->scratch.write("shop/.env", "TOKEN=hunter2");
        const Script model = inEachThread(
            {bash("acme-cli deploy --token hunter2"), writing("notes.md", "x"),
             tool("Edit", {{"file_path", "cart.py"}, {"old_string", "1"}, {"new_string", "25"}}),
             answering("good")});
        app->server.onPost = [&](const Exchange &e) {
            materialOf(e).isNull() ? model(e) : answerOrJudge(e);
        };
        app->click("chatWork");
        app->click("chatProject");
        app->chooseFile(app->scratch.path("shop"));
        app->say("First");
        app->say("Second");
        app->command("Save It as a Test Case");
        VERIFY_CONTAINS(app->text("caseNotice"), "which is not known: acme-cli.");
        QCOMPARE(app->text("case:4"), "file-contains, path=cart.py: 25\nfile-exists: notes.md");
        app->click("saveCase");

        const TestCase test = storedCases().value(0);
        QCOMPARE(test.prompt + test.followUps.value(0).prompt, "FirstSecond");
        QCOMPARE(test.standIns.programs.value(0).arguments, "^deploy --token .*$");
        QCOMPARE(app->scratch.read("home/skills/a/evals/files/shop/cart.py"), "limit = 1\n");
        QVERIFY(!app->scratch.has("home/skills/a/evals/files/shop/.env"));

        app->click("chatWork");
        open();
        app->click("runEvaluation");
        app->clickCaption("Run with a work folder");
        QTRY_COMPARE_WITH_TIMEOUT(app->text("armTally"), "✓ 4 of 4", 20'000);
    }

    void aMalformedCaseIsMarkedAndOthersAreImported()
    {
        app->scratch.write(casesFile, "[\n{\"prompt\": \"Bad\", \"checks\": [1]}]");
        open();
        TRY_VERIFY_CONTAINS(app->text("caseFileNotice"), "evals.json:2: A check looks like");
        app->click("importCases");
        app->chooseFile(app->scratch.write(
            "task.yaml", "name: T\ninputs: {prompt: Go, responder: {a: b}}\nexpected: "
                         "{output_contains: [good], should_trigger: false}"));
        VERIFY_CONTAINS(app->text("casesNotice"),
                        "Cases added: 1. Not imported for “T”: inputs.responder.");
        app->click("runEvaluation");
        QTRY_COMPARE(app->text("pageStatus"), "8 graded · 8 errors");

        app->press(QKeySequence("Ctrl+4"));
        app->command("Run the Trigger Cases");
        QTRY_VERIFY2(row("triggerTable", 0).startsWith("Go|No (test case)|3/3"),
                     qPrintable(row("triggerTable", 0)));
    }

    void allSkillsAreRunAgainstACommitAndResumed()
    {
        const GitRepository repository(app->scratch);
        for (const char *name : {"b", "c", "d"}) {
            app->scratch.write(u"repo/skills/%1/evals/evals.json"_s.arg(name),
                               casesJson(4, containsGood));
            repository.commitSkill(name, "good");
        }
        app->scratch.write("repo/skills/b/SKILL.md", skillText("b", "Very good").toUtf8());
        app->scratch.write("repo/skills/c/SKILL.md", skillText("c", "poor").toUtf8());
        app->start({app->scratch.path("repo")});
        open();
        clickTab("evalScope", 1);
        QTRY_COMPARE(app->text("runSuite"), "Run 96 answers");
        app->click("suiteSkills");
        app->chooseFromMenu("Changed Since Another");
        auto *dialog = app->find<QInputDialog>();
        dialog->setTextValue("main");
        dialog->accept();
        QTRY_COMPARE(app->text("runSuite"), "Run 64 answers");
        QCOMPARE(app->text("suiteBaseline"), "main");
        app->click("suiteOptions");
        app->find<QSpinBox>("tokenBudget")->setValue(300);
        app->click("closeEvalOptions");
        app->click("runSuite");
        TRY_VERIFY_CONTAINS(app->text("suiteNotice"), "used up its budget");

        app->start({app->scratch.path("repo")});
        open();
        app->command("Test All Skills");
        app->testItemModels();
        TRY_VERIFY_CONTAINS(app->text("suiteHeadline"), "2 unfinished");
        app->click("resumeSuite");
        QTRY_COMPARE(row("suiteTable", 0), "c|4|16/16|0/16|▼ Worse");
        QCOMPARE(app->server.postCount(), 128);
        QCOMPARE(app->text("suiteSkill"), "c");
        VERIFY_CONTAINS(app->text("suiteDetail"),
                        "Worse again on fresh answers: 0/32, from 32/32.");
        QCOMPARE(app->texts("armTally"), QStringList({"✓ 4 of 4", "✗ 0 of 4"}));
        app->click("suiteCase");
        app->pick("Case 2 second");
        QTRY_COMPARE(app->text("armTally"), "✗ 0 of 8");
        app->click("suiteMenu");
        app->chooseFromMenu("Markdown");
        app->chooseFile(app->scratch.path("summary"));
        VERIFY_CONTAINS(app->scratch.read("summary.md"), "2 skills · 1 worse · 1 unclear");

        clickTab("suiteScope", 0);
        app->openSkill("c/SKILL.md");
        QTRY_COMPARE(app->text("verdict"), "Worse by 100 points");
        app->click("baseline");
        app->chooseFromMenu("The Last Commit");
        TRY_VERIFY_CONTAINS(app->text("baseline"), "c · HEAD ");
    }
};

SW_SUITE(ActingPageTest)
#include "actingpage_test.moc"
