#include "core/chat/channelstore.h"
#include "core/library/library.h"
#include "core/services/services.h"
#include "core/versions/history.h"
#include "tests/support/check.h"
#include "tests/support/windowdriver.h"

#include <QListWidget>
#include <QTableView>
#include <QTextEdit>

using namespace sw;
using namespace sw::test;

class HistoryPageTest final : public QObject
{
    Q_OBJECT

    std::optional<WindowDriver> app;
    const QString file = "home/skills/a/SKILL.md";

    QListWidget *timeline() const { return app->find<QListWidget>("timeline"); }

    void saveAs(const QString &oldText, const QString &newText, int revisions)
    {
        app->command("Edit Page");
        app->editSource(oldText, newText);
        app->press(QKeySequence::Save);
        app->command("History Page");
        QTRY_COMPARE(timeline()->count(), revisions);
    }

    void release(const QString &proposed)
    {
        const qsizetype before = app->services->library().catalog().releases().size();
        app->click("releaseButton");
        QCOMPARE(textOf(app->find("nameField")), proposed);
        app->retype("releaseNote", "<b>Note");
        app->click("confirmName");
        QTRY_COMPARE(app->services->library().catalog().releases().size(), before + 1);
    }

private slots:
    void init()
    {
        app.emplace();
        app->addProvider();
        app->server.answerWith("Yes");
        app->scratch.writeSkill("a", "One");
        app->start();
        app->command("History Page");
        QTRY_COMPARE(timeline()->count(), 1);
    }

    void cleanup() { app.reset(); }

    void savesAndOutsideChangesAreRevisionsToRestore()
    {
        saveAs("One", "Two", 2);
        VERIFY_CONTAINS(app->text("timeline"), "Saved: SKILL.md");
        VERIFY_CONTAINS(app->find<QTextEdit>("diff")->toPlainText(), "− One\n+ Two");
        app->scratch.write("home/skills/a/references/r.md", "Outside");
        TRY_VERIFY_CONTAINS(app->text("timeline"), "Changed on disk: + references/r.md");

        timeline()->setCurrentRow(2);
        app->click("restoreButton");
        QTRY_COMPARE(app->text("historyNotice"),
                     "Restored revision 1. What was there is revision 3.");
        QVERIFY(!app->scratch.has("home/skills/a/references"));
        app->command("Edit Page");
        VERIFY_CONTAINS(app->text("source"), "One");
        app->editSource("One", "Draft");
        app->command("History Page");
        timeline()->setCurrentRow(1);
        app->click("restoreButton");
        VERIFY_CONTAINS(app->text("historyNotice"), "unsaved changes");
    }

    void oneSaveOfSeveralFilesIsOneRevision()
    {
        app->scratch.write("home/skills/a/r.md", "Old");
        QTRY_COMPARE(timeline()->count(), 2);
        app->command("Edit Page");
        app->editSource("One", "Two");
        app->command("r.md");
        app->editSource("Old", "New");
        app->command("Save All");
        app->command("History Page");
        TRY_VERIFY_CONTAINS(app->text("timeline"), "Saved: SKILL.md, r.md");
        QCOMPARE(timeline()->count(), 3);
    }

    void aSkillThatIsNotOpenHasItsPastToo()
    {
        const QString path = app->scratch.writeSkill("b", "Before");
        RevisionStore &store = app->services->history().store();
        QTRY_COMPARE(store.latestOf(path).number, 1);
        app->scratch.writeSkill("b", "After");
        QTRY_COMPARE(store.latestOf(path).number, 2);
    }

    void aRevisionShowsItsTestsAndIsCompared()
    {
        app->scratch.write("home/skills/a/evals/evals.json",
                           R"([{"prompt": "Go", "checks": [{"type": "equals", "value": "Yes"}]}])");
        QTRY_COMPARE(timeline()->count(), 2);
        app->command("Run the Test Cases");
        QTRY_COMPARE(app->text("pageStatus"), "8 graded");
        saveAs("One", "Two", 3);
        VERIFY_CONTAINS(timeline()->item(1)->toolTip(), "passed 100%");
        QVERIFY(!timeline()->item(0)->toolTip().contains("passed"));
        timeline()->setCurrentRow(1);
        app->click("compareRevisionButton");
        QCOMPARE(app->texts("columnTitle"), (QStringList{"a · revision 2", "a"}));
        app->retype("compareMessage", "Hi");
        app->command("Run All Columns");
        app->request(4);
        QVERIFY(app->request(3).systemPrompt().endsWith("One")
                != app->request(4).systemPrompt().endsWith("One"));
    }

    void aReleaseIsChosenDeprecatedAndSurvivesARename()
    {
        release("1.0.0");
        app->command("Deprecate This Release");
        app->retype("nameField", "Too old");
        app->click("confirmName");
        saveAs("One", "Two", 3);
        app->press(Qt::Key_F2);
        app->retype("nameField", "b");
        app->click("confirmName");
        QTRY_COMPARE(timeline()->count(), 4);
        QTRY_VERIFY(app->services->library().catalog().locate("b@1.0.0").value_or("").contains(
            "/releases/"));
        app->command("Chat Setup");
        app->click("skillVersion");
        app->pick("^1");
        app->click("applySetup");
        app->say("Hi");
        VERIFY_CONTAINS(app->request(1).systemPrompt(), "One");
        VERIFY_CONTAINS(app->text("answerSteps"), "1.0.0 is deprecated. Too old");
    }

    void aVersionIsRolledOutAndPromoted()
    {
        release("1.0.0");
        saveAs("One", "Two", 3);
        app->command("Roll Out a Version");
        app->retype("nameField", "Desk");
        app->click("confirmName");
        QCOMPARE(app->find("rolloutCandidate")->property("currentText"), "a@1.0.0");
        app->retype("rolloutShare", "100");
        app->click("startRollout");
        app->click("closeRollout");
        QCOMPARE(app->text("rolloutBanner"), "a@1.0.0 gets 100% of new conversations.");
        app->say("Hi");
        VERIFY_CONTAINS(app->request(1).systemPrompt(), "One");
        app->clickCaption("Figures…");
        VERIFY_CONTAINS(rowText(app->find<QTableView>("rolloutFigures"), 1), "a@1.0.0|1|1|100%|");
        app->click("promoteRollout");
        QCOMPARE(app->services->channels().list()->first().setup.skills.first().reference,
                 "a@1.0.0");
        QVERIFY(!app->shows("rolloutBanner"));
    }
};

SW_SUITE(HistoryPageTest)
#include "historypage_test.moc"
