#include "core/library/library.h"
#include "core/services/services.h"
#include "tests/support/windowdriver.h"
#include "ui/widgets/theme.h"

#include <QAbstractSpinBox>
#include <QCheckBox>
#include <QComboBox>
#include <QListView>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTextBlock>

using namespace sw;
using namespace sw::test;

class EditPageTest final : public QObject
{
    Q_OBJECT

    std::optional<WindowDriver> app;

    void answerCloseQuestion(QMessageBox::StandardButton answer)
    {
        QVERIFY(!app->window->close());
        click(app->find<QMessageBox>()->button(answer));
    }

private slots:
    void init() { app.emplace(); }
    void cleanup() { app.reset(); }

    void typingUpdatesThePreviewAndSavingKeepsEveryOtherByte()
    {
        const QByteArray text = "\uFEFF---\r\nname: a\r\ndescription: D\r\n---\r\n# "
                                "Title\r\nNo\u00A0break\u2028old\r\n";
        app->scratch.write("home/skills/a/SKILL.md", text);
        app->start();
        TRY_VERIFY_CONTAINS(app->text("preview"), "Title\nNo break");
        VERIFY_CONTAINS(app->text("pageStatus"), "UTF-8 BOM · CRLF");
        QVERIFY(!app->find("saveButton")->isEnabled());

        app->editSource("old", "**新** text");
        TRY_VERIFY_CONTAINS(app->text("preview"), "新 text");
        VERIFY_CONTAINS(app->text("libraryList"), "• a");
        QCOMPARE(app->scratch.read("home/skills/a/SKILL.md"), text);

        app->press(QKeySequence::Save);
        QCOMPARE(app->scratch.read("home/skills/a/SKILL.md"),
                 QByteArray(text).replace("old", "**新** text"));
        QVERIFY(!app->window->isWindowModified());
    }

    void theSourceIsHighlightedAndIndents()
    {
        app->scratch.writeSkill("a", "{p} {q}", "parameters:\n  p: {}");
        app->start();
        auto *source = app->find<QPlainTextEdit>("source");
        const auto formats = [&](int line) {
            return source->document()->findBlockByNumber(line - 1).layout()->formats();
        };
        QTRY_COMPARE(formats(2).value(0).format.foreground().color(), ui::colors().key);
        QCOMPARE(formats(8).size(), 1);
        QCOMPARE(formats(8).first().length, 3);

        app->editSource("p: {}", "p: {}");
        QTest::keyClick(source, Qt::Key_Return, Qt::ShiftModifier);
        type(source, "q: {}");
        QTRY_COMPARE(formats(9).size(), 2);
        app->find("value:q");
        QTest::keyClick(source, Qt::Key_Backtab);
        VERIFY_CONTAINS(app->text("source"), "  p: {}\nq: {}\n");
        app->command("Edit: Undo");
        VERIFY_CONTAINS(app->text("source"), "  p: {}\n  q: {}\n");
    }

    void theFormHasAFittingFieldForEachType()
    {
        app->scratch.writeSkill("a", "{text}|{level}|{count}|{on}|{kinds}|{words}|{map}",
                                R"(parameters:
  text: {required: true}
  level: {enum: [low, high], default: low}
  count: {type: integer, maximum: 3, default: 2}
  on: {type: boolean, default: false}
  kinds: {type: array, items: {enum: [x, y]}}
  words: {type: array, default: [one]}
  map: {type: object})");
        app->start();
        QTRY_COMPARE(app->text("preview"),
                     "{text}|low|2|false|(not specified)|one|(not specified)");
        QCOMPARE(app->text("problem:text"), "A value is required.");

        app->retype("value:text", "<b>");
        QTest::keyClick(find<QComboBox>(app->find("value:level")), Qt::Key_Down);
        QTest::keyClick(find<QAbstractSpinBox>(app->find("value:count")), Qt::Key_Up);
        QTest::keyClick(find<QAbstractSpinBox>(app->find("value:count")), Qt::Key_Up);
        click(find<QCheckBox>(app->find("value:on")));
        click(findAll<QAbstractButton>(app->find("value:kinds")).last());
        type(app->find("value:words"), "二，three");
        app->retype("value:map", R"({"k": 1})");
        QTRY_COMPARE(app->text("preview"), R"(<b>|high|3|true|y|one, 二, three|{"k":1})");
        QVERIFY(!app->shows("problem:text"));

        app->retype("value:count", "9");
        app->retype("value:map", "{");
        QCOMPARE(app->text("problem:count"), "It must be at most 3.");
        VERIFY_CONTAINS(app->text("problem:map"), "not valid JSON");
        app->command("What the Model Sees");
        TRY_VERIFY_CONTAINS(app->text("promptNotice"), "Parameter “count” of “a”");
    }

    void aProblemShowsItsLineAndLeadsThere()
    {
        app->scratch.writeSkill("a", "Body", "license: MIT");
        app->start();
        app->editSource("MIT", "\"MIT");
        TRY_VERIFY_CONTAINS(app->text("problems"),
                            "Line 4: Invalid YAML: a quotation mark is never closed.");

        auto *source = app->find<QPlainTextEdit>("source");
        source->moveCursor(QTextCursor::End);
        click(app->find<QListView>("problems")->viewport());
        QCOMPARE(source->textCursor().blockNumber(), 3);
    }

    void aFileThatIsNotUnicodeCannotBeWrittenOver()
    {
        app->scratch.write("home/skills/old/SKILL.md", "caf\xE9 x");
        app->start();
        app->openSkill("old/SKILL.md");
        VERIFY_CONTAINS(app->text("standingNotice"), "not valid Unicode");
        type(app->find("source"), "x");
        app->press(QKeySequence::Save);
        QCOMPARE(app->scratch.read("home/skills/old/SKILL.md"), "caf\xE9 x");
    }

    void savingABundledSkillMakesTheUsersCopy()
    {
        app->start();
        app->openSkill("summary/SKILL.md");
        const QString bundled = app->services->library().catalog().locate("summary").value();
        const QByteArray original = app->scratch.read(bundled);
        app->editSource("# Summary", "# Mine");
        VERIFY_CONTAINS(app->text("standingNotice"), "your own copy");
        app->click("saveButton");

        QCOMPARE(app->scratch.read("home/skills/summary/SKILL.md"),
                 QByteArray(original).replace("# Summary", "# Mine"));
        QCOMPARE(app->scratch.read(bundled), original);
        VERIFY_CONTAINS(app->text("libraryList"), "MY SKILLS | 1\nsummary");
        QCOMPARE(app->texts("chatSkill"), QStringList("summary"));
        QCOMPARE(app->find<QListView>("libraryList")->currentIndex().row(), 1);
    }

    void anotherProgramsChangeIsNotSilentlyLost()
    {
        app->scratch.writeSkill("a", "First");
        app->start();
        app->scratch.writeSkill("a", "Second");
        app->press(Qt::Key_F5);
        TRY_VERIFY_CONTAINS(app->text("preview"), "Second");

        app->editSource("Second", "Mine");
        app->scratch.writeSkill("a", "Theirs");
        app->click("saveButton");
        VERIFY_CONTAINS(app->text("saveNotice"), "Another program changed this file");
        VERIFY_CONTAINS(app->scratch.read("home/skills/a/SKILL.md"), "Theirs");

        app->clickCaption("Load theirs");
        VERIFY_CONTAINS(app->text("source"), "Theirs");
        QTest::keyClick(app->find("source"), Qt::Key_Z, Qt::ControlModifier);
        VERIFY_CONTAINS(app->text("source"), "Mine");

        app->scratch.writeSkill("a", "Theirs again");
        app->click("saveButton");
        app->clickCaption("Overwrite");
        VERIFY_CONTAINS(app->scratch.read("home/skills/a/SKILL.md"), "Mine");
    }

    void closingAsksAboutEveryDraft()
    {
        app->scratch.writeSkill("a", "Old");
        app->scratch.writeSkill("b", "Old");
        app->start();
        app->editSource("Old", "New A");
        app->openSkill("b/SKILL.md");
        app->editSource("Old", "New B");
        app->openSkill("a/SKILL.md");
        VERIFY_CONTAINS(app->text("source"), "New A");

        answerCloseQuestion(QMessageBox::Cancel);
        QVERIFY(app->window->isVisible());
        answerCloseQuestion(QMessageBox::Save);
        QTRY_VERIFY(!app->window->isVisible());
        VERIFY_CONTAINS(app->scratch.read("home/skills/a/SKILL.md"), "New A");
        VERIFY_CONTAINS(app->scratch.read("home/skills/b/SKILL.md"), "New B");

        app->start();
        app->editSource("New A", "Unwanted");
        answerCloseQuestion(QMessageBox::Discard);
        QTRY_VERIFY(!app->window->isVisible());
        VERIFY_CONTAINS(app->scratch.read("home/skills/a/SKILL.md"), "New A");
    }

    void aFailedSaveKeepsTheWindowAndTheDraft()
    {
        app->scratch.writeSkill("a", "Old");
        app->start();
        app->editSource("Old", "Precious");
        QVERIFY(
            QFile::setPermissions(app->scratch.path("home/skills/a/SKILL.md"), QFile::ReadOwner));
        answerCloseQuestion(QMessageBox::Save);
        TRY_VERIFY_CONTAINS(app->text("saveNotice"), "is read-only");
        QVERIFY(app->window->isVisible());

        app->clickCaption("Save as a copy…");
        app->click("confirmName");
        VERIFY_CONTAINS(app->scratch.read("home/skills/a-copy/SKILL.md"), "Precious");
    }
};

SW_SUITE(EditPageTest)
#include "editpage_test.moc"
