#include "core/chat/channelstore.h"
#include "core/chat/conversationstore.h"
#include "core/chat/rollout.h"
#include "core/eval/evalstore.h"
#include "core/library/library.h"
#include "core/services/services.h"
#include "core/share/installstore.h"
#include "core/versions/history.h"
#include "tests/support/check.h"
#include "tests/support/clirun.h"
#include "tests/support/scriptedjudge.h"
#include "tests/support/windowdriver.h"

using namespace sw;
using namespace sw::test;

/// A skill keeps its conversations, evaluations, releases and install record.
class MovesTest final : public QObject
{
    Q_OBJECT

    std::optional<WindowDriver> app;

    QString pathOf(const QString &name) const
    {
        return app->scratch.path("home/skills/" + name + "/SKILL.md");
    }

    void git(const QStringList &arguments) const
    {
        QCOMPARE(QProcess::execute("git",
                                   QStringList{"-C", app->scratch.path("home/skills")} + arguments),
                 0);
    }

    void renameInWindow(const QString &to) const
    {
        app->press(Qt::Key_F2);
        app->retype("nameField", to);
        app->click("confirmName");
    }

    void renameOutside(const QString &from, const QString &to) const
    {
        git({"mv", from, to});
        app->scratch.write(pathOf(to),
                           app->scratch.read(pathOf(to))
                               .replace(("name: " + from).toUtf8(), ("name: " + to).toUtf8()));
    }

    void checkItIsAllWith(const QString &name)
    {
        Services &services = *app->services;
        QTRY_COMPARE(
            services.conversations().list(0).value().value(0).setup.skills.value(0).reference,
            name);
        QTRY_COMPARE(services.evaluations().history(pathOf(name)).value().size(), 1);
        QTRY_COMPARE(services.library().catalog().releasesOf(pathOf(name)).size(), 1);
        QVERIFY(services.installs().latestOf(QFileInfo(pathOf(name)).path()).id != 0);

        app->say("Again");
        VERIFY_CONTAINS(app->server.posts.back().systemPrompt(), "# Skill: " + name);
        QCOMPARE(app->server.posts.back().dialogue().first(), "user: Hello");
    }

private slots:
    void init()
    {
        app.emplace();
        app->scratch.write("source/old/SKILL.md", skillText("old", "good").toUtf8());
        app->scratch.write("source/old/evals/evals.json", casesJson(1, containsGood));
        app->server.onPost = answerOrJudge;
        app->addProvider();
        QCOMPARE(CliRun({"install", app->scratch.path("source/old")}).exitCode(), 0);
        QCOMPARE(CliRun({"release", "old"}).exitCode(), 0);
        QCOMPARE(CliRun({"eval", "old"}).exitCode(), 0);
        git({"init", "-q"});
        git({"add", "-A"});
        app->start();
        app->openSkill("old/SKILL.md");
        app->say("Hello");
    }

    void cleanup() { app.reset(); }

    void throughARenameInTheWindow()
    {
        renameInWindow("new");
        checkItIsAllWith("new");
    }

    void throughGitMvWhileTheWindowIsOpen()
    {
        renameOutside("old", "new");
        checkItIsAllWith("new");
    }

    void aRunningRolloutFollowsARename_data()
    {
        QTest::addColumn<bool>("isInWindow");
        QTest::addColumn<bool>("isCandidate");
        QTest::newRow("the stable skill, in the window") << true << false;
        QTest::newRow("the candidate, in the window") << true << true;
        QTest::newRow("the stable skill, outside") << false << false;
        QTest::newRow("the candidate, outside") << false << true;
    }

    void aRunningRolloutFollowsARename()
    {
        QFETCH(bool, isInWindow);
        QFETCH(bool, isCandidate);
        Services &services = *app->services;
        app->scratch.writeSkill("other", "Another");
        QTRY_VERIFY(services.library().catalog().entryAt(pathOf("other")));
        const QString stable = isCandidate ? "other" : "old";
        const qint64 channelId =
            services.channels().save({0, "Desk", {.skills = {{stable}}}}).value().id;
        VERIFY_OK(services.rollouts().start(
            {.channelId = channelId, .stable = stable, .candidate = isCandidate ? "old" : "other"},
            {services.library().catalog()}));

        if (isInWindow)
            renameInWindow("new");
        else
            renameOutside("old", "new");
        const auto contest = [&] {
            const Rollout rollout = services.rollouts().latestOf(channelId).value();
            return rollout.stable + " to " + rollout.candidate;
        };
        QTRY_COMPARE(contest(), isCandidate ? "other to new" : "new to other");
    }

    void throughGitMvWhileItIsClosed()
    {
        QVERIFY(app->window->close());
        app->window.reset();
        app->services.reset();
        renameOutside("old", "new");
        app->start();
        checkItIsAllWith("new");
    }

    void whenTheCommandLineSeesItFirst()
    {
        QVERIFY(app->window->close());
        app->window.reset();
        app->services.reset();
        renameOutside("old", "new");
        QCOMPARE(CliRun({"history", "new"}).exitCode(), 0);
        app->start();
        checkItIsAllWith("new");
    }

    void whenAnotherSkillTakesItsOldName()
    {
        QVERIFY(app->window->close());
        app->window.reset();
        app->services.reset();
        renameOutside("old", "new");
        app->scratch.writeSkill("old", "Another");
        app->start();
        checkItIsAllWith("new");
    }

    void whenAnotherTakesItsOldNameWhileTheWindowIsOpen()
    {
        renameOutside("old", "new");
        app->scratch.writeSkill("old", "Another");
        checkItIsAllWith("new");
        QTRY_COMPARE(app->services->history().store().list(pathOf("old")).value().size(), 1);
        VERIFY_CONTAINS(app->text("source"), "name: new");
    }

    void whenTwoSwapWhileTheWindowIsOpen()
    {
        app->scratch.writeSkill("other", "Another");
        git({"add", "-A"});
        const auto revisionsOf = [this](const QString &name) {
            return app->services->history().store().list(pathOf(name)).value();
        };
        QTRY_COMPARE(revisionsOf("other").size(), 1);
        const qsizetype before = revisionsOf("old").size();
        renameOutside("old", "aside");
        renameOutside("other", "old");
        renameOutside("aside", "other");
        checkItIsAllWith("other");
        QTRY_COMPARE(revisionsOf("other").size(), before + 1);
        QTRY_COMPARE(revisionsOf("old").size(), 2);
    }

    void whenTheCommandLineEditsItFirst()
    {
        QVERIFY(app->window->close());
        app->window.reset();
        app->services.reset();
        renameOutside("old", "new");
        QCOMPARE(CliRun({"set", pathOf("new"), "license", "MIT"}).exitCode(), 0);
        app->start();
        checkItIsAllWith("new");
        const QList<Revision> revisions =
            app->services->history().store().list(pathOf("new")).value();
        QCOMPARE(revisions.last().cause, Revision::Cause::Installed);
    }

    void aNamesakeElsewhereDoesNotTakeItsChannel()
    {
        const qint64 id =
            app->services->channels().save({0, "Live", {.skills = {{"old"}}}}).value().id;
        const QString elsewhere = app->scratch.path("elsewhere");
        app->scratch.write("elsewhere/old/SKILL.md", skillText("old", "Other").toUtf8());
        QCOMPARE(CliRun({"history", "--library", elsewhere, "old"}).exitCode(), 0);
        app->scratch.write("elsewhere/old/SKILL.md", skillText("new", "Other").toUtf8());
        QCOMPARE(CliRun({"history", "--library", elsewhere, "new"}).exitCode(), 0);
        QCOMPARE(app->services->channels().load(id).value().setup.skills.first().reference, "old");
    }

    void aPassingClashOfNamesLeavesAChannelWithItsSkill()
    {
        app->scratch.writeSkill("taken", "Another");
        const qint64 id =
            app->services->channels().save({0, "Live", {.skills = {{"old"}}}}).value().id;
        app->scratch.write(pathOf("old"), skillText("taken", "good").toUtf8());
        QTRY_COMPARE(app->services->channels().load(id).value().setup.skills.first().reference,
                     pathOf("old"));
    }

    void aSkillThatWasCalledByNameStaysLoaded()
    {
        app->scratch.writeSkill("called", "Extra words");
        git({"add", "-A"});
        QTRY_VERIFY(app->services->library().catalog().entryAt(pathOf("called")));
        app->say("/called now");
        renameOutside("called", "renamed");
        QTRY_VERIFY(app->services->library().catalog().locateByName("renamed", {}));
        app->say("Again");
        VERIFY_CONTAINS(app->server.posts.back().systemPrompt(), "# Skill: renamed\n\nExtra words");
    }
};

SW_SUITE(MovesTest)
#include "moves_test.moc"
