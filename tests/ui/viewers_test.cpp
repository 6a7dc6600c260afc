#include "core/sandbox/scripts.h"
#include "tests/support/scriptrig.h"
#include "tests/support/windowdriver.h"
#include "ui/compare/columnfilesview.h"
#include "ui/viewers/fileviewer.h"
#include "ui/viewers/picturesview.h"
#include "ui/widgets/markdownview.h"

#include <QDesktopServices>
#include <QLabel>
#include <QTabBar>
#include <QTextBlock>

using namespace sw;
using namespace sw::test;

/// The files that a run made, in the chat and in Compare.
class ViewersTest final : public QObject
{
    Q_OBJECT

    std::optional<WindowDriver> app;
    QUrl browsed;

    void start(const QByteArray &python)
    {
        writeScript(app->scratch, "a.py", python);
        app->start();
        app->services->scripts().setAllowance(Allowance());
        app->openSkill("tool/SKILL.md");
    }

    void chat(const QByteArray &python, const QString &answer)
    {
        start(python);
        app->server.play({running("a.py"), answering(answer)});
        app->say("Go");
    }

    /// Makes a chart in the colour of its argument, and a workbook whose total is typed for red.
    static QByteArray report()
    {
        return "import sys, openpyxl\ncolour = sys.argv[1] if sys.argv[1:] else 'red'\n"
               "open('chart.svg', 'w').write(f'<svg width=\"300\" height=\"120\">"
               "<rect width=\"200\" height=\"120\" fill=\"{colour}\"/></svg>')\n"
               "b = openpyxl.Workbook(); s = b.active; s.append(['<i>Q3', 6600])\n"
               "s.append(['Total', 6600 if colour == 'red' else '=SUM(B1:B1)'])\n"
               "b.save('my report.xlsx'); open('same.txt', 'w').write('same')\n"
               "open('notes.md', 'w').write('A ' + colour)\n"
               "if colour == 'red': open('only.py', 'w').write('pass')\n";
    }

    /// Sweeps the models: each without the skill, which makes no files, and with it.
    void compareModels()
    {
        start(report());
        app->server.onPost = [](const Exchange &e) {
            if (e.systemPrompt().isEmpty() || e.dialogue().size() > 1)
                e.answer("Done");
            else
                running("a.py", {e.json()["model"] == "small" ? "red" : "blue"})(e);
        };
        app->press(QKeySequence("Ctrl+2"));
        QVERIFY(!app->shows("compareTabs"));
        app->retype("compareMessage", "Go");
        app->click("sweep");
        app->chooseFromMenu("Models");
        app->click("confirmChecklist");
        QTRY_VERIFY_WITH_TIMEOUT(app->texts("fileVerdict").contains("1 cell differs"), 30'000);
    }

    static QColor colourOf(const QWidget *parent)
    {
        const QImage image = find<ui::ImageView>(parent)->image();
        return image.isNull() ? QColor() : image.pixelColor(9, 9);
    }

public slots:
    void browse(const QUrl &url) { browsed = url; }

private slots:
    void init()
    {
        app.emplace();
        app->addProvider();
    }

    void cleanup() { app.reset(); }

    void picturesShowInPlaceAndAChipOpensItsFile()
    {
        chat(report(), "Done");
        QTRY_COMPARE(colourOf(app->window.get()), QColor(Qt::red));
        QCOMPARE(app->text("writtenFileCount"), "5 files");
        app->click("filePicture");
        QCOMPARE(app->find<QLabel>("enlargedPicture")->pixmap().toImage().pixelColor(9, 9),
                 QColor(Qt::red));
        app->click("closePicture");
        app->clickCaption("my report.xlsx");
        const auto *table = app->find<QTableView>("fileTable");
        QTRY_VERIFY(table->model());
        QCOMPARE(table->model()->index(0, 0).data(), "<i>Q3");
        app->clickCaption("my report.xlsx");
        QVERIFY(!app->shows("fileTable"));

        QDir().mkpath(app->scratch.path("saved"));
        app->click("saveWrittenFiles");
        app->chooseFile(app->scratch.path("saved"));
        QTRY_COMPARE(app->scratch.read("saved/same.txt"), "same");
    }

    void aLinkOrImageInTheAnswerLeadsToItsFile()
    {
        chat(report(), "[The workbook](sandbox:/work/my%20report.xlsx)\n\n![Chart](./chart.svg)");
        auto *answer = app->find<ui::MarkdownView>("answerText");
        QTRY_COMPARE(answer->document()->lastBlock().text(),
                     QChar(QChar::ObjectReplacementCharacter));
        QVERIFY(!app->shows("filePicture"));
        QTRY_VERIFY(answer->height() > 120);

        QTextCursor link = answer->document()->find("work");
        QTest::mouseClick(answer->viewport(), Qt::LeftButton, {},
                          answer->cursorRect(link).center());
        QTRY_COMPARE(app->text("fileName"), "my report.xlsx");
    }

    void aDamagedFileSaysSoAndCanBeSaved()
    {
        chat("open('a.xlsx', 'w').write('oops')", "Done");
        app->click("writtenFile");
        TRY_VERIFY_CONTAINS(app->text("fileNotice"), "damaged");
        app->click("saveFile");
        app->chooseFile(app->scratch.path("a.xlsx"));
        QCOMPARE(app->scratch.read("a.xlsx"), "oops");
    }

    void aPageOpensInTheBrowserOnAClick()
    {
        chat("open('a.html', 'w').write('<p>Hi')", "Done");
        QDesktopServices::setUrlHandler("file", this, "browse");
        const QScopeGuard restore([] { QDesktopServices::unsetUrlHandler("file"); });
        app->click("writtenFile");
        app->click("openInBrowser");
        QTRY_VERIFY(browsed.isLocalFile());
        QFile page(browsed.toLocalFile());
        QVERIFY(page.open(QIODevice::ReadOnly));
        QCOMPARE(page.readAll(), "<p>Hi");
    }

    void aHundredFilesMakeFewViewers()
    {
        chat("for i in range(100): open(f'{i}.svg', 'w').write('<svg width=\"9\" height=\"9\"/>')",
             "Done");
        QTRY_COMPARE(app->text("moreFiles"), "88 more");
        QCOMPARE(findAll<ui::FileViewer>(app->window.get()).size(), 4);
        app->click("moreFiles");
        QTRY_COMPARE(app->texts("writtenFile").size(), 100);
    }

    void aColumnThatFailedSaysSoBesideTheFiles()
    {
        compareModels();
        app->server.onPost = [working = app->server.onPost](const Exchange &exchange) {
            exchange.systemPrompt().isEmpty() ? exchange.respond(400, "{}") : working(exchange);
        };
        app->command("Run All Columns");
        QTRY_VERIFY_WITH_TIMEOUT(
            app->texts("columnLikeness").value(0).contains("No complete answer"), 30'000);
    }

    void compareLinesUpFilesAndSaysHowTheyDiffer()
    {
        compareModels();
        const auto columns = findAll<ui::ColumnFilesView>(app->window.get());
        QCOMPARE(columns.size(), 4);
        QCOMPARE(textsOf(columns[0], "missingFile").size(), 5);
        QStringList verdicts;
        for (const QWidget *frame : columns[3]->frames())
            verdicts += textsOf(frame, "fileVerdict");
        QCOMPARE(verdicts,
                 QStringList({"differs", "1 cell differs", "differs", "missing", "same"}));
        QTRY_COMPARE(colourOf(columns[1]), QColor(Qt::red));
        QTRY_COMPARE(colourOf(columns[3]), QColor(Qt::blue));
        const auto *table = find<QTableView>(columns[3]);
        QTRY_VERIFY(table->model());
        VERIFY_CONTAINS(table->model()->index(1, 1).data(Qt::ToolTipRole).toString(), "6600");
        const auto topOfAnswer = [](const ui::ColumnFilesView *view) {
            return view->frames().last()->mapToGlobal(QPoint()).y();
        };
        for (const ui::ColumnFilesView *view : columns)
            QTRY_COMPARE(topOfAnswer(view), topOfAnswer(columns[3]));

        find<QTabBar>(columns[3], "fileAspects")->setCurrentIndex(1);
        QTRY_VERIFY(colourOf(columns[3]).red() > 100 && colourOf(columns[3]).blue() > 100);

        app->click("markDifferences");
        app->find<QTabBar>("compareTabs")->setCurrentIndex(1);
        QTRY_COMPARE(app->texts("answerText").size(), 4);
        QCOMPARE(app->text("columnLikeness"),
                 "Files that differ: 4 of 5\n100% of words as in the reference");

        app->command("Export Comparison as HTML");
        app->chooseFile(app->scratch.path("c"));
        QTRY_VERIFY(app->scratch.has("c.html"));
        const QString page = app->scratch.read("c.html");
        VERIFY_CONTAINS(page, "src=\"data:image/svg+xml;base64,");
        VERIFY_CONTAINS(page, "<td>&lt;i&gt;Q3</td>");
        VERIFY_CONTAINS(page, "<td class=\"differs\"> <code class=\"note\">=SUM(B1:B1)");
        VERIFY_CONTAINS(page, "<del>A red</del><ins>A blue</ins>");
    }

    void blindColumnsShowTheirFilesOnceAllAreIn()
    {
        compareModels();
        app->click("blind");
        const Script answer = app->server.onPost;
        std::optional<Exchange> held;
        int finished = 0;
        app->server.onPost = [&](const Exchange &e) {
            finished += e.dialogue().size() > 1;
            if (!held && e.systemPrompt().isEmpty())
                held = e;
            else
                answer(e);
        };
        app->click("runAll");
        QTRY_COMPARE_WITH_TIMEOUT(finished, 2, 30'000);
        QTest::qWait(200);
        QVERIFY(!app->shows("compareTabs") && !app->shows("fileName"));
        held->answer("Done");
        QTRY_COMPARE(app->texts("fileName").count("chart.svg"), 2);
        QCOMPARE(app->texts("columnTitle"),
                 QStringList({"Answer A", "Answer B", "Answer C", "Answer D"}));
        for (const QWidget *view : findAll<ui::ColumnFilesView>(app->window.get()))
            QVERIFY(!textsOf(view->parentWidget(), {}).join(u' ').contains("small"));
    }
};

SW_SUITE(ViewersTest)
#include "viewers_test.moc"
