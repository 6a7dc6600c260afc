#include "core/store/draftjournal.h"
#include "tests/support/fulldisk.h"
#include "tests/support/windowdriver.h"

#include <QFileSystemModel>
#include <QMessageBox>
#include <QPushButton>
#include <QTreeView>

using namespace sw;
using namespace sw::test;

/// A skill's files: their tree, other programs, and crashes.
class FilesTest final : public QObject
{
    Q_OBJECT

    std::optional<WindowDriver> app;
    const QString skillFile = "home/skills/a/SKILL.md";

    void choose(const QString &file)
    {
        auto *tree = app->find<QTreeView>("fileTree");
        const auto *model = qobject_cast<QFileSystemModel *>(tree->model());
        const auto area = [&] {
            return tree->visualRect(model->index(app->scratch.path("home/skills/a/" + file)));
        };
        QTRY_VERIFY(!area().isEmpty());
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, area().center());
    }

    /// Ends the window as a crash would, once `text` is in its journal.
    void crashAfterRecording(const QByteArray &text)
    {
        QTRY_VERIFY(app->scratch.anyFileHolds(text));
        app->window.reset();
    }

private slots:
    void init()
    {
        app.emplace();
        app->scratch.writeSkill("a", "One\n\nTwo");
    }

    void cleanup() { app.reset(); }

    void aReferenceIsMadeEditedLinkedAndRenamed()
    {
        app->start();
        app->click("addToSkill");
        app->chooseFromMenu("New File");
        app->retype("nameField", "../outside.md");
        app->click("confirmName");
        VERIFY_CONTAINS(app->text("nameNotice"), "does not lead into");
        app->retype("nameField", "references/风格 guide.md");
        app->click("confirmName");
        type(app->find("source"), "Be brief.");
        app->click("fileMenu");
        app->chooseFromMenu("Link from");
        app->press(QKeySequence::Save);
        QCOMPARE(app->scratch.read("home/skills/a/references/风格 guide.md"), "Be brief.");
        VERIFY_CONTAINS(app->scratch.read(skillFile),
                        "Two\n\n[风格 guide.md](references/风格%20guide.md)\n");

        choose("references/风格 guide.md");
        app->click("fileMenu");
        app->chooseFromMenu("Rename");
        app->retype("nameField", "references/style.md");
        app->click("confirmName");
        QCOMPARE(app->text("source"), "Be brief.");
        VERIFY_CONTAINS(app->scratch.read(skillFile), "(references/style.md)");

        app->click("fileMenu");
        app->chooseFromMenu("Trash");
        app->clickCaption("Move to Trash");
        QVERIFY(!app->scratch.has("home/skills/a/references/style.md"));
        QVERIFY(app->scratch.has("data/Trash/files/style.md"));
    }

    void keysActOnTheChosenFileAndNotOnTheSkill()
    {
        app->start();
        app->click("addToSkill");
        app->chooseFromMenu("New File");
        app->retype("nameField", "one.md");
        app->click("confirmName");

        app->find("fileTree")->setFocus();
        app->press(Qt::Key_F2);
        app->retype("nameField", "two.md");
        app->click("confirmName");
        QVERIFY(app->scratch.has("home/skills/a/two.md"));

        app->find("fileTree")->setFocus();
        app->press(QKeySequence::Delete);
        app->clickCaption("Move to Trash");
        QVERIFY(app->scratch.has("data/Trash/files/two.md"));
    }

    void picturesAreShownAndLinksOutAreNot()
    {
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(Qt::red);
        QVERIFY(image.save(app->scratch.path("logo.png")));
        QVERIFY(QFile::link(app->scratch.write("private.txt", "secret"),
                            app->scratch.path("home/skills/a/notes.txt")));
        app->start();
        app->command("Add a File");
        app->chooseFile(app->scratch.path("logo.png"));
        app->find("filePicture");
        QVERIFY(app->scratch.has("home/skills/a/assets/logo.png"));
        choose("notes.txt");
        VERIFY_CONTAINS(app->text("fileMessage"), "does not lead into");
    }

    void aCleanBufferFollowsTheDisk()
    {
        app->start();
        app->scratch.writeSkill("a", "Changed");
        TRY_VERIFY_CONTAINS(app->text("preview"), "Changed");
        QVERIFY(!app->find("saveButton")->isEnabled());

        QVERIFY(QDir(app->scratch.path("home/skills/a")).removeRecursively());
        TRY_VERIFY_CONTAINS(app->text("saveNotice"), "moved or deleted");
        app->clickCaption("Save it again");
        VERIFY_CONTAINS(app->scratch.read(skillFile), "Changed");
        TRY_VERIFY_CONTAINS(app->text("libraryList"), "About a.");
    }

    void anEditedBufferShowsBothAndLosesNeither()
    {
        app->start();
        app->editSource("One", "Mine");
        app->scratch.writeSkill("a", "One\n\nTheirs");
        TRY_VERIFY_CONTAINS(app->text("rival"), "One\n\nTheirs");
        VERIFY_CONTAINS(app->text("source"), "Mine\n\nTwo");

        app->clickCaption("Overwrite");
        QVERIFY(!app->shows("rival"));
        VERIFY_CONTAINS(app->scratch.read(skillFile), "Mine\n\nTwo");
        app->press(QKeySequence::Undo);
        VERIFY_CONTAINS(app->text("source"), "One\n\nTheirs");
    }

    void aFileThatBecameUnreadableIsNotWrittenOver()
    {
        app->start();
        app->editSource("One", "Mine");
        app->scratch.write(skillFile, "caf\xE9");
        app->click("saveButton");
        VERIFY_CONTAINS(app->text("saveNotice"), "not valid Unicode");
        QCOMPARE(textsOf(app->find("saveNotice"), "remedy"), QStringList("Save as a copy…"));
        QCOMPARE(app->scratch.read(skillFile), "caf\xE9");
    }

    void aFullDiskKeepsFileAndDraft()
    {
        app->start();
        app->editSource("One", "Mine");
        {
            const FullDisk full;
            app->click("saveButton");
        }
        VERIFY_CONTAINS(app->text("saveNotice"), "Not saved.");
        VERIFY_CONTAINS(app->scratch.read(skillFile), "One\n\nTwo");
        app->click("saveButton");
        VERIFY_CONTAINS(app->scratch.read(skillFile), "Mine\n\nTwo");
    }

    void draftsReturnAfterACrashAndOnlyThen()
    {
        app->scratch.write("home/skills/a/notes.txt", "");
        app->start();
        app->editSource("One", "草稿");
        choose("notes.txt");
        type(app->find("source"), "Unsaved note");
        crashAfterRecording("Unsaved note");

        app->scratch.writeSkill("a", "Written meanwhile");
        app->start();
        VERIFY_CONTAINS(app->text("recoveryNotice"), "a/SKILL.md, a/notes.txt");
        QCOMPARE(app->text("source"), "Unsaved note");
        choose("SKILL.md");
        VERIFY_CONTAINS(app->text("source"), "草稿");
        VERIFY_CONTAINS(app->text("rival"), "Written meanwhile");

        QVERIFY(!app->window->close());
        click(app->find<QMessageBox>()->button(QMessageBox::Discard));
        app->start();
        QVERIFY(!app->shows("recoveryNotice"));
        QVERIFY(!app->scratch.anyFileHolds("Unsaved note"));
    }

    void aRunningWindowKeepsItsDrafts()
    {
        app->start();
        app->editSource("One", "Still typing");
        QTRY_VERIFY(app->scratch.anyFileHolds("Still typing"));
        QVERIFY(DraftJournal(app->scratch.home().draftsFolder()).adoptOrphans().isEmpty());
    }

    void aDraftIsTheWholeFolderInChatCompareAndEvaluate()
    {
        app->scratch.write("home/skills/a/references/r.md", "saved");
        app->scratch.write(
            "home/skills/a/evals/evals.json",
            R"([{"prompt": "Go", "checks": [{"type": "equals", "value": "unsaved"}]}])");
        app->server.onPost = [](const Exchange &e) {
            if (e.dialogue().last().startsWith("tool: "))
                return e.answer(e.dialogue().last().sliced(6));
            e.tools().isEmpty()
                ? e.answer("bare")
                : e.callTool("read_skill_file", R"({"skill": "a", "path": "references/r.md"})");
        };
        app->addProvider();
        app->start();
        app->openSkill("a/SKILL.md");
        choose("references/r.md");
        app->retype("source", "unsaved");

        app->say("Go");
        QTRY_COMPARE(app->text("answerText"), "unsaved");
        app->click("compareButton");
        app->click("runAll");
        QTRY_COMPARE(app->texts("answerText"), QStringList({"bare", "saved", "unsaved"}));
        app->command("Run the Test Cases");
        QTRY_COMPARE(app->text("verdict"), "Better by 100 points");
        QCOMPARE(app->scratch.read("home/skills/a/references/r.md"), "saved");
    }
};

SW_SUITE(FilesTest)
#include "files_test.moc"
