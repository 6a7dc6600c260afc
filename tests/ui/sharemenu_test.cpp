#include "tests/support/check.h"
#include "tests/support/gitrepository.h"
#include "tests/support/windowdriver.h"

#include <QComboBox>
#include <QDialog>
#include <QMimeData>
#include <QTextEdit>
#include <QWindow>

using namespace sw;
using namespace sw::test;

class ShareMenuTest final : public QObject
{
    Q_OBJECT

    std::optional<WindowDriver> app;

    void clickWhenEnabled(const QString &name)
    {
        QTRY_VERIFY(app->find(name)->isEnabled());
        app->click(name);
    }

private slots:
    void init() { app.emplace(); }
    void cleanup() { app.reset(); }

    void aPackedSkillIsDroppedInspectedInstalledAndUndone()
    {
        app->start();
        app->openSkill("weather/SKILL.md");
        app->command("Pack as a .skill");
        app->chooseFile(app->scratch.path("w.skill"));
        TRY_VERIFY_CONTAINS(app->text("shareNotice"), "Packed into");
        app->openSkill("summary/SKILL.md");

        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(app->scratch.path("w.skill"))});
        const QPoint overSource = app->find("source")->mapTo(app->window.get(), QPoint(40, 40));
        QDropEvent drop(overSource, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(app->window->windowHandle(), &drop);
        VERIFY_CONTAINS(textOf(app->find("installSummary")),
                        "Scripts\n  scripts/forecast.py\n\nAsks for\n  the network");
        QVERIFY(!app->scratch.has("home/skills/weather"));
        clickWhenEnabled("installSkill");
        QTRY_COMPARE(app->fileInView(), "weather/SKILL.md");
        QVERIFY(app->scratch.has("home/skills/weather/scripts/forecast.py"));

        app->command("Undo the Skill's Last Install");
        app->click("confirm");
        QTRY_VERIFY(!app->scratch.has("home/skills/weather"));
    }

    void aNewSkillDoesNotInheritTheInstallOfADeletedOne()
    {
        app->scratch.write("theirs/pears/SKILL.md", skillText("pears", "Theirs").toUtf8());
        app->start();
        app->command("Install from a Folder");
        app->chooseFile(app->scratch.path("theirs/pears"));
        clickWhenEnabled("installSkill");
        QTRY_COMPARE(app->fileInView(), "pears/SKILL.md");
        app->command("Skill: Move to Trash");
        app->click("confirm");

        app->command("New Skill");
        app->retype("nameField", "pears");
        app->click("confirmName");
        app->command("Undo the Skill's Last Install");
        QCOMPARE(app->text("shareNotice"), "“pears” has no install or update to undo.");
    }

    void aCatalogIsSearchedAndItsSkillUpdatedOnSchedule()
    {
        const GitRepository repository(app->scratch);
        repository.commitSkill("apples", "A");
        const QString commit = repository.commitSkill("pears", "First\n\nSecond");
        app->start();
        app->command("Browse a Catalog");
        app->pick("Add a catalog");
        app->retype("nameField", repository.url());
        app->click("confirmName");
        app->retype("catalogSearch", "pear");
        QTRY_COMPARE(app->text("installTitle"), "pears");
        VERIFY_CONTAINS(app->text("installOrigin"), commit.left(12));
        clickWhenEnabled("installSkill");
        TRY_VERIFY_CONTAINS(app->text("installNotice"), "It is installed");
        app->click("closeInstall");
        app->command("Check for Updates");
        TRY_VERIFY_CONTAINS(app->text("updateList"), "up to date");
        app->find<QComboBox>("updateSchedule")->setCurrentIndex(1);
        app->click("closeUpdates");

        app->scratch.writeSkill("pears", "Mine\n\nSecond");
        repository.commitSkill("pears", "Theirs\n\nBetter");
        app->start();
        QCOMPARE(textOf(app->find("shareNotice")), "There are updates for: pears.");
        app->clickCaption("Show them");
        VERIFY_CONTAINS(textOf(app->find("updateNotice")), "both changed");
        VERIFY_CONTAINS(app->find<QTextEdit>("diff")->toPlainText(), "− Mine\n+ Theirs");
        QVERIFY(!app->find("applyUpdate")->isEnabled());
        app->clickCaption("Keep mine");
        app->click("applyUpdate");
        TRY_VERIFY_CONTAINS(app->text("updateNotice"), "Updated");
        VERIFY_CONTAINS(app->scratch.read("home/skills/pears/SKILL.md"), "Mine\n\nBetter");
    }

    void aDeliveryTakesTheFormsValuesAndGoesStale()
    {
        const QString copy = ".claude/skills/a/SKILL.md";
        app->scratch.writeSkill("a", "Be {tone}.", "parameters: {tone: {default: calm}}");
        app->scratch.write(copy, "Somebody else's");
        app->start();
        app->command("Deliver to a Client");
        retype(find(app->find<QDialog>(), "value:tone"), "简洁");
        app->click("deliverSkill");
        TRY_VERIFY_CONTAINS(app->text("deliverNotice"), "was not delivered from here");
        app->clickCaption("Move it to the trash and deliver");
        TRY_VERIFY_CONTAINS(app->text("deliveries"), "a → Claude Code | up to date");
        VERIFY_CONTAINS(app->scratch.read(copy), "Be 简洁.");
        app->click("closeDeliver");

        app->scratch.writeSkill("a", "Stay {tone}.", "parameters: {tone: {default: calm}}");
        app->command("Deliver to a Client");
        TRY_VERIFY_CONTAINS(app->text("deliveries"), "stale");
        app->click("deliverAgain");
        TRY_VERIFY_CONTAINS(app->text("deliveries"), "up to date");
        VERIFY_CONTAINS(app->scratch.read(copy), "Stay 简洁.");
    }

    void aPackNamesWhatItHoldsBackAndTakesItOnRequest()
    {
        app->scratch.writeSkill("a", "Use ghp_" + QString("aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3oR6"));
        app->scratch.write("home/skills/a/client.p12", "x");
        app->start();
        app->openSkill("a/SKILL.md");
        app->command("Pack as a .skill");
        app->chooseFile(app->scratch.path("a.skill"));
        TRY_VERIFY_CONTAINS(app->text("shareNotice"), "Nothing was packed");
        app->clickCaption("Pack it with them");
        TRY_VERIFY_CONTAINS(app->text("shareNotice"), "Credentials: client.p12");
        QVERIFY(!app->scratch.read("a.skill").contains("client.p12"));
        app->clickCaption("Include a file…");
        app->chooseFromMenu("client.p12");
        QTRY_VERIFY(app->scratch.read("a.skill").contains("client.p12"));
    }

    void anAddressThatASourceNamesIsShownBeforeItIsFollowed()
    {
        const GitRepository repository(app->scratch);
        const QString address = repository.publishAs("kit");
        const QString library = repository.commitSkill("far", "Far");
        repository.addSubmodule("skills/a/lib", address, library);
        app->scratch.write("repo/.claude-plugin/marketplace.json",
                           QByteArray("{'plugins':[{'name':'plug','source':{'source':'url','url':'"
                                      + address.toUtf8() + "','path':'skills/far'}}]}")
                               .replace('\'', '"'));
        repository.commitSkill("a", "Near");
        app->start();
        app->command("Install from Git");
        app->retype("nameField", repository.url());
        app->click("confirmName");
        TRY_VERIFY_CONTAINS(app->text("installNotice"), "They can be brought from " + address);
        app->clickCaption("Bring them");
        clickWhenEnabled("installSkill");
        QTRY_VERIFY(app->scratch.has("home/skills/a/lib/README.md"));
        TRY_VERIFY_CONTAINS(app->text("installNotice"), "It is installed");
        app->retype("catalogSearch", "plug");
        VERIFY_CONTAINS(app->text("installNotice"), "another repository: " + address);
        app->clickCaption("Look at it");
        QTRY_VERIFY(app->texts("installTitle").contains("far"));
    }
};

SW_SUITE(ShareMenuTest)
#include "sharemenu_test.moc"
