#include "core/services/services.h"
#include "tests/support/check.h"
#include "tests/support/gitrepository.h"
#include "tests/support/windowdriver.h"
#include "ui/source/sourceeditor.h"

#include <QComboBox>
#include <QListWidget>

using namespace sw;
using namespace sw::test;

class AuthorsRepositoryTest final : public QObject
{
    Q_OBJECT

    std::optional<WindowDriver> app;
    std::optional<GitRepository> repository;

    QString git(const QStringList &arguments) const { return repository->git(arguments); }

    void commit(const QString &message) const
    {
        QTRY_VERIFY(app->find("commitButton")->isEnabled());
        app->click("commitButton");
        QTRY_VERIFY(app->find("confirmCommit")->isEnabled());
        app->retype("commitMessage", message);
        app->click("confirmCommit");
    }

private slots:
    void init()
    {
        app.emplace().addProvider();
        repository.emplace(app->scratch);
        git({"config", "user.name", "Author"});
        git({"config", "user.email", "author@example.com"});
        repository->commitSkill("a", "First\nSecond");
        app->start({app->scratch.path("repo")});
    }

    void cleanup()
    {
        repository.reset();
        app.reset();
    }

    void newThingsGoBesideTheOpenSkillAndCanBeMoved()
    {
        app->command("New Skill");
        app->retype("nameField", "fresh");
        app->click("confirmName");
        QVERIFY(app->scratch.has("repo/skills/fresh/SKILL.md"));
        TRY_VERIFY_CONTAINS(app->text("libraryList"), "REPO · main | 1 changed");
        app->command("New Flow");
        app->retype("nameField", "steps");
        app->click("confirmName");
        QVERIFY(app->scratch.has("repo/skills/steps.flow.yaml"));
        for (const char *command : {"Move Flow to Another", "Skill: Move to Another"}) {
            app->command(command);
            app->find<QComboBox>("place")->setCurrentIndex(0);
            app->click("confirmMove");
        }
        QVERIFY(app->scratch.has("home/skills/fresh/SKILL.md")
                && app->scratch.has("home/skills/steps.flow.yaml"));
        QCOMPARE(git({"status", "--porcelain"}), "");
        QVERIFY(app->text("libraryList").startsWith("MY SKILLS | 1\n"));
    }

    void aCommitTakesOnlyTheSkillsFiles()
    {
        app->scratch.write("repo/other.txt", "Staged");
        git({"add", "other.txt"});
        app->scratch.write("repo/skills/a/new [1].md", "New");
        app->scratch.write("repo/skills/a/.env", "TOKEN=hunter2");
        app->editSource("Second", "Changed");
        const auto changedLines = [this] {
            return app->window->findChild<ui::SourceEditor *>("source")
                ->file()
                ->changedLines()
                .values();
        };
        QTRY_COMPARE(changedLines(), QList{LineChange::Modified});
        app->press(QKeySequence::Save);

        const QString hook =
            app->scratch.write("repo/.git/hooks/pre-commit", "#!/bin/sh\necho Not today; exit 1");
        QFile::setPermissions(hook, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        const QString before = git({"status", "--porcelain"});
        app->press(QKeySequence("Ctrl+6"));
        commit("#1 改进");
        TRY_VERIFY_CONTAINS(app->text("commitNotice"), "Not today");
        QCOMPARE(git({"status", "--porcelain"}), before);
        QFile::remove(hook);
        app->click("confirmCommit");
        TRY_VERIFY_CONTAINS(app->text("timeline"), "#1 改进 · Author");
        QCOMPARE(git({"status", "--porcelain"}), "A  other.txt\n?? skills/a/.env");
        QTRY_VERIFY(changedLines().isEmpty());
    }

    void aReleaseIsTaggedOnceItIsCommitted()
    {
        app->press(QKeySequence("Ctrl+6"));
        QTRY_VERIFY(app->find("releaseButton")->isEnabled());
        app->click("releaseButton");
        app->retype("nameField", "1.0.0");
        app->click("confirmName");
        TRY_VERIFY_CONTAINS(app->text("timeline") + app->text("historyNotice"), "Released");
        QTRY_VERIFY(app->window->findChild<QAction *>("tagRelease")->isEnabled());
        app->command("Tag This Release");
        TRY_VERIFY_CONTAINS(app->text("historyNotice"), "Commit the released skill first");
        commit("Release");
        TRY_VERIFY_CONTAINS(app->text("historyNotice"), "Committed as");
        app->command("Tag This Release");
        TRY_VERIFY_CONTAINS(app->text("historyNotice"), "a-v1.0.0");
        QCOMPARE(git({"describe"}), "a-v1.0.0");
    }

    void aCommitIsAColumn()
    {
        app->editSource("Second", "Draft");
        app->press(QKeySequence("Ctrl+6"));
        TRY_VERIFY_CONTAINS(app->text("timeline"), "Commit ");
        auto *list = app->find<QListWidget>("timeline");
        list->setCurrentItem(list->findItems("Commit", Qt::MatchStartsWith).first());
        app->click("compareRevisionButton");
        app->retype("compareMessage", "Go");
        app->press(QKeySequence("Return"));
        const QString prompts = app->request(1).systemPrompt() + app->request(2).systemPrompt();
        QVERIFY(prompts.contains("Second") && prompts.contains("Draft"));
    }

    void aMovedSkillIsCommittedAsARenameAndKeepsItsCommits()
    {
        QVERIFY(QDir().mkpath(app->scratch.path("repo/docs")));
        QVERIFY(
            QDir().rename(app->scratch.path("repo/skills/a"), app->scratch.path("repo/docs/a")));
        app->start();
        app->press(QKeySequence("Ctrl+6"));
        TRY_VERIFY_CONTAINS(app->text("timeline"), "Commit ");
        commit("Move");
        QTRY_COMPARE(app->text("timeline").count("Commit "), 2);
        QCOMPARE(git({"status", "--porcelain"}), "");
    }
};

SW_SUITE(AuthorsRepositoryTest)
#include "repository_test.moc"
