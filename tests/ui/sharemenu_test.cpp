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
        QTRY_COMPARE(app->text("sourceTitle"), "weather/SKILL.md");
        QVERIFY(app->scratch.has("home/skills/weather/scripts/forecast.py"));

        app->command("Undo the Skill's Last Install");
        app->click("confirm");
        QVERIFY(!app->scratch.has("home/skills/weather"));
    }

    void aNewSkillDoesNotInheritTheInstallOfADeletedOne()
    {
        app->scratch.write("theirs/pears/SKILL.md", skillText("pears", "Theirs").toUtf8());
        app->start();
        app->command("Install from a Folder");
        app->chooseFile(app->scratch.path("theirs/pears"));
        clickWhenEnabled("installSkill");
        QTRY_COMPARE(app->text("sourceTitle"), "pears/SKILL.md");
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
};

SW_SUITE(ShareMenuTest)
#include "sharemenu_test.moc"
