#include "core/sandbox/scripts.h"
#include "core/services/services.h"
#include "tests/support/scriptrig.h"
#include "tests/support/variable.h"
#include "tests/support/windowdriver.h"
#include "ui/library/librarymodel.h"
#include "ui/widgets/textedit.h"

#include <QCheckBox>
#include <QFileSystemModel>
#include <QListView>
#include <QTreeView>

using namespace sw;
using namespace sw::test;

/// Scripts in the window.
class ScriptingTest final : public QObject
{
    Q_OBJECT

    std::optional<WindowDriver> app;

    void openScript(const QString &name)
    {
        app->start();
        app->openSkill("tool/SKILL.md");
        app->command("View: Files");
        auto *tree = app->find<QTreeView>("fileTree");
        const auto area = [&] {
            return tree->visualRect(
                static_cast<QFileSystemModel *>(tree->model())
                    ->index(app->scratch.path("home/skills/tool/scripts/" + name)));
        };
        QTRY_VERIFY(!area().isEmpty());
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, area().center());
    }

private slots:
    void init()
    {
        app.emplace();
        app->addProvider();
    }

    void cleanup() { app.reset(); }

    void theRunButtonSavesRunsAndOffersTheFiles()
    {
        writeScript(app->scratch, "a.sh", "echo \"<b>$1</b>\"; cat >\"$2\"");
        openScript("a.sh");
        type(app->find("source"), "echo first; ");
        QTRY_COMPARE(app->text("runScriptButton"), "Save and run");
        app->retype("scriptArguments", "'a b' 结果.txt");
        app->retype("scriptInput", "given");
        app->click("runScriptButton");
        TRY_VERIFY_CONTAINS(app->text("scriptNotice"), "Done in");
        QCOMPARE(app->text("scriptOutput"), "first\n<b>a b</b>\n");
        app->clickCaption("结果.txt");
        QTRY_COMPARE(app->text("fileSource"), "given");
        app->click("saveFile");
        app->chooseFile(app->scratch.path("saved.txt"));
        QCOMPARE(app->scratch.read("saved.txt"), "given");

        const QModelIndex row = app->find<QListView>("libraryList")->currentIndex();
        VERIFY_CONTAINS(row.data(Qt::ToolTipRole).toString(), "1 script run · 100% ok");
    }

    void standardErrorDiffersByMoreThanColour()
    {
        writeScript(app->scratch, "a.sh", "echo out; echo err >&2");
        openScript("a.sh");
        app->press(Qt::Key_F9);
        TRY_VERIFY_CONTAINS(app->text("scriptNotice"), "Done in");
        const QTextDocument *output = app->find<ui::TextEdit>("scriptOutput")->document();
        QVERIFY(output->find("err").charFormat().fontItalic());
        QVERIFY(!output->find("out").charFormat().fontItalic());
    }

    void outputStreamsUntilItIsStopped()
    {
        writeScript(app->scratch, "a.py", "import time\nprint('begun')\ntime.sleep(100)");
        openScript("a.py");
        app->press(Qt::Key_F9);
        QTRY_COMPARE(app->text("scriptOutput"), "begun\n");
        app->click("stopScriptButton");
        QCOMPARE(app->text("scriptNotice"), "Stopped.");
    }

    void aModelsFirstUseShowsTheCodeAndAsks()
    {
        const Variable token("TOKEN", "abc");
        const QByteArray code = "echo \"[$TOKEN]\"; echo x >out.txt";
        writeScript(app->scratch, "a.sh", code, "permissions: {env: [TOKEN]}");
        app->start();
        app->server.play({running("a.sh", {"<i>"}), answering("No")});
        app->send("Go");
        QCOMPARE(textOf(app->find("consentCode")), code);
        QCOMPARE(app->text("consentArguments"), "<i>");
        app->click("declineScript");
        VERIFY_CONTAINS(app->request(2).dialogue().last(), "did not allow");
        app->find("send");

        app->server.play({running("a.sh"), answering("Yes")});
        app->send("Go");
        QVERIFY(!app->find<QCheckBox>("grantVariable")->isChecked());
        app->click("grantVariable");
        app->click("allowScript");
        VERIFY_CONTAINS(app->request(4).dialogue().last(), "[abc]");
        QCOMPARE(textOf(app->find("writtenFile")), "out.txt");
        app->find("send");

        app->start();
        QCOMPARE(textOf(app->find("writtenFile")), "out.txt");
        app->server.play({running("a.sh"), answering("Again")});
        app->say("Go");
        VERIFY_CONTAINS(app->request(6).dialogue().last(), "[abc]");
        app->command("Withdraw Consent");
        app->server.play({running("a.sh"), answering("Never")});
        app->send("Go");
        app->find("allowScript");
    }

    void withoutASandboxEachRunIsAskedFor()
    {
        writeScript(app->scratch, "a.sh", "echo bare");
        const Variable path("PATH", app->scratch.path());
        openScript("a.sh");
        for (int run = 0; run < 2; ++run) {
            app->click("runScriptButton");
            VERIFY_CONTAINS(textOf(app->find("sandboxWarning")), "bubblewrap is not installed");
            app->clickCaption("Run once without a sandbox");
            TRY_VERIFY_CONTAINS(app->text("scriptNotice"), "It ran without a sandbox.");
        }
    }

    void aMissingPackageIsInstalledOnAClick()
    {
        const LocalWheels wheels(app->scratch);
        writeScript(app->scratch, "a.py", "import swdemo; print(swdemo.VERSION)",
                    "requires: [swdemo<2]");
        openScript("a.py");
        app->clickCaption("Make its environment");
        QTRY_VERIFY_WITH_TIMEOUT(app->shows("environmentNotice"), 120'000);
        VERIFY_CONTAINS(app->text("environmentLog"), "Successfully installed swdemo-1.0");
        app->click("closeEnvironment");
        QTRY_VERIFY(!app->shows("standingNotice"));
        app->click("runScriptButton");
        QTRY_COMPARE(app->text("scriptOutput"), "1.0\n");
    }

    void aFailedImportIsInstalledOnAClick()
    {
        const LocalWheels wheels(app->scratch);
        writeScript(app->scratch, "a.py", "import swdemo; print(swdemo.VERSION)");
        const QByteArray skill = app->scratch.read("home/skills/tool/SKILL.md");
        openScript("a.py");
        app->click("runScriptButton");
        QTRY_VERIFY(app->shows("packageOffer"));
        app->clickCaption("Install swdemo");
        QTRY_VERIFY_WITH_TIMEOUT(app->shows("environmentNotice"), 120'000);
        app->click("closeEnvironment");
        VERIFY_CONTAINS(app->text("packageOffer"), "swdemo is installed");
        app->click("runScriptButton");
        QTRY_COMPARE(app->text("scriptOutput"), "2.0\n");
        QVERIFY(!app->shows("packageOffer"));
        QCOMPARE(app->scratch.read("home/skills/tool/SKILL.md"), skill);

        app->command("Forget Its Added Packages");
        QTRY_VERIFY(app->shows("runScriptButton"));
        app->click("runScriptButton");
        TRY_VERIFY_CONTAINS(app->text("packageOffer"), "cannot import swdemo");
    }

    void aTickedToolFolderReachesScripts()
    {
        const Variable pyenv("PYENV_ROOT", "");
        const Variable nvm("NVM_DIR", "");
        QFile::setPermissions(app->scratch.write(".local/bin/mine", "#!/bin/sh\necho found"),
                              QFile::ReadOwner | QFile::ExeOwner);
        writeScript(app->scratch, "a.sh", "mine");
        openScript("a.sh");
        app->command("Tool Folders");
        app->click("addToolFolder");
        app->chooseFile(app->scratch.path("home"));
        TRY_VERIFY_CONTAINS(app->text("toolFoldersNotice"), "own files");
        auto *folders = app->find<QListView>("toolFolders");
        QCOMPARE(folders->model()->rowCount(), 1);
        QTest::keyClick(folders, Qt::Key_Home);
        QTest::keyClick(folders, Qt::Key_Space);
        app->click("saveToolFolders");
        app->click("runScriptButton");
        QTRY_COMPARE(app->text("scriptOutput"), "found\n");
    }

    void anEvaluationAsksOnceAndStopsIfRefused()
    {
        writeScript(app->scratch, "a.sh", "echo ran");
        const QByteArray test =
            R"({"prompt": "Go", "checks": [{"type": "contains", "value": "ran"}]})";
        app->scratch.write("home/skills/tool/evals/evals.json", '[' + test + ',' + test + ']');
        app->server.onPost = [](const Exchange &request) {
            const QString last = request.dialogue().last();
            request.tools().isEmpty() || last.startsWith("tool") ? request.answer(last)
                                                                 : running("a.sh")(request);
        };
        app->start();
        app->command("Run the Test Cases");
        app->click("declineScript");
        TRY_VERIFY_CONTAINS(app->text("evalNotice"), "A script was not allowed");
        app->click("resumeEvaluation");
        app->click("allowScript");
        QTRY_COMPARE(app->text("pageStatus"), "16 graded");
    }

    void anUnsavedScriptRunsAndItsFailureIsNoSuccess()
    {
        writeScript(app->scratch, "a.sh", "echo saved");
        app->server.play({running("a.sh"), answering("Done")});
        openScript("a.sh");
        app->retype("source", "echo unsaved; exit 3");
        app->send("Go");
        app->find("allowScript");
        QElapsedTimer asked;
        asked.start();
        QTest::qWait(400);
        app->click("allowScript");
        VERIFY_CONTAINS(app->request(2).dialogue().last(), "unsaved");
        const auto health = [&] {
            return app->services->scripts().breaker().of(
                app->scratch.path("home/skills/tool/SKILL.md"));
        };
        QTRY_COMPARE(health().answers.calls, 1);
        QCOMPARE(health().answers.successes, 0);
        QVERIFY(health().answers.meanMs < asked.elapsed());
    }
};

SW_SUITE(ScriptingTest)
#include "scripting_test.moc"
