#include "core/library/library.h"
#include "core/services/services.h"
#include "tests/support/windowdriver.h"
#include "ui/widgets/theme.h"

#include <QListView>

using namespace sw;
using namespace sw::test;

class LibraryPaneTest final : public QObject
{
    Q_OBJECT

    std::optional<WindowDriver> app;

    void giveName(const QString &name)
    {
        app->retype("nameField", name);
        app->click("confirmName");
    }

private slots:
    void init() { app.emplace(); }
    void cleanup() { app.reset(); }

    void aBrokenSkillIsListedBesideTheOthersAndSearchNarrows()
    {
        app->scratch.writeSkill("torn", "Body", "tags: [a");
        app->scratch.writeSkill("whole", "Body", "version: 1.10\ntags: [domain:garden]");
        app->start();
        app->testItemModels();
        auto *list = app->find<QListView>("libraryList");
        VERIFY_CONTAINS(app->text("libraryList"),
                        "MY SKILLS | 2\ntorn | broken | Line 4: Invalid YAML: a bracket");
        QCOMPARE(app->text("libraryStatus"), "18 skills");

        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, QPoint(40, 10));
        QCOMPARE(app->text("libraryList"), "MY SKILLS | 2\nEXAMPLES | 16");
        app->retype("librarySearch", "GARDEN who");
        QCOMPARE(app->text("libraryList"), "MY SKILLS | 1\nwhole | 1.10 | About whole.");
        app->retype("librarySearch", "会议");
        QTest::keyClick(app->find("librarySearch"), Qt::Key_Return);
        QCOMPARE(app->fileInView(), "meeting-minutes/SKILL.md");
    }

    void aSkillIsCreatedDuplicatedRenamedAndTrashed()
    {
        app->start();
        app->testItemModels();
        app->press(QKeySequence::New);
        giveName("Bad Name");
        VERIFY_CONTAINS(app->text("nameNotice"), "lower-case");
        giveName("summary");
        VERIFY_CONTAINS(app->text("nameNotice"), "already has");
        giveName("周报");
        VERIFY_CONTAINS(app->text("source"), "name: 周报");

        app->scratch.write("home/skills/周报/references/style.md", "Short");
        app->command("Skill: Duplicate");
        giveName("copy");
        QCOMPARE(app->scratch.read("home/skills/copy/references/style.md"), "Short");

        app->editSource("Read the user's message", "Unsaved");
        app->press(Qt::Key_F2);
        giveName("renamed");
        QVERIFY(!app->scratch.has("home/skills/copy"));
        VERIFY_CONTAINS(app->scratch.read("home/skills/renamed/SKILL.md"), "name: renamed");
        QVERIFY(!app->scratch.read("home/skills/renamed/SKILL.md").contains("Unsaved"));
        VERIFY_CONTAINS(app->text("source"), "name: renamed");
        VERIFY_CONTAINS(app->text("source"), "Unsaved");
        QTRY_COMPARE(app->texts("chatSkill"), QStringList("renamed · draft"));

        app->command("Move to Trash");
        app->click("confirm");
        QVERIFY(app->scratch.has("data/Trash/files/renamed/references/style.md"));
        QVERIFY(!app->text("libraryList").contains("renamed"));
        QTRY_COMPARE(app->texts("chatSkill"), QStringList());
        QVERIFY(app->shows("newSkillButton"));
        QVERIFY(app->window->close());
    }

    void anAddedFolderReturnsUntilItIsRemoved()
    {
        app->scratch.write("team/x/SKILL.md", skillText("x", "From the team").toUtf8());
        app->start();
        app->testItemModels();
        app->command("Add Folder");
        app->chooseFile(app->scratch.path("team"));
        TRY_VERIFY_CONTAINS(app->text("preview"), "From the team");

        app->start();
        app->testItemModels();
        QCOMPARE(app->fileInView(), "x/SKILL.md");
        app->command("Remove Folder");
        app->pick("team");
        QTRY_VERIFY(!app->text("libraryList").contains("TEAM"));
        QVERIFY(app->scratch.has("team/x/SKILL.md"));
    }

    void aSingleFileIsOpenedAndItsNeighboursAreLeftAlone()
    {
        const QString path =
            app->scratch.write("Downloads/SKILL.md", skillText("stray", "Body").toUtf8());
        app->scratch.write("Downloads/tax.pdf", "x");
        app->start();
        app->testItemModels();
        app->press(QKeySequence::Open);
        app->chooseFile(path);
        TRY_VERIFY_CONTAINS(app->text("libraryList"), "stray");
        QTRY_COMPARE(app->texts("chatSkill"), QStringList("stray"));
        QVERIFY(!app->shows("addOpenSkill"));

        app->command("Move to Trash");
        app->click("confirm");
        QCOMPARE(QDir(app->scratch.path("Downloads")).entryList(QDir::Files),
                 QStringList("tax.pdf"));
    }

    void theLayoutAndThemeReturn()
    {
        app->start();
        app->testItemModels();
        app->command("Dark Theme");
        QVERIFY(ui::colors().surface.lightness() < 64);
        QVERIFY(!app->window->isWindowModified());
        app->command("Show Chat");
        app->command("translator");
        ui::applyTheme(ui::Theme::Light);

        app->start();
        app->testItemModels();
        QVERIFY(ui::colors().surface.lightness() < 64);
        QCOMPARE(app->fileInView(), "translator/SKILL.md");
        QVERIFY(!app->shows("chatMessage"));
        app->press(QKeySequence("Ctrl+L"));
        QTRY_VERIFY(app->find("chatMessage")->hasFocus());
    }

    void aListedFileOnTheCommandLineAddsNoSource()
    {
        const QString own = app->scratch.writeSkill("z", "Body");
        app->start();
        app->testItemModels();
        const QString bundled = app->services->library().catalog().locate("writing").value();
        const QString link = app->scratch.path("link");
        QVERIFY(QFile::link(QFileInfo(bundled).path(), link));
        app->start({own, link + "/SKILL.md"});
        app->testItemModels();
        QCOMPARE(app->fileInView(), "writing/SKILL.md");
        QCOMPARE(app->services->library().sources().size(), 2);
        QVERIFY(!app->window->findChild<QAction *>("trashSkill")->isEnabled());
    }

    void theKeyboardReachesEveryPane()
    {
        app->start();
        app->testItemModels();
        app->press(QKeySequence("Ctrl+1"));
        for (const char *name :
             {"previewTabs", "chatMessage", "libraryList", "fileTree", "source"}) {
            app->press(Qt::Key_F6);
            QCOMPARE(app->window->focusWidget()->objectName(), name);
        }
        app->press(QKeySequence("Ctrl+2"));
        app->press(Qt::Key_F6);
        app->press(QKeySequence("Ctrl+L"));
        QCOMPARE(app->window->focusWidget()->objectName(), "compareMessage");
    }
};

SW_SUITE(LibraryPaneTest)
#include "librarypane_test.moc"
