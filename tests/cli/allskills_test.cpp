#include "tests/support/check.h"
#include "tests/support/clirun.h"
#include "tests/support/gitrepository.h"
#include "tests/support/scriptedjudge.h"
#include "tests/support/workrig.h"

#include <QXmlStreamReader>

using namespace sw;
using namespace sw::test;

class AllSkillsTest final : public QObject
{
    Q_OBJECT

    std::optional<Scratch> scratch;
    std::optional<GitRepository> repository;
    std::optional<ScriptedServer> server;
    std::optional<CliRun> run;

    void writeSkill(const QString &name, const QString &body) const
    {
        scratch->write("repo/skills/" + name + "/SKILL.md", skillText(name, body).toUtf8());
        scratch->write("repo/skills/" + name + "/evals/evals.json", casesJson(4, containsGood));
    }

    int cli(const QStringList &arguments)
    {
        run.emplace(arguments
                    + QStringList{"--library", scratch->path("repo"), "--base-url",
                                  server->baseUrl(), "--model", "small"});
        return run->exitCode();
    }

    int evalAll(const QStringList &options = {})
    {
        return cli(QStringList{"eval", "--all", "--json"} + options);
    }

    QString verdicts()
    {
        QStringList parts;
        for (const QJsonValue skill : run->json()["skills"].toArray())
            parts.append(
                skill["name"].toString() + u':'
                + (skill["error"].isNull() ? skill["verdict_on_cases"].toString("-") : "error"));
        return parts.join(u' ');
    }

private slots:
    void init()
    {
        scratch.emplace();
        repository.emplace(*scratch);
        server.emplace();
        server->onPost = answerOrJudge;
        for (const char *name : {"a", "b", "c"})
            writeSkill(name, "good");
        repository->commitSkill("untested", "good");
    }

    void oneTableWithTheWorstFirst()
    {
        writeSkill("b", "poor");
        writeSkill("new", "good");
        scratch->write("repo/skills/c/evals/evals.json", "[\n{oops}]");
        QCOMPARE(evalAll({"--against", "git:HEAD", "--markdown", scratch->path("r.md"), "--junit",
                          scratch->path("r.xml")}),
                 1);
        QCOMPARE(verdicts(), "b:worse c:error a:unclear new:better");
        QCOMPARE(run->json()["skills"][0]["recheck"]["candidate"]["failed"], 32);
        VERIFY_CONTAINS(run->json()["skills"][1]["error"].toString(), "evals.json:2: ");
        VERIFY_CONTAINS(run->err(), "new: It is new since HEAD");
        VERIFY_CONTAINS(scratch->read("r.md"), "| new | 4 | 0/16 with no skill |");
        QCOMPARE(server->postCount(), 3 * 32 + 64);
        QCOMPARE(run->json()["usage"]["input_tokens"], 160 * 12);
        VERIFY_CONTAINS(scratch->read("r.md"),
                        "| Skill | Cases | HEAD | Now | On these cases |\n| --- | --- | --- | --- "
                        "| --- |\n| b | 4 | 16/16 | 0/16 | ▼ Worse |");
        VERIFY_CONTAINS(scratch->read("r.md"), "- **Case 1** (0/4, from 4/4): Contains “good”");
        QXmlStreamReader xml(scratch->read("r.xml"));
        while (!xml.atEnd())
            xml.readNext();
        QVERIFY(!xml.hasError());
        QCOMPARE(scratch->read("r.xml").count("<testsuite "), 4);
    }

    void aSuspectThatFreshAnswersClearDoesNotFailTheBuild()
    {
        writeSkill("b", "unlucky");
        int unlucky = 16;
        server->onPost = [&](const Exchange &e) {
            e.answer(e.systemPrompt().contains("unlucky") && unlucky-- > 0 ? "poor" : "good");
        };
        QCOMPARE(cli({"eval", "--all", "--against", "git:main"}), 0);
        VERIFY_CONTAINS(run->out(), "b      4      16/16  0/16   Unclear");
        VERIFY_CONTAINS(
            run->out(),
            "b: It looked worse, but fresh answers did not confirm that: 32/32, from 32/32.");
    }

    void onlyWhatChanged()
    {
        const auto changed = [this](const QString &commit) {
            evalAll({"--changed", commit, "--dry-run"});
            return verdicts().remove(":-");
        };
        QCOMPARE(evalAll({"--changed", "HEAD"}), 0);
        QCOMPARE(run->json()["skills"], QJsonArray());
        scratch->write("repo/skills/a/references/新.md", "Untracked");
        scratch->write("repo/skills/b/debug.log", "Ignored");
        scratch->write("repo/.gitignore", "*.log");
        scratch->write("repo/skills/c/SKILL.md",
                       scratch->read("repo/skills/c/SKILL.md").replace("\n", "\r\n"));
        QCOMPARE(changed("HEAD"), "a");
        repository->commit();
        QFile::remove(scratch->path("repo/skills/a/references/新.md"));
        scratch->write("repo/skills/b/evals/evals.json", casesJson(5, containsGood));
        QCOMPARE(changed("HEAD"), "a b");
        QCOMPARE(run->json()["answers"], 72);
        QCOMPARE(evalAll({"--changed", "absent"}), 2);
        QCOMPARE(evalAll({"--changed", "--output=x"}), 2);
        QCOMPARE(server->postCount(), 0);
    }

    void theRepositoryRunsNothing()
    {
        scratch->write("repo/.gitattributes", "* filter=x diff=x");
        repository->commit();
        for (const char *key :
             {"filter.x.clean", "filter.x.smudge", "diff.x.textconv", "core.fsmonitor"})
            repository->git({"config", key, "touch " + scratch->path("ran")});
        writeSkill("a", "Very good");
        QCOMPARE(evalAll({"--changed", "HEAD", "--against", "git:HEAD"}), 0);
        QCOMPARE(verdicts(), "a:unclear");
        QVERIFY(!scratch->has("ran"));
    }

    void oneQueueAndOneBudgetAndItResumes()
    {
        writeSkill("b", "poor");
        int open = 0;
        int mostOpen = 0;
        server->onPost = [&](const Exchange &e) {
            mostOpen = std::max(mostOpen, ++open);
            QTimer::singleShot(1, this, [&, e] {
                --open;
                answerOrJudge(e);
            });
        };
        const QStringList options = {"--against", "git:HEAD", "--jobs", "3"};
        QCOMPARE(evalAll(options + QStringList{"--total-tokens", "600"}), 1);
        QVERIFY(server->postCount() >= 40 && server->postCount() <= 42);
        VERIFY_CONTAINS(run->err(), "used up its budget of 600 tokens");
        QVERIFY(!verdicts().contains("worse"));
        QCOMPARE(evalAll(options + QStringList{"--resume", "--total-tokens", "1000"}), 1);
        QVERIFY(server->postCount() > 96 && !verdicts().contains("worse"));
        for (int again = 0; again < 2; ++again) {
            QCOMPARE(evalAll(options + QStringList{"--resume"}), 1);
            QCOMPARE(verdicts(), "b:worse a:unclear c:unclear");
            QCOMPARE(server->postCount(), 160);
        }
        QVERIFY(mostOpen <= 3);
    }

    void aCommitIsASpecWithItsOwnFiles()
    {
        scratch->write("repo/skills/a/scripts/v.sh", "echo old");
        repository->commit();
        scratch->write("repo/skills/a/scripts/v.sh", "echo good");
        server->onPost = [](const Exchange &e) {
            e.dialogue().last().startsWith("tool") ? e.answer(e.dialogue().last())
                                                   : bash("sh /skills/a/scripts/v.sh")(e);
        };
        QCOMPARE(cli({"eval", "a", "--against", "git:HEAD", "--work", "--repeat", "1"}), 0);
        QVERIFY2(run->out().contains(QRegularExpression("a: 100% · 4/4\na · HEAD [0-9a-f]{7}: 0%")),
                 qPrintable(run->out()));
        QCOMPARE(
            cli({"compare", "--variant", "git:HEAD", "--variant", "a", "--work", "--json", "Go"}),
            0);
        VERIFY_CONTAINS(run->json()["variants"][0]["text"].toString(), "old");
        QCOMPARE(cli({"compare", "--variant", "git:HEAD", "--variant", "none", "Go"}), 2);
    }

    void aSummaryHasNoMarkupOfOthers()
    {
        scratch->write("repo/skills/a/evals/evals.json",
                       casesJson(1, "'name': '@team | <img src=x> [a](http://b.example) #12', "
                                    "'must_contain': 'absent'"));
        cli({"eval", "a", "--no-baseline", "--markdown", scratch->path("r.md")});
        const QString text = scratch->read("r.md");
        VERIFY_CONTAINS(QString(text).remove(QChar(0x2060)),
                        "@team \\| &lt;img src=x&gt; \\[a\\](http://b.example) #12");
        for (const char *live : {"@team", "://", "#12"})
            QVERIFY(!text.contains(live));
    }

    void aWorkspaceHasTheLayoutOfSkillCreator()
    {
        server->onPost = inEachThread({writing("out/r.csv", "1"), answering("good")});
        for (int again = 0; again < 2; ++again)
            QCOMPARE(
                cli({"eval", "a", "--work", "--repeat", "1", "--workspace", scratch->path("w")}),
                0);
        const QString folder = "w/iteration-2/eval-1-case-1/without_skill/run-1/";
        QCOMPARE(scratch->read(folder + "outputs/out__r.csv")
                     + scratch->read(folder + "outputs/answer.md"),
                 "1good");
        QCOMPARE(parseJson(scratch->read(folder + "eval_metadata.json")).value()["prompt"],
                 "Case 1");
        QCOMPARE(parseJson(scratch->read(folder + "grading.json")).value()["summary"]["pass_rate"],
                 1);
        QVERIFY(scratch->has("w/iteration-1/benchmark.json"));
    }

    void aSkillChangesWithThoseThatItUses()
    {
        scratch->write("repo/skills/a/SKILL.md",
                       skillText("a", "Follow", ownFields("uses: [untested]")).toUtf8());
        repository->commit();
        scratch->write("repo/skills/untested/SKILL.md", skillText("untested", "poor").toUtf8());
        server->onPost = [](const Exchange &e) { e.answer(e.systemPrompt()); };
        QCOMPARE(evalAll({"--changed", "HEAD", "--against", "git:HEAD"}), 1);
        QCOMPARE(verdicts(), "a:worse");
    }

    void aMoveOrALossOfCasesHidesNothing()
    {
        writeSkill("a", "poor");
        QVERIFY(QDir(scratch->path("repo")).rename("skills/a", "moved"));
        QVERIFY(QDir(scratch->path("repo/skills/b/evals")).removeRecursively());
        QCOMPARE(evalAll({"--changed", "HEAD", "--against", "git:HEAD"}), 1);
        QCOMPARE(verdicts(), "a:worse b:error");
    }

    void aPluginsCasesCountAsAChange()
    {
        scratch->write("repo/.claude-plugin/plugin.json", "{\"name\": \"kit\"}");
        scratch->write("repo/evals/one/prompt.md", "/a Go");
        repository->commit();
        scratch->write("repo/evals/one/graders/g.md", "---\ntype: regex\n---\ngood");
        QCOMPARE(evalAll({"--changed", "HEAD", "--dry-run"}), 0);
        QCOMPARE(verdicts(), "a:-");
    }

    void aCommitsVersionGetsTodaysNodePackages()
    {
        scratch->write("repo/.gitignore", "node_modules");
        repository->commit();
        scratch->write("repo/skills/a/node_modules/dep/index.js", "good");
        server->onPost = [](const Exchange &e) {
            e.dialogue().last().startsWith("tool")
                ? e.answer(e.dialogue().last())
                : bash("cat /skills/a/node_modules/dep/index.js")(e);
        };
        QCOMPARE(cli({"eval", "a", "--against", "git:HEAD", "--work", "--repeat", "1", "--json"}),
                 0);
        QCOMPARE(run->json()["baseline"]["passed"], 4);
    }
};

SW_SUITE(AllSkillsTest)
#include "allskills_test.moc"
