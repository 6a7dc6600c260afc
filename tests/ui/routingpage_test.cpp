#include "core/eval/triggerstore.h"
#include "core/services/services.h"
#include "tests/support/scriptedjudge.h"
#include "tests/support/scriptedrouting.h"
#include "tests/support/windowdriver.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QTabBar>
#include <QTableView>

using namespace sw;
using namespace sw::test;

class RoutingPageTest final : public QObject
{
    Q_OBJECT

    static constexpr auto triggersFile = "home/skills/garage/evals/triggers.json";
    std::optional<WindowDriver> app;

    void openTab(int index) const
    {
        app->press(QKeySequence("Ctrl+4"));
        auto *tabs = app->find<QTabBar>("routingTabs");
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
    }

    QString row(const QString &table, int index) const
    {
        return rowText(app->find<QTableView>(table), index);
    }

    void run() const
    {
        app->click("runTriggers");
        app->find("runTriggers");
    }

private slots:
    void init()
    {
        app.emplace();
        writeDescribed(app->scratch, "garage", "Repairs an automobile.", {}, "good");
        writeDescribed(app->scratch, "poet", "Composes sonnets.");
        app->server.onPost = chooseByFirstWord;
        app->addProvider();
        app->start();
        app->testItemModels();
    }

    void cleanup() { app.reset(); }

    void aRequestIsRankedAsItIsTypedAndThenTheModelChooses()
    {
        openTab(0);
        app->retype("routeRequest", "sonnets on repairs, composed <b>now</b>");
        TRY_VERIFY_CONTAINS(row("ranking", 0), "1|poet|");
        VERIFY_CONTAINS(app->text("rankReasons"),
                        QRegularExpression(R"(sonnets [\d.]+ \(description\))"));
        VERIFY_CONTAINS(app->text("rankStanding"), "“garage” is number 2.");
        QCOMPARE(app->server.postCount(), 0);

        QTest::keyClick(app->find("routeRequest"), Qt::Key_Return);
        QTRY_COMPARE(app->text("modelChoice"), "small chose poet.");
        app->click("keepNegative");
        VERIFY_CONTAINS(QString(app->scratch.read(triggersFile)), "\"should_trigger\": false");
    }

    void casesAreEditedInPlaceAndKeepWhatWeDoNotKnow()
    {
        const QByteArray original =
            "[\r\n  {\"why\": 1.10, \"query\": \"Fix it\", \"should_trigger\": true}\r\n]\r\n";
        app->scratch.write(triggersFile, original);
        openTab(1);
        app->retype("newTrigger", "Fix it");
        app->click("addNegative");
        QCOMPARE(app->scratch.read(triggersFile), QByteArray(original).replace("true", "false"));

        QGuiApplication::clipboard()->setText(
            "query\tshould_trigger\n修车\t是\nA poem\tFALSE\nOil change\n");
        app->command("Paste Trigger Cases");
        QCOMPARE(row("triggerTable", 1) + row("triggerTable", 2) + row("triggerTable", 3),
                 "修车|Yes|||A poem|No|||Oil change|Yes|||");

        auto *table = app->find<QTableView>("triggerTable");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(0, 0)).center());
        QTest::keyClick(table, Qt::Key_Return);
        app->retype("cellEditor", "Mend it");
        QTest::keyClick(app->find("cellEditor"), Qt::Key_Return);
        VERIFY_CONTAINS(QString(app->scratch.read(triggersFile)),
                        "\"why\": 1.10, \"query\": \"Mend it\"");
        app->command("Remove Trigger Cases");
        QCOMPARE(table->model()->rowCount(), 3);
        for (int i = 0; i < 4; ++i)
            app->command("Undo the Change to Trigger");
        QCOMPARE(app->scratch.read(triggersFile), original);
    }

    void aBrokenFileIsNamedAndLeftAlone()
    {
        app->scratch.write(triggersFile, "[\n{oops");
        openTab(1);
        VERIFY_CONTAINS(app->text("triggerStanding"), "triggers.json:2");
        QVERIFY(!app->find("addPositive")->isEnabled());
    }

    void aRunSaysWhoTookEachRequestAndIsKept()
    {
        // With two bundled skills out of the way, the rest are few enough to be listed whole.
        for (const char *name : {"weather", "writing"})
            app->scratch.writeSkill(name, "Unused", "disable-model-invocation: true");
        app->start();
        writeTriggers(app->scratch, "garage",
                      {"repairs today", "sonnets for a mechanic", "!hello", "!automobile poem"});
        openTab(1);
        QCOMPARE(app->text("runTriggers"), "Run 12 requests");
        run();
        run();
        QCOMPARE(app->text("triggerSummary"), "50% right · 3 misses · 3 false triggers");
        QCOMPARE(row("triggerTable", 1),
                 "sonnets for a mechanic|Yes|0/3|poet|Miss: listed, but not chosen");

        app->server.onPost = responding(401, "{}");
        run();
        QCOMPARE(app->text("triggerSummary"), "12 errors");
        app->server.onPost = chooseByFirstWord;
        app->scratch.write("home/skills/garage/evals/evals.json", casesJson(1, containsGood));
        app->start();
        app->testItemModels();
        openTab(1);
        QCOMPARE(row("triggerTable", 3), "automobile poem|No|0/3|garage|False trigger");
        QVERIFY(!app->text("triggerDetail").contains("edited"));
        app->find<QTableView>("triggerTable")->selectRow(1);
        app->click("rankTriggerButton");
        TRY_VERIFY_CONTAINS(row("ranking", 0), "1|poet|");

        app->press(QKeySequence("Ctrl+3"));
        app->click("runEvaluation");
        QTRY_COMPARE(app->text("routingAccuracy"), "■ routing, now 50%");
        TRY_VERIFY_CONTAINS(app->find("historyChart")->accessibleDescription(), "routing 50%");
    }

    void aStoppedRunCountsOnlyWhatArrived()
    {
        writeTriggers(app->scratch, "garage", {"repairs", "hello"});
        app->server.play({chooseByFirstWord, &Exchange::beginStream});
        openTab(1);
        app->click("runTriggers");
        app->request(5);
        app->press(QKeySequence("Ctrl+."));
        VERIFY_CONTAINS(app->text("triggerSummary"), "5 to go");
        QVERIFY(app->services->triggerTests()
                    .accuracies(app->scratch.path("home/skills/garage/SKILL.md"))
                    ->isEmpty());
    }

    void theLibraryShowsConfusionAndOverlap()
    {
        writeTriggers(app->scratch, "garage", {"repairs today", "sonnets for a mechanic"});
        writeDescribed(app->scratch, "workshop", "Repairs an automobile fast.");
        app->start({app->scratch.path("home/skills/garage/SKILL.md")});
        app->testItemModels();
        openTab(2);
        TRY_VERIFY_CONTAINS(row("overlaps", 0), "garage|workshop|");
        app->click("modelChooses");
        app->click("runTriggers");
        QTRY_COMPARE(app->text("librarySummary").count("to go")
                         + app->text("librarySummary").count("Not run"),
                     0);
        QAbstractItemModel *matrix = app->find<QTableView>("confusion")->model();
        const auto sectionOf = [&](Qt::Orientation orientation, const QString &name) {
            int section = 0;
            while (section < 20 && matrix->headerData(section, orientation) != name)
                ++section;
            return section;
        };
        const QModelIndex cell =
            matrix->index(sectionOf(Qt::Vertical, "garage"), sectionOf(Qt::Horizontal, "poet"));
        QCOMPARE(cell.data(), "✗ 1");
        app->find<QTableView>("confusion")->setCurrentIndex(cell);
        VERIFY_CONTAINS(app->text("cellRequests"), "sonnets for a mechanic");
        QCOMPARE(app->server.postCount(), 0);
        const QString summary = app->text("librarySummary");
        app->start();
        app->testItemModels();
        openTab(2);
        QCOMPARE(app->text("librarySummary"), summary);
    }

    void anEditThatTakesAnothersRequestWarnsAtOnce()
    {
        writeTriggers(app->scratch, "poet", {"Sonnets on rusty trucks"});
        app->editSource("an automobile", "rusty trucks");
        TRY_VERIFY_CONTAINS(app->text("standingNotice"),
                            "“Sonnets on rusty trucks”, which is meant for poet");
        app->editSource("rusty trucks", "bicycles");
        QTRY_VERIFY(!app->shows("standingNotice"));
    }

    void aProposalArrivesAsADifferenceAndGoesIntoTheDraft()
    {
        writeTriggers(app->scratch, "garage",
                      u"0 1 2 3 4 5 6 7 8 9"_s.split(u' ').replaceInStrings(QRegularExpression("^"),
                                                                            "brakes "));
        app->server.onPost = [](const Exchange &e) {
            e.body.contains("<present>") ? e.answer("<new>Repairs brakes.</new>")
                                         : chooseByFirstWord(e);
        };
        openTab(1);
        app->click("improveButton");
        QCOMPARE(app->server.postCount(), 0);
        app->click("startExperiment");
        QTRY_COMPARE(app->text("experimentHeadline"), "Better on cases that it never saw");
        VERIFY_CONTAINS(app->text("experimentDetail"), "On 5 unseen cases: 100%, from 0%.");
        QCOMPARE(app->text("improvedText"), "Repairs an automobilebrakes.");
        app->click("acceptProposal");
        app->press(QKeySequence("Ctrl+1"));
        VERIFY_CONTAINS(app->text("source"), "description: Repairs brakes.\n");
        VERIFY_CONTAINS(QString(app->scratch.read("home/skills/garage/SKILL.md")), "automobile");
    }

    void closingTheDialogStopsImproving()
    {
        app->scratch.write("home/skills/garage/evals/evals.json", casesJson(10, containsGood));
        app->server.onPost = &Exchange::beginStream;
        app->press(QKeySequence("Ctrl+3"));
        app->click("improveButton");
        app->click("startExperiment");
        const Exchange &first = app->request(1);
        app->click("closeExperiment");
        QTRY_VERIFY(!first.isOpen());
        QCOMPARE(app->text("evaluations"), "Not run yet");
    }

    void synonymsAndAnEmbeddingModelServeTheRankingAndTheSearch()
    {
        app->server.onPost = embedding();
        openTab(0);
        app->click("routeSettingsButton");
        app->retype("synonyms", "十四行诗 sonnet");
        app->click("saveRouteSettings");
        VERIFY_CONTAINS(app->text("routeSettingsNotice"), "commas between");
        app->retype("synonyms", "十四行诗，sonnet");
        app->click("embeddingSource");
        app->chooseFromMenu("Test");
        retype(app->find<QComboBox>("embeddingModel")->lineEdit(), "e5");
        app->click("saveRouteSettings");
        app->retype("routeRequest", "My car");
        TRY_VERIFY_CONTAINS(app->text("rankReasons"), "garage: meaning");
        QCOMPARE(app->text("pageStatus"), "Ranking by words and by e5");

        for (const char *search : {"十四行诗", "composing sonnet", "sonn"}) {
            app->retype("librarySearch", search);
            const QAbstractItemModel *list = app->find<QAbstractItemView>("libraryList")->model();
            QTRY_COMPARE(list->rowCount(), 2);
            QCOMPARE(list->index(1, 0).data(), "poet");
        }
    }

    void theChatOffersTheNearestSkillAndFallsBack()
    {
        app->click("editSetup");
        app->click("removeSkill");
        app->click("setupOnDemand");
        app->click("fallbackSkill");
        app->pick("garage");
        app->click("applySetup");
        app->say("Composing sonnets");
        VERIFY_CONTAINS(app->text("answerSteps"), "used no skill");
        QCOMPARE(app->text("useNearest"), "Answer with poet");
        app->click("useNearest");
        VERIFY_CONTAINS(app->request(2).systemPrompt(), "# Skill: poet");

        app->click("newConversationButton");
        app->click("editSetup");
        QCOMPARE(app->text("fallbackSkill"), "Fall back on garage");
    }
};

SW_SUITE(RoutingPageTest)
#include "routingpage_test.moc"
