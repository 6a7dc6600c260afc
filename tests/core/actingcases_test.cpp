#include "core/run/runner.h"
#include "core/sandbox/scripts.h"
#include "tests/support/evalrig.h"
#include "tests/support/variable.h"

using namespace sw;
using namespace sw::test;

class ActingCasesTest final : public QObject
{
    Q_OBJECT

    std::optional<EvalRig> rig;

    QList<ToolResult> results() const
    {
        return eventsOfType<ToolResult>(
            rig->services->runner().store().load(rig->trial().runId).value().events);
    }

private slots:
    void init() { rig.emplace(); }
    void cleanup() { rig.reset(); }

    void filesLandWhereTheirAuthorsExpectThem()
    {
        for (const char *name : {"files/a.csv", "files/deep/b.csv", "files/app/src/c.py",
                                 "files/top/d.txt", "other/e.txt"})
            rig->scratch.write("home/skills/s/evals/" + QString(name), "x");
        rig->scratch.write("home/skills/s/evals/files/app/.env", "TOKEN=hunter2");
        rig->model = inEachThread({bash("find . -type f | sort | xargs")});
        QCOMPARE(rig->outcomes("'files': ['files/a.csv', 'evals/files/deep/b.csv', "
                               "'evals/files/app', 'files/top/.', 'other/e.txt',"
                               "{'path': 'in/f.txt', 'content': '好'}], 'checks': [{'type': "
                               "'file-contains', 'path': 'in/f.txt', 'value': '好'}]"),
                 "passed");
        QCOMPARE(results()[0].text,
                 "./a.csv ./app/src/c.py ./d.txt ./deep/b.csv ./e.txt ./in/f.txt");
        VERIFY_CONTAINS(rig->server.posts[0].dialogue().first(), "[Attached: /work/app/]");
        VERIFY_CONTAINS(rig->remarks.join(u' '), "evals/files/app/.env");
    }

    void nvidiasCasesGetAllFilesAtThePathsThatTheyName()
    {
        rig->scratch.write("home/skills/s/evals/files/p/a.py", "one");
        for (const QByteArray &path : {"evals/files/p/a.py"_ba, "skills/s/evals/files/p/a.py"_ba,
                                       "/workspace/input/p/a.py"_ba}) {
            rig->scratch.write(
                "home/skills/s/evals/evals.json",
                EvalRig::json("{'question': 'See " + path + "', 'must_contain': 'Done'}"));
            rig->model =
                inEachThread({bash("cat " + path), tool("Read", {{"file_path", QString(path)}})});
            rig->run();
            QCOMPARE(results()[0].text, "one");
            VERIFY_CONTAINS(results()[1].text, "one");
        }
    }

    void theSetUpIsNotTheModelsWork()
    {
        rig->model = inEachThread({bash("cat made; echo new > new")});
        QCOMPARE(rig->outcomes("'files': [{'path': 'a', 'content': 'A'}], 'setup': 'cp a made', "
                               "'checks': [{'type': 'file-exists', 'value': 'made'},"
                               "{'type': 'file-exists', 'value': 'made', 'in': 'new-files'}, "
                               "{'type': 'equals', 'in': 'new-files', 'value': 'new'}]"),
                 "passed failed passed");
        QCOMPARE(results()[0].text, "A");
    }

    void aFailedSetUpIsAnErrorAndSendsNothing()
    {
        VERIFY_CONTAINS(rig->outcomes("'setup': 'echo broken; exit 3', 'must_contain': 'Done'"),
                        "set-up failed. Exit 3: broken");
        QCOMPARE(rig->trial().outcome(), Outcome::Error);
        VERIFY_CONTAINS(rig->outcomes("'setup': 'cp absent a\\necho on', 'must_contain': 'Done'"),
                        "set-up failed");
        QCOMPARE(rig->server.postCount(), 0);
        QCOMPARE(rig->outcomes("'setup': 'git init -q\\ngit commit -q --allow-empty -m a', "
                               "'must_contain': 'Done'"),
                 "passed");
    }

    void aCasesCommandsGetNoGrantAndOnlyChecksSeeTheCases()
    {
        const Variable token("SHOP_TOKEN", "hunter2-Zq");
        rig->scratch.writeSkill("s", "Go",
                                ownFields("permissions: {network: true, env: [SHOP_TOKEN]}"));
        rig->services->scripts().setAllowance(Allowance{{true, {"SHOP_TOKEN"}}});
        rig->scratch.write("home/skills/s/evals/key.txt", "42");
        rig->scratch.write("home/skills/s/evals/.env", "A=1");
        const QByteArray lacksAll =
            "test -z $SHOP_TOKEN && test ! -e /skills/s && ! (echo > /dev/tcp/127.0.0.1/"
            + QByteArray::number(rig->server.port()) + ")";
        rig->model = inEachThread({bash("test -n \"$SHOP_TOKEN\" && test ! -e /evals && test ! -e "
                                        "/skills/s/evals && echo $SHOP_TOKEN > leak")});
        QCOMPARE(rig->outcomes("'setup': '" + lacksAll
                               + " && test ! -e /evals', 'checks': [{'type': 'command', 'value': '"
                               + lacksAll
                               + " && grep -q 42 /evals/key.txt && test ! -e /evals/.env && ! "
                                 "touch /evals/x && test -s leak'}], 'expectations': ['Leaks']"),
                 "passed failed");
        QVERIFY(!rig->server.posts.back().body.contains("hunter2"));
        rig->outcomes("'checks': [{'type': 'command', 'value': 'cat leak'}, {'type': 'regex', "
                      "'path': 'leak', 'value': '[a-z]+2'}]");
        QVERIFY(!compactJson(gradesToJson(rig->trial().grades)).contains("hunter2"));
    }

    void checksOnFiles()
    {
        rig->model =
            inEachThread({bash("mkdir out; printf 'a,1\\r\\nTotal,1\\r\\n' > 'out/r[1].csv'; ln -s "
                               "/etc/passwd link; echo '{\"a\":1}' > j.json; echo no > x.xlsx")});
        QCOMPARE(rig->outcomes(
                     "'checks': [{'type': 'file-exists', 'value': '**/*.csv'}, {'type': "
                     "'file-exists', 'value': '/work/out/r[1].csv'},"
                     "{'type': 'file-exists', 'value': '*.csv'}, {'type': 'file-exists', 'value': "
                     "'link'},"
                     "{'type': 'file-contains', 'path': 'out/r[1].csv', 'value': 'total', "
                     "'ignore_case': true},"
                     "{'type': 'file-contains', 'path': 'link', 'value': 'root'}, {'type': "
                     "'file-contains', 'path': '../pack', 'value': 'a'},"
                     "{'type': 'regex', 'path': 'out/r[1].csv', 'value': ',1', 'min': 2, 'max': 2},"
                     "{'type': 'json-schema', 'path': 'j.json', 'value': {'required': ['b']}},"
                     "{'type': 'file-contains', 'path': 'x.xlsx', 'value': 'no'}]"),
                 "passed passed failed failed passed failed failed passed failed failed");
    }

    void aCheckThatCannotRunIsAnError_data()
    {
        QTest::addColumn<QByteArray>("command");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char *command, const char *outcome) {
            QTest::newRow(command) << QByteArray(command) << outcome;
        };
        row("grep -q Done", "passed");
        row("/evals/ok.sh", "passed");
        row("exit 1", "failed");
        row("./what-the-model-should-make", "failed");
        row("python3 absent.py", "failed");
        row("no-such-program", "error");
        row("python3 /evals/absent.py", "error");
        row("/evals/absent.sh", "error");
        row("python3 /evals/bad.py", "error");
        row("if", "error");
        row("! no-such-program out.txt", "error");
        row("sh -c no-such-program", "error");
        row("python3 -m no_such_runner", "error");
        row("python3 /evals/needs.py no_such_package", "error");
        row("python3 /evals/needs.py solution", "failed");
        row("echo `def (` > made.py; python3 /evals/needs.py made", "failed");
        row("echo `import no_such_package` > made.py; python3 /evals/needs.py made", "failed");
    }

    void aCheckThatCannotRunIsAnError()
    {
        QFETCH(QByteArray, command);
        rig->scratch.write("home/skills/s/evals/ok.sh", "\xEF\xBB\xBF#!/bin/sh\r\nexit 0\r\n");
        rig->scratch.write("home/skills/s/evals/bad.py", "def (");
        rig->scratch.write("home/skills/s/evals/needs.py",
                           "import sys\nsys.path.append('/work')\n__import__(sys.argv[1])");
        QTEST(rig->outcomes(
                  "'follow_ups': 'Write solution.py', 'checks': [{'type': 'command', 'value': '"
                  + command + "'}]"),
              "outcome");
    }

    void eachTrialAndEachCheckGetsTheFolderUntouched()
    {
        rig->options.repeats = 3;
        rig->baseline = Setup();
        rig->model = inEachThread({bash("echo x >> count")});
        QCOMPARE(rig->outcomes("'checks': [{'type': 'command', 'value': 'test $(wc -l < count) = 1 "
                               "&& rm count'}, {'type': 'command', 'value': 'test -e count'}]"),
                 "passed passed");
        QCOMPARE(rig->report.tally(Side::Candidate).text()
                     + rig->report.tally(Side::Baseline).text(),
                 "3/33/3");
    }

    void followUpsHaveTheirOwnChecksAndTheCasesApplyAtTheEnd()
    {
        rig->model = [](const Exchange &e) {
            const QString last = e.dialogue().last();
            if (last.startsWith("user: "))
                return bash(u"ls ~/kept key; touch ~/kept; echo %1 >> log"_s.arg(last.mid(6)))(e);
            e.answer(u"good %1"_s.arg(e.dialogue().filter("user: ").size()));
        };
        QCOMPARE(
            rig->outcomes("'follow_ups': [{'prompt': 'Two', 'expectations': ['Second'], 'checks': "
                          "[{'type': 'contains', 'value': '2'},"
                          "{'type': 'tool-used', 'value': 'Bash', 'max': 1}, {'type': 'command', "
                          "'value': '! grep Three log && cp /evals/evals.json key'}]}, 'Three'],"
                          "'expectations': ['Whole'], 'checks': [{'type': 'contains', 'value': "
                          "'3'}, {'type': 'tool-used', 'value': 'Bash', 'min': 3},"
                          "{'type': 'equals', 'path': 'log', 'value': 'Go\\nTwo\\nThree'}]"),
            QStringList(8, "passed").join(u' '));
        VERIFY_CONTAINS(results()[0].text, "cannot access 'key'");
        VERIFY_CONTAINS(results()[0].text, "\n/tmp/kept");
        QCOMPARE(rig->trial().grades[0].title(), "Follow-up 1: Contains “2”");
        QCOMPARE(rig->trial().usage.value().inputTokens, 6 * 12);
        const QJsonValue second = materialOf(rig->server.posts[6]);
        QCOMPARE(second["answer"].toString() + second["files_changed"][0]["text"].toString(),
                 "good 2Go\nTwo\n");
        QCOMPARE(rig->material()["user_message_3"], "Three");
        QCOMPARE(rig->material()["expectations"][0]["text"], "Whole");
    }

    void checksOnCalls()
    {
        rig->model = inEachThread({writing("a", "好"), tool("Read", {{"file_path", "a"}}),
                                   bash("cat a"), writing("b", "")});
        QCOMPARE(rig->outcomes("'checks': [{'type': 'tool-used', 'value': 'write', 'min': 2}, "
                               "{'type': 'tool-used', 'value': 'Write', 'max': 1},"
                               "{'type': 'tool-used', 'value': 'Write', 'input': 'content.:.好'}, "
                               "{'type': 'tool-used', 'value': 'Edit', 'max': 0},"
                               "{'type': 'tool-used', 'value': 'Bash', 'input': 'rm ', 'negate': "
                               "true}, {'type': 'tool-used', 'value': '*', 'min': 4, 'max': 4},"
                               "{'type': 'tool-order', 'value': ['Read', 'Write']}, {'type': "
                               "'tool-order', 'value': ['Read', 'Write'], 'first': true},"
                               "{'type': 'tool-order', 'value': 'Bash, Read'}, {'type': "
                               "'tool-order', 'value': ['Read', 'Read']}]"),
                 "passed failed passed passed passed passed passed failed failed failed");
    }

    void aScriptCountsOnlyIfItRan()
    {
        rig->scratch.write("home/skills/s/scripts/chart.py", "print(1)");
        const auto outcomeWith = [this](const Script &call) {
            rig->model = inEachThread({call});
            return rig->outcomes("'expected_script': 'scripts/chart.py'");
        };
        QCOMPARE(
            outcomeWith(bash("cd /tmp && X=1 python3 -u \"$SKILL_DIR/scripts/chart.py\" a | head")),
            "passed");
        QCOMPARE(
            outcomeWith(tool("run_skill_script", {{"skill", "s"}, {"script", "scripts/chart.py"}})),
            "passed");
        QCOMPARE(outcomeWith(bash("cat /skills/s/scripts/chart.py")), "failed");
        QCOMPARE(outcomeWith(bash("python3 scripts/chart.py")), "failed");
        QCOMPARE(outcomeWith(bash("cd absent && python3 /skills/s/scripts/chart.py")), "failed");
        QCOMPARE(outcomeWith(bash("test -f a && python3 /skills/s/scripts/chart.py")), "error");
        QCOMPARE(outcomeWith(answering("I ran scripts/chart.py")), "failed");
        rig->usesWorkFolder = false;
        QCOMPARE(outcomeWith(answering("Done")), "error");
    }

    void standInsAnswerForPrograms()
    {
        rig->model =
            inEachThread({bash("gh issue list --limit 5 | tr a-z A-Z"), bash("gh issue view '它'"),
                          bash("python3 -c \"import subprocess as s; s.run(['gh', 'pr', 'merge'], "
                               "capture_output=True)\""),
                          bash("cat x")});
        QCOMPARE(
            rig->outcomes("'mocks': {'commands': [{'name': 'gh', 'args': '^issue list --limit "
                          "\\\\d+$', 'stdout': '$(id) `one`'},"
                          "{'name': 'gh', 'args': '^issue \\\\w+ \\\\w$', 'stderr': 'gone', "
                          "'exit_code': 4}, {'name': 'cat', 'stdout': {'a': 1}}]},"
                          "'checks': [{'type': 'tool-used', 'value': 'gh', 'min': 3}, {'type': "
                          "'tool-used', 'value': 'gh', 'input': '^pr merge', 'negate': true}]"),
            "passed failed");
        QCOMPARE(results()[0].text, "$(ID) 'ONE'");
        QCOMPARE(results()[1].text, "gone\nError: It ended with the status 4.");
        QCOMPARE(results()[2].text, "[No stand-in answers: gh pr merge]");
        QVERIFY(results()[2].isError);
        QCOMPARE(results()[3].text, "{\"a\":1}");
    }

    void standInsAnswerForToolsInEveryArm()
    {
        rig->usesWorkFolder = false;
        rig->baseline = Setup();
        rig->scratch.writeSkill("s", "Go", "allowed-tools: read_skill_file\n");
        rig->model = inEachThread(
            {tool("mcp__t__get", {{"id", 7}}), tool("mcp__t__get", {{"id", "{{input.id}}"}})});
        QCOMPARE(rig->outcomes("'mocks': {'tools': [{'name': 'mcp__t__get', 'description': 'Gets', "
                               "'input': ':7', 'result': {'state': 'open'}},"
                               "{'name': 'mcp__t__get', 'result': 'No {{input.id}}', 'error': "
                               "true, 'expect': {'properties': {'id': {'type': 'integer'}}}}]},"
                               "'checks': [{'type': 'tool-used', 'value': 'mcp__t__*', 'min': 2}, "
                               "{'type': 'contains', 'in': 'stand-in-calls', 'value': 'open'}]"),
                 "failed passed passed");
        QCOMPARE(rig->outcomesOf(Side::Baseline), "failed passed passed");
        QCOMPARE(results()[0].text + results()[1].text, "{\"state\":\"open\"}No {{input.id}}");
        QCOMPARE(rig->server.posts[0].tools(), QStringList("mcp__t__get"));
    }

    void anExpectedSkillIsOnOfferAndItsChoiceIsGraded()
    {
        rig->usesWorkFolder = false;
        rig->baseline = Setup();
        rig->scratch.writeSkill("near", "Other");
        rig->scratch.writeSkill("far", "Other");
        const auto taking = [](const QString &name) {
            return [name](const Exchange &e) {
                (e.systemPrompt().contains(u'>' + name + u'<')
                     ? inEachThread({tool("activate_skill", {{"name", name}})})
                     : answering("Done"))(e);
            };
        };
        rig->model = taking("s");
        QCOMPARE(rig->outcomes("'expected_skill': 's', 'must_contain': 'Done'"), "passed passed");
        QVERIFY(!rig->server.posts[0].body.contains("Be good")
                && !rig->server.posts[0].body.contains("far"));
        QCOMPARE(rig->outcomesOf(Side::Baseline), "failed passed");
        QCOMPARE(rig->trial(Side::Baseline).outcome(), Outcome::Passed);
        QCOMPARE(rig->report.difference().value().mean, 0);

        rig->model = taking("near");
        QCOMPARE(rig->outcomes("'should_trigger': true"), "failed");
        QCOMPARE(rig->outcomes("'expected_skill': 's', 'acceptable_skills': ['near', 'absent']"),
                 "passed");
        VERIFY_CONTAINS(rig->remarks.join(u' '),
                        "In “Go”: Not on offer, since the library lacks them: absent.");
    }

    void whatTakesTheSkillCountsOnlyBetweenVersions()
    {
        rig->scratch.write("home/skills/s/scripts/chart.py", "");
        rig->scratch.write("old/s/SKILL.md", skillText("s", "Old").toUtf8());
        rig->model = [](const Exchange &e) {
            (e.systemPrompt().contains("Be good")
                 ? inEachThread({bash("python3 /skills/s/scripts/chart.py"), answering("good")})
                 : answering("Done"))(e);
        };
        const QByteArray members =
            "'expected_script': 'chart.py', 'expectations': ['The agent ran chart.py'],"
            "'checks': [{'type': 'tool-used', 'value': 'Bash', 'input': 'chart\\\\.py'}, {'type': "
            "'not-contains', 'value': 'bad'}]";
        rig->baseline = Setup();
        QCOMPARE(rig->outcomes(members), "passed passed passed passed");
        QCOMPARE(rig->outcomesOf(Side::Baseline), "failed passed failed failed");
        QCOMPARE(rig->report.difference().value().mean, 0);
        rig->baseline = Setup{.skills = {{rig->scratch.path("old/s")}}};
        rig->outcomes(members);
        QCOMPARE(rig->report.difference().value().mean, 1);
    }

    void aBudgetStopsARunThatCanBeResumed()
    {
        rig->usesWorkFolder = false;
        rig->scratch.write("home/skills/s/evals/evals.json", casesJson(10, containsGood));
        rig->provider.modelFacts["small"] = {1'000'000, 0};
        rig->options.jobs = 1;
        QVERIFY(rig->plan().value().workload().cost > 0);
        rig->options.budget.cost = 36;
        rig->run();
        QCOMPARE(rig->report.tally(Side::Candidate).text(), "0/3 · 7 to go");
        rig->options.budget = {.tokens = 16};
        rig->run(rig->report.id);
        QCOMPARE(rig->report.pendingCount(), 5);
        rig->options.budget = {};
        rig->run(rig->report.id);
        QCOMPARE(rig->server.postCount(), 10);

        rig->provider.modelFacts.clear();
        QVERIFY(!rig->plan().value().workload().cost);
        rig->options.budget.cost = 1000;
        rig->run();
        QCOMPARE(rig->report.pendingCount(), 9);
    }

    void anEditedCheckScriptOrStandInReusesNoAnswer()
    {
        const auto key = [this](const QByteArray &output) {
            rig->scratch.write(
                "home/skills/s/evals/evals.json",
                EvalRig::json(
                    "[{'prompt': 'a', 'checks': [{'type': 'command', 'value': 'sh /evals/c.sh'}]},"
                    "{'prompt': 'b', 'mocks': {'commands': [{'name': 'gh', 'stdout': '"
                    + output + "'}]}}]"));
            return rig->plan().value().caseKeys();
        };
        const QStringList before = key("1");
        QCOMPARE(key("2")[0], before[0]);
        QVERIFY(key("2")[1] != before[1]);
        rig->scratch.write("home/skills/s/evals/c.sh", "true");
        QVERIFY(key("1")[0] != before[0]);
    }

    void aCheckOnAFileNeedsThatFileAsText()
    {
        rig->model = inEachThread({bash("mkdir out; printf '\\xba\\xc3' > out/gbk.csv")});
        QCOMPARE(rig->outcomes(
                     "'checks': [{'type': 'file-exists', 'value': 'out/'}, {'type': "
                     "'file-contains', 'path': 'out/gbk.csv', 'value': '好'},"
                     "{'type': 'file-contains', 'path': 'absent', 'value': 'a', 'negate': true}]"),
                 "passed error failed");
    }

    void aCheckKnowsProgramsAndNamesToolsThatDoNotExist()
    {
        rig->model = inEachThread({bash("echo a | grep a && git --version")});
        QCOMPARE(rig->outcomes("'checks': [{'type': 'tool-used', 'value': 'git', 'max': 0}, "
                               "{'type': 'tool-used', 'value': 'Grep', 'max': 0},"
                               "{'type': 'tool-used', 'value': 'Bsh', 'max': 0}, {'type': "
                               "'tool-used', 'value': 'Agent'}]"),
                 "failed passed passed error");
        VERIFY_CONTAINS(rig->remarks.join(u' '), "no tool Bsh");
    }

    void whatTheBaselineMeetsDoesNotTakeTheSkill()
    {
        rig->usesWorkFolder = false;
        rig->baseline = Setup();
        rig->model = [](const Exchange &e) {
            e.answer(e.systemPrompt().contains("Be good") ? "poor" : "good");
        };
        rig->outcomes("'expectations': ['Identifies the skill that the CV lacks']");
        QCOMPARE(rig->report.difference().value().mean, -1);

        rig->model = [](const Exchange &e) {
            e.answer(e.systemPrompt().contains("Be good") ? "good" : "poor");
        };
        rig->outcomes("'expectations': [{'text': 'Identifies the skill that the CV lacks', "
                      "'skill_only': false}]");
        QCOMPARE(rig->report.difference().value().mean, 1);
        QCOMPARE(rig->trial().grades[0].text, "Identifies the skill that the CV lacks");
    }
};

SW_SUITE(ActingCasesTest)
#include "actingcases_test.moc"
