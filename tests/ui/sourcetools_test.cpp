#include "core/library/toolchain.h"
#include "tests/support/variable.h"
#include "tests/support/windowdriver.h"
#include "ui/edit/problemdelegate.h"

#include <QClipboard>
#include <QListView>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

using namespace sw;
using namespace sw::test;

class SourceToolsTest final : public QObject
{
    Q_OBJECT

    std::optional<WindowDriver> app;

    QPlainTextEdit *source() const { return app->find<QPlainTextEdit>("source"); }

    void clickFirstFix()
    {
        const auto *list = app->find<QListView>("problems");
        const QModelIndex first = list->model()->index(0, 0);
        const QRect link =
            list->findChild<ui::ProblemDelegate *>()->fixArea(list->visualRect(first), first);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, link.center());
    }

private slots:
    void init() { app.emplace(); }
    void cleanup() { app.reset(); }

    void findAndReplace()
    {
        app->scratch.writeSkill("a", "Cat c.t\u00A0cat 猫");
        app->start();
        app->press(QKeySequence("Ctrl+H"));
        app->retype("findQuery", "cat");
        QTRY_COMPARE(app->text("findCount"), "1 of 2");
        QTest::keyClick(app->find("findQuery"), Qt::Key_Return);
        QCOMPARE(app->text("findCount"), "2 of 2");
        app->retype("findReplacement", "\\1");
        app->click("replaceOne");
        VERIFY_CONTAINS(app->text("source"), "Cat c.t \\1 猫");
        source()->undo();

        app->click("findPattern");
        app->click("findMatchCase");
        app->retype("findQuery", "c(.)t (");
        TRY_VERIFY_CONTAINS(app->text("findCount"), "no regular expression");
        app->retype("findQuery", "c(.)t");
        app->click("replaceAll");
        app->press(QKeySequence::Save);
        VERIFY_CONTAINS(app->scratch.read("home/skills/a/SKILL.md"), "Cat .\u00A0a 猫");
        source()->undo();
        VERIFY_CONTAINS(app->text("source"), "Cat c.t cat 猫");

        QTest::keyClick(app->find("findQuery"), Qt::Key_Escape);
        QVERIFY(!app->shows("findQuery"));
    }

    void theOutlineMovesTheSourceAndThePreviewFollows()
    {
        QString body = "```\n# Not a heading\n```\n";
        for (int i = 0; i < 80; ++i)
            body += u"## Part %1\n\n| a |\n|-|\n| b |\n\n"_s.arg(i);
        app->scratch.writeSkill("a", body);
        app->start();
        TRY_VERIFY_CONTAINS(app->text("preview"), "Part 79");
        app->press(QKeySequence("Ctrl+G"));
        QVERIFY(!app->text("pickerList").contains("Not a heading"));
        app->pick("Part 40");
        QCOMPARE(source()->textCursor().block().text(), "## Part 40");

        source()->verticalScrollBar()->setValue(source()->textCursor().block().firstLineNumber());
        const auto *preview = app->find<QTextBrowser>("preview");
        QTRY_COMPARE(preview->cursorForPosition({30, 8}).block().text(), "Part 40");
        QTest::keyClick(source(), Qt::Key_Home, Qt::ControlModifier);
        QTRY_COMPARE(preview->verticalScrollBar()->value(), 0);
    }

    void keysAndPlaceholdersAreCompleted()
    {
        app->scratch.writeSkill("a", "END", "parameters:\n  语气: string\nHERE: x");
        app->start();
        app->editSource("HERE: x", "lic");
        QCOMPARE(app->text("completions"), "license: ");
        QTest::keyClick(source(), Qt::Key_Return);
        type(source(), "MIT");
        app->editSource("END", "LAST");
        TRY_VERIFY_CONTAINS(app->text("preview"), "LAST"); // The parameters are read by then.

        app->editSource("LAST", "{");
        QTest::keyClick(source(), Qt::Key_Return); // JSON is not interrupted.
        type(source(), "{语");
        QTest::keyClick(source(), Qt::Key_Tab);
        QCOMPARE(app->text("source"),
                 skillText("a", "{\n{语气}", "parameters:\n  语气: string\nlicense: MIT"));
        VERIFY_CONTAINS(app->text("pageStatus"), "tokens");
    }

    void aFixTakesOneClickAndOneUndo()
    {
        const QString text = "---\nname: a\ndescription: Use for #news\n---\nBody";
        app->scratch.write("home/skills/a/SKILL.md", text.toUtf8());
        app->start();
        TRY_VERIFY_CONTAINS(app->text("problems"), "clients see only “Use for”");
        clickFirstFix();
        VERIFY_CONTAINS(app->text("source"), "description: \"Use for #news\"");
        QTRY_VERIFY(!app->shows("problems"));
        app->press(QKeySequence::Undo);
        QCOMPARE(app->text("source"), text);

        app->find("problems");
        app->press(Qt::Key_F8);
        app->press(QKeySequence("Alt+Return"));
        VERIFY_CONTAINS(app->text("source"), "\"Use for #news\"");
    }

    void aClientsChipShowsWhatItDoes()
    {
        app->scratch.write("home/skills/a/SKILL.md",
                           "\uFEFF" + skillText("a", "Run !`date`").toUtf8());
        app->start();
        QTRY_COMPARE(app->text("client:claude-code"), "! Claude Code");
        app->click("client:claude-code");
        VERIFY_CONTAINS(app->text("problems"), "runs !`date`");

        QCOMPARE(app->text("client:spec"), "✕ Spec");
        app->click("client:spec");
        clickFirstFix();
        QTRY_COMPARE(app->text("client:spec"), "✓ Spec");
        QVERIFY(app->shows("allWell"));
        app->click("saveButton");
        QVERIFY(app->scratch.read("home/skills/a/SKILL.md").startsWith("---"));
        app->click("moreClients");
        QCOMPARE(app->text("client:pi"), "✓ pi");
    }

    void whatIsMissingComesWithItsCommand()
    {
        const QString path =
            app->scratch.writeSkill("a", "Body", "requires: {bins: [no-such-tool]}");
        app->start({path});
        VERIFY_CONTAINS(app->text("libraryList"), "a | needs no-such");
        app->clickCaption("Copy command");
        QCOMPARE(QGuiApplication::clipboard()->text(), "sudo apt install no-such-tool");

        QFile::setPermissions(app->scratch.write("bin/no-such-tool", "#!/bin/sh"),
                              QFile::ReadOwner | QFile::ExeOwner);
        QVERIFY(storeToolFolders(app->scratch.home(), {app->scratch.path("bin")}));
        app->clickCaption("Check again");
        QTRY_VERIFY(!app->shows("standingNotice"));
    }

    void clientsFoldersAreOfferedOnce()
    {
        app->scratch.write(".claude/skills/mine/SKILL.md", skillText("mine", "Body").toUtf8());
        app->start();
        VERIFY_CONTAINS(app->text("clientOffer"), "Claude Code");
        app->clickCaption("No thanks");
        app->scratch.write(".codex/skills/other/SKILL.md", skillText("other", "Body").toUtf8());
        app->start();
        QVERIFY(!app->text("clientOffer").contains("Claude Code"));
        app->clickCaption("Add them");
        TRY_VERIFY_CONTAINS(app->text("libraryList"), "CODEX | 1\nother");

        app->command("Add a Client's Folder");
        app->pick("Claude");
        TRY_VERIFY_CONTAINS(app->text("libraryList"), "CLAUDE CODE | 1\nmine");
    }

    void ourOwnDeliveriesAreNotOffered()
    {
        app->start();
        app->command("Deliver to a Client");
        app->clickCaption("Deliver");
        TRY_VERIFY_CONTAINS(app->text("deliveries"), "up to date");
        app->start();
        QVERIFY(!app->shows("clientOffer"));
    }

    void noTwoCommandsShareAShortcut()
    {
        app->start();
        QSet<QKeySequence> taken;
        for (const QAction *title : app->window->menuBar()->actions()) {
            for (const QAction *action : QMenu::menuInAction(title)->actions()) {
                QVERIFY2(action->shortcut().isEmpty() || !taken.contains(action->shortcut()),
                         qPrintable(action->text()));
                taken.insert(action->shortcut());
            }
        }
    }
};

SW_SUITE(SourceToolsTest)
#include "sourcetools_test.moc"
