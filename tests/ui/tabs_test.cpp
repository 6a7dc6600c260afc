#include "core/library/library.h"
#include "core/services/services.h"
#include "tests/support/check.h"
#include "tests/support/windowdriver.h"

#include <QComboBox>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTableView>
#include <QTreeWidget>

using namespace sw;
using namespace sw::test;

class TabsTest final : public QObject
{
    Q_OBJECT

    std::optional<WindowDriver> app;

    QString tabs() const
    {
        const auto *bar = app->find<QTabBar>("fileTabs");
        QStringList titles;
        for (int index = 0; index < bar->count(); ++index)
            titles.append(index == bar->currentIndex() ? u'[' + bar->tabText(index) + u']'
                                                       : bar->tabText(index));
        return titles.join(u' ');
    }

    void goToFile(const QString &name) const
    {
        app->press(QKeySequence("Ctrl+K"));
        type(app->find("pickerQuery"), name);
        TRY_VERIFY_CONTAINS(app->text("pickerList"), name);
        app->pick({});
    }

private slots:
    void init()
    {
        app.emplace();
        for (const char *name : {"a", "b", "c"})
            app->scratch.writeSkill(name, "Read references/style.md, dear.");
        app->scratch.write("home/skills/a/references/style.md", "# Be dear");
        app->scratch.write("home/skills/b/scripts/chart.py", "print('dear')");
        app->start();
    }

    void cleanup() { app.reset(); }

    void tabsSpanSkillsAndReturnAfterARestart()
    {
        app->openSkill("c/SKILL.md");
        app->openSkill("a/SKILL.md");
        QCOMPARE(tabs(), "[SKILL.md]");
        goToFile("style.md");
        TRY_VERIFY_CONTAINS(app->text("preview"), "Be dear");
        app->editSource("Be", "Stay");
        goToFile("chart.py");
        QCOMPARE(tabs(), "a • style.md [chart.py]");
        QCOMPARE(app->find<QPlainTextEdit>("source")->lineWrapMode(), QPlainTextEdit::NoWrap);
        app->press(QKeySequence("Ctrl+PgUp"));
        app->press(QKeySequence::Save);
        app->start();
        QTRY_COMPARE(tabs(), "a [style.md] chart.py");
        QCOMPARE(app->text("source"), "# Stay dear");
        QTRY_VERIFY(app->find("fileTabs")->height() > 15);
        app->press(QKeySequence("Ctrl+W"));
        QCOMPARE(tabs(), "a [chart.py]");
    }

    void theSideShowsAnotherFileAndSavesIt()
    {
        goToFile("chart.py");
        app->command("Split the Editor");
        app->openSkill("a/SKILL.md");
        app->retype("sideSource", "pass");
        app->press(QKeySequence::Save);
        QCOMPARE(app->scratch.read("home/skills/b/scripts/chart.py"), "pass");
        const int height = app->find("source")->fontMetrics().height();
        for (int step = 0; step < 5; ++step)
            app->press(QKeySequence("Ctrl+="));
        QVERIFY(app->find("source")->fontMetrics().height() > height);
        app->start();
        QCOMPARE(app->text("sideSource"), "pass");
        app->click("closeSide");
        QVERIFY(!app->shows("sideSource"));
    }

    void theLibraryIsSearchedAndReplacedIn()
    {
        app->press(QKeySequence("Ctrl+Alt+F"));
        app->retype("searchQuery", "dear");
        TRY_VERIFY_CONTAINS(app->text("searchSummary"), "Matches: 2. Files: 2.");
        app->find<QComboBox>("searchScope")->setCurrentIndex(1);
        TRY_VERIFY_CONTAINS(app->text("searchSummary"), "Matches: 5. Files: 5.");
        auto *results = app->find<QTreeWidget>("searchResults");
        results->setCurrentItem(results->topLevelItem(3)->child(0));
        QTest::keyClick(results, Qt::Key_Return);
        QCOMPARE(app->text("source"), "print('dear')");
        QCOMPARE(app->find<QPlainTextEdit>("source")->textCursor().selectedText(), "dear");
        app->retype("searchReplacement", "亲");
        app->click("replaceInFiles");
        TRY_VERIFY_CONTAINS(app->text("searchSummary"), "Replaced: 5.");
        VERIFY_CONTAINS(app->scratch.read("home/skills/c/SKILL.md"), "dear");
        app->command("Save All");
        VERIFY_CONTAINS(app->scratch.read("home/skills/c/SKILL.md"), "亲.");
    }

    void aRenamedFileIsStillNamedRightly()
    {
        goToFile("style.md");
        app->click("fileMenu");
        app->chooseFromMenu("Rename");
        app->retype("nameField", "docs/voice.md");
        app->click("confirmName");
        VERIFY_CONTAINS(app->scratch.read("home/skills/a/SKILL.md"), "Read docs/voice.md,");
        VERIFY_CONTAINS(app->scratch.read("home/skills/b/SKILL.md"), "references/style.md");
        QCOMPARE(tabs(), "SKILL.md [voice.md]");
        app->command("Skill: Rename");
        app->retype("nameField", "z");
        app->click("confirmName");
        app->press(QKeySequence("Ctrl+PgDown"));
        QCOMPARE(app->text("source"), "# Be dear");
        QVERIFY(!app->shows("saveNotice"));
    }

    void theExamplesStepBackUnlessAskedFor()
    {
        QCOMPARE(app->window->menuBar()->actions().size(), 8);
        QVERIFY(app->text("libraryList").section(u'\n', -1).startsWith("EXAMPLES"));
        const auto examplesInPlay = [this] {
            const Catalog &catalog = app->services->library().catalog();
            return catalog.isInPlay(catalog.entries().last());
        };
        QVERIFY(!examplesInPlay());
        app->press(QKeySequence("Ctrl+4"));
        app->retype("routeRequest", "refactoring");
        QTRY_VERIFY(app->text("rankingNotes").contains("The examples are left out"));
        app->click("routeSettingsButton");
        app->click("routesExamples");
        app->click("saveRouteSettings");
        QTRY_VERIFY(examplesInPlay());
        TRY_VERIFY_CONTAINS(rowText(app->find<QTableView>("ranking"), 0), "1|refactoring-expert|");
        QVERIFY(!app->shows("rankingNotes"));
    }
};

SW_SUITE(TabsTest)
#include "tabs_test.moc"
