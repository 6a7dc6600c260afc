#include "core/store/database.h"
#include "tests/support/windowdriver.h"
#include "ui/compare/comparecolumn.h"

#include <QScrollBar>
#include <QTabBar>
#include <QTextBlock>
#include <QTextBrowser>

using namespace sw;
using namespace sw::test;

/// What is done with the answers of a comparison.
class ComparingTest final : public QObject
{
    Q_OBJECT

    std::optional<WindowDriver> app;

    ui::CompareColumn *column(int index) const
    {
        return findAll<ui::CompareColumn>(app->window.get()).at(index);
    }
    QString allOf(int index) const { return textsOf(column(index), {}).join(u'|'); }

    void run(const QString &message = "Hi") const
    {
        app->retype("compareMessage", message);
        app->click("runAll");
        app->find("runAll");
    }

    void followUp(const QString &message) const
    {
        app->retype("followUpMessage", message);
        app->click("followUp");
        app->find("runAll");
    }

    QString markedText(int index) const
    {
        QString text;
        for (auto part =
                 find<QTextBrowser>(column(index), "answerText")->document()->lastBlock().begin();
             !part.atEnd(); ++part) {
            const QTextCharFormat format = part.fragment().charFormat();
            text += QString(format.fontStrikeOut() ? "[-%1]"
                                                   : (format.fontUnderline() ? "[+%1]" : "%1"))
                        .arg(part.fragment().text());
        }
        return text;
    }

    /// With the skill the answer is "周五发布", and without "周三发布".
    static void answerByArm(const Exchange &e)
    {
        e.answer(e.systemPrompt().isEmpty() ? "周三发布" : "周五发布");
    }

private slots:
    void init()
    {
        app.emplace();
        app->scratch.writeSkill("mine", "{tone} {n}",
                                "parameters: {tone: {enum: [dry, warm, loud], default: dry}, n: "
                                "{type: integer, default: 1}}");
        app->server.onPost = answerByArm;
        app->addProvider();
        app->start();
        app->press(QKeySequence("Ctrl+2"));
    }

    void cleanup() { app.reset(); }

    void eachColumnFollowsUpOnItsOwnAnswersAndRunsAgainAlone()
    {
        run();
        followUp("Why?");
        QStringList dialogues = {app->request(3).dialogue().join(u'|'),
                                 app->request(4).dialogue().join(u'|')};
        dialogues.sort();
        QCOMPARE(dialogues, QStringList({"user: Hi|assistant: 周三发布|user: Why?",
                                         "user: Hi|assistant: 周五发布|user: Why?"}));
        VERIFY_CONTAINS(app->text("columnUsage"), "24 in · 6 out");

        app->server.answerWith("New");
        click(find(column(0), "columnMenu"));
        app->chooseFromMenu("Run Again");
        QTRY_COMPARE(app->texts("answerText"), QStringList({"New", "New", "周五发布", "周五发布"}));
        QCOMPARE(app->request(6).dialogue(),
                 QStringList({"user: Hi", "assistant: New", "user: Why?"}));

        app->command("Delete Comparison");
        app->clickCaption("Delete");
        app->click("comparisons");
        app->pick("Hi");
        QTRY_COMPARE(app->texts("answerText"),
                     QStringList({"周三发布", "周三发布", "周五发布", "周五发布"}));
    }

    void differencesAreMarkedAgainstTheChosenColumn()
    {
        run();
        app->click("markDifferences");
        QTRY_COMPARE(markedText(1), "周[-三][+五]发布");
        QCOMPARE(app->text("columnLikeness"), "75% of words as in the reference");
        click(find(column(1), "columnMenu"));
        app->chooseFromMenu("Mark Differences");
        QTRY_COMPARE(markedText(0), "周[-五][+三]发布");
        QTRY_COMPARE(markedText(1), "周五发布");
    }

    void repeatsShowHowMuchASetupVaries()
    {
        app->server.onPost = [count = 0](const Exchange &e) mutable {
            e.answer(e.systemPrompt().isEmpty() ? u"Same"_s : u"Try %1"_s.arg(++count));
        };
        QTest::keyClick(app->find("compareRepeats"), Qt::Key_Up);
        run();
        QCOMPARE(app->texts("columnLikeness"),
                 QStringList({"100% alike between its repeats", "50% alike between its repeats"}));
        TRY_VERIFY_CONTAINS(app->text("answerText"), "Try");
        const QString first = app->text("answerText");
        find<QTabBar>(column(1), "repeatTabs")->setCurrentIndex(1);
        QTRY_COMPARE(app->text("answerText"), first == "Try 1" ? "Try 2" : "Try 1");
    }

    void scrollingIsLinked()
    {
        app->server.onPost = [](const Exchange &e) {
            e.answer(QString("Line\n\n").repeated(e.systemPrompt().isEmpty() ? 60 : 120) + "End");
        };
        run();
        QTRY_COMPARE(app->texts("answerText").filter("End").size(), 2);
        QTRY_VERIFY(column(0)->scrollBar()->maximum() > 0 && column(1)->scrollBar()->value() > 0);
        column(0)->scrollBar()->triggerAction(QAbstractSlider::SliderToMinimum);
        QCOMPARE(column(1)->scrollBar()->value(), 0);
        app->command("Scroll Together");
        column(0)->scrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
        QCOMPARE(column(1)->scrollBar()->value(), 0);
    }

    void aSweepRunsValuesOrModels()
    {
        app->server.onPost = [](const Exchange &e) {
            e.answer(e.json()["model"].toString() + u' ' + e.systemPrompt().section(u'\n', -1));
        };
        app->retype("compareMessage", "Hi");
        app->click("sweep");
        app->chooseFromMenu("tone");
        QTRY_COMPARE(app->texts("answerText"),
                     QStringList({"small dry 1", "small warm 1", "small loud 1"}));

        app->click("sweep");
        app->chooseFromMenu("n…");
        app->retype("nameField", "2，x");
        app->click("confirmName");
        VERIFY_CONTAINS(app->text("nameNotice"), "not a whole number");
        app->retype("nameField", "2，3");
        app->click("confirmName");
        QTRY_COMPARE(app->texts("answerText"), QStringList({"small dry 2", "small dry 3"}));

        app->click("sweep");
        app->chooseFromMenu("Models");
        app->click("confirmChecklist");
        QTRY_COMPARE(app->texts("answerText"),
                     QStringList({"small", "small dry 1", "large", "large dry 1"}));
    }

    void blindColumnsAreShuffledAndNamelessUntilTheVote()
    {
        app->click("blind");
        QSet<QString> firsts;
        int rounds = 0;
        for (; rounds < 40 && (firsts.size() < 2 || rounds < 2); ++rounds) {
            run();
            QTRY_COMPARE(app->texts("answerText").filter("发布").size(), 2);
            QCOMPARE(app->texts("columnTitle"), QStringList({"Answer A", "Answer B"}));
            QCOMPARE(allOf(0).replace("三", "五").replace("Answer A", "Answer B"),
                     allOf(1).replace("三", "五"));
            QVERIFY(!allOf(0).contains("small") && !app->shows("inspect")
                    && !app->shows("editColumn"));
            firsts.insert(app->texts("answerText").first());
            click(find(column(int(app->texts("answerText").indexOf("周五发布"))), "vote"));
        }
        QCOMPARE(firsts.size(), 2);
        const int mine = int(app->texts("columnTitle").indexOf("mine"));
        VERIFY_CONTAINS(allOf(mine), u"best in %1 of %1"_s.arg(rounds));
        VERIFY_CONTAINS(allOf(1 - mine), u"best in 0 of %1"_s.arg(rounds));
        app->click("voteTie");
        VERIFY_CONTAINS(allOf(mine), u"best in %1 of %2"_s.arg(rounds - 1).arg(rounds));
    }

    void blindAnswersAndErrorsGiveNothingAway()
    {
        app->server.onPost = [](const Exchange &) {};
        app->click("blind");
        app->retype("compareMessage", "Hi");
        app->click("runAll");
        app->request(2).answer("Quick");
        QTRY_COMPARE(app->text("pageStatus"), "1 of 2 still writing");
        QCOMPARE(allOf(0).replace("Answer A", "Answer B"), allOf(1));
        app->request(1).respond(404, R"({"error":"no model small"})");
        TRY_VERIFY_CONTAINS(app->text("answerNotice"), "shown after the vote");
        QVERIFY(!app->find("addColumn")->isEnabled());

        // One answer alone is no contest.
        app->click("voteTie");
        VERIFY_CONTAINS(app->text("answerNotice"), "no model small");
        QVERIFY(!(allOf(0) + allOf(1)).contains("best in"));
    }

    void comparisonsReopenExportAndAreDeleted()
    {
        run("<b>First");
        followUp("More");
        click(find(column(1), "vote"));
        run("Second");
        app->start();
        app->command("Earlier Comparison");
        app->pick("First");
        QTRY_COMPARE(app->texts("answerText"),
                     QStringList({"周三发布", "周三发布", "周五发布", "周五发布"}));
        QCOMPARE(app->texts("vote"), QStringList({"Best", "✓ Best"}));

        app->click("markDifferences");
        app->command("Export Comparison as HTML");
        app->chooseFile(app->scratch.path("c"));
        QTRY_VERIFY(app->scratch.has("c.html"));
        VERIFY_CONTAINS(app->scratch.read("c.html"), "<pre>&lt;b&gt;First</pre>");
        VERIFY_CONTAINS(app->scratch.read("c.html"), "周<del>三</del><ins>五</ins>发布");
        app->command("Export Comparison as Markdown");
        app->chooseFile(app->scratch.path("c"));
        QTRY_VERIFY(app->scratch.has("c.md"));
        VERIFY_CONTAINS(app->scratch.read("c.md"),
                        "### mine\n\n> small · voted best\n\n周五发布\n\n> 12 in · 3 out");

        app->command("Delete Comparison");
        app->click("confirm");
        const auto database = Database::open(app->scratch.home().databaseFile()).value();
        QCOMPARE(
            database->select("SELECT 1 FROM runs UNION ALL SELECT 1 FROM votes").value().size(), 2);
    }
};

SW_SUITE(ComparingTest)
#include "comparing_test.moc"
