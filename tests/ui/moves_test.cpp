#include "core/chat/conversationstore.h"
#include "core/eval/evalstore.h"
#include "core/library/library.h"
#include "core/services/services.h"
#include "core/share/installstore.h"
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
        app->press(Qt::Key_F2);
        app->retype("nameField", "new");
        app->click("confirmName");
        checkItIsAllWith("new");
    }

    void throughGitMvWhileTheWindowIsOpen()
    {
        renameOutside("old", "new");
        checkItIsAllWith("new");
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
};

SW_SUITE(MovesTest)
#include "moves_test.moc"
