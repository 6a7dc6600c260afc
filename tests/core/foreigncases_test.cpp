#include "core/cases/caseparts.h"
#include "core/cases/casetable.h"
#include "core/cases/triggerfile.h"
#include "core/eval/caseimport.h"
#include "core/eval/casesaving.h"
#include "core/eval/recordedcalls.h"
#include "core/skill/skillreader.h"
#include "tests/support/evalrig.h"

using namespace sw;
using namespace sw::test;

class ForeignCasesTest final : public QObject
{
    Q_OBJECT

    std::optional<EvalRig> rig;

    Skill skill() const { return loadSkill(rig->scratch.path("home/skills/s/SKILL.md")); }
    CaseFile file() const { return CaseFile::read(skill()).value(); }

    /// The home is the plugin, and its skills are in `skills`.
    void writePlugin(const QMap<QString, QByteArray> &files) const
    {
        rig->scratch.write("home/.claude-plugin/plugin.json", "{\"name\": \"kit\"}");
        for (const auto [name, text] : files.asKeyValueRange())
            rig->scratch.write("home/evals/" + name, text);
    }

private slots:
    void init() { rig.emplace(); }
    void cleanup() { rig.reset(); }

    void aFileThatIsOneCaseBecomesAListWhenEdited()
    {
        rig->scratch.write(
            "home/skills/s/evals/evals.json",
            EvalRig::json(
                "{\n'question': 'Q', 'expected_skill': 's', 'expected_script': 'a.py'}\n"));
        TestCase test = file().cases().at(0);
        QCOMPARE(cellText(test, CaseColumn::Checks), "should-trigger: true\nscript-run: a.py");
        test = withCellText(test, CaseColumn::Checks, "script-run: b.py").value();
        QCOMPARE(file().withChanged(0, test).simplified(),
                 EvalRig::json("[{ 'question': 'Q', 'expected_script': 'b.py'}]"));
        QCOMPARE(file().withText(file().withAdded({{.prompt = "R"}})).value().cases().size(), 2);
    }

    void allThatACaseHoldsSurvivesItsFormsAndItsFile()
    {
        const TestCase test =
            caseFromJson(
                parseExactJson(
                    EvalRig::json(
                        "{'prompt': 'P', 'should_trigger': true, 'setup': 'a\\nb', 'files': ['f', "
                        "{'path': 'x/y', 'content': ' 好\\n'}],"
                        "'checks': [{'type': 'tool-used', 'value': 'Bash', 'input': 'a, b: "
                        "\\'c\\'', 'min': 0, 'max': 2, 'skill_only': false},"
                        "{'type': 'tool-order', 'value': ['A', {'tool': 'B', 'input': 'x'}], "
                        "'first': true}, {'type': 'tool-order', 'value': ['A', 'B']},"
                        "{'type': 'regex', 'value': 'a', 'in': 'steps'}, {'type': 'file-contains', "
                        "'path': '报告，1.csv', 'value': 'b: c'}],"
                        "'follow_ups': ['Two', {'prompt': 'Three', 'expectations': ['E'], "
                        "'checks': [{'type': 'command', 'value': 'a\\nb'}]}],"
                        "'mocks': {'commands': [{'name': 'gh', 'args': '^a', 'stdout': 'b\\n', "
                        "'exit_code': 2}],"
                        "'tools': [{'name': 't', 'input_schema': {'properties': {'n': {'type': "
                        "'integer', 'minimum': 1}}}, 'result': 'r', 'error': true}]}}"))
                    .value())
                .value();
        QCOMPARE(test.unusedKeys, QStringList());
        QVERIFY(casesFromSpreadsheet(casesToSpreadsheet({test}), {}).value().first().checks
                == test.checks);
        QCOMPARE(caseToJson(casesFromSpreadsheet(casesToSpreadsheet({test}), {}).value().first()),
                 caseToJson(test));
        QCOMPARE(caseToJson(file().withText(file().withAdded({test})).value().cases().first()),
                 caseToJson(test));
        for (const CasePart part :
             {CasePart::InlineFiles, CasePart::FollowUps, CasePart::Programs, CasePart::Tools})
            QVERIFY(withPartItems(test, part, itemsOfPart(test, part)).value() == test);

        QList<PartItem> tools = itemsOfPart(test, CasePart::Tools);
        tools[0].texts[2] += "\nquery：要找的词";
        QCOMPARE(
            compactJson(
                withPartItems(test, CasePart::Tools, tools).value().standIns.tools[0].inputSchema),
            EvalRig::json(
                "{'properties':{'n':{'minimum':1,'type':'integer'},'query':{'"
                "description':'要找的词','type':'string'}},'required':['query'],'type':'object'}"));
    }

    void theEvaluatorsOtherFilesAreReadOrNamed()
    {
        rig->scratch.write("home/skills/s/evals/evals.yaml",
                           "evals:\n- prompt: 1.10\n  expected_skill: null\n- oops: 1");
        rig->scratch.write("home/skills/s/evals/evals.jsonl",
                           EvalRig::json("{'question': 'Q', 'expected_skill': 's'}\r\n\r\n"));
        rig->scratch.write("home/skills/s/evals/config.yml",
                           "harbor: {n_attempts: 7, pre_agent_setup: [touch a]}");
        rig->scratch.write("home/skills/s/evals/grader.py", "");
        QCOMPARE(file().cases().at(0).setupCommand(), "touch a");
        QCOMPARE(repeatsFor(file().cases(), true), 7);
        VERIFY_CONTAINS(file().cases().at(2).problem, "needs a message");
        VERIFY_CONTAINS(file().remarks(false).join(u' '), "evals/grader.py is not used.");
        QVERIFY(triggersAmongTestCases(skill(), {}, {})
                == QList<TriggerCase>({{"Q", true}, {"1.10", false}}));
        QCOMPARE(triggersAmongTestCases(skill(), {}, {{"Q", false}}).size(), 1);
    }

    void aPluginsCaseRunsInPlace()
    {
        rig->scratch.writeSkill("sibling", "Other");
        writePlugin(
            {{"group/one/prompt.md",
              "\xEF\xBB\xBF---\r\nmax_turns: 9\r\nmodel: opus\r\nallowed_tools: [Bash, "
              "WebFetch]\r\nappend_system_prompt: Be brief\r\nenv: {EVAL_X: y}\r\n---\r\n\r\nFile "
              "it\r\n"},
             {"group/one/case.yaml",
              "schema_version: '1.1'\nname: first\ncontext: {scaffold_script: fix.sh, add_dirs: "
              "[data], history_file: h.jsonl}\n"
              "graders:\n- {name: order, type: tool_order, before: Skill, after: {tool: Bash, "
              "input_match: seed}}"},
             {"group/one/fix.sh", "cp \"$(dirname \"$0\")/seed\" ."},
             {"group/one/seed", "seed"},
             {"group/one/data/d", "data"},
             {"group/one/h.jsonl",
              EvalRig::json("{'message': {'role': 'user', 'content': 'Hi'}}\n{'message': {'role': "
                            "'assistant', 'content': [{'type': 'text', 'text': 'Hello'}]}}")},
             {"group/one/graders/a-fired.md", "---\ntype: tool_used\ntool: Skill\ninput_match: "
                                              "'\"skill\"\\s*:\\s*\"(?:[\\w-]+:)?s\"'\n---"},
             {"group/one/graders/b-file.md",
              "---\ntype: regex\npattern: ^SEEDDATAY$\nflags: im\nmatch: 'count:1'\ntarget: "
              "{source: file, path: out}\n---"},
             {"group/one/graders/c-new.md",
              "---\ntype: file_exists\npath: seed\nexists: false\n---"},
             {"group/one/graders/d-trace.md",
              "---\ntype: regex\npattern: '\"name\":\"Bash\",\"input\":\\{\"command\"'\ntarget: "
              "trace\n---"},
             {"group/one/graders/e-mock.md",
              "---\ntype: regex\ntarget: mock_calls\n---\n\"tool\":\"[\\w-.]*__create\",.*Bug, "
              "red\",\"verdict\":\"ok"},
             {"group/one/graders/f-judged.md",
              "---\ntype: llm\narm: with-only\n---\nPASS if good.\nFAIL if not."},
             {"mocks/tracker/create.md", "---\nexpect: {title: string, kind: [bug]}\n---\nIssue "
                                         "{{input.title}}, {{file:fixtures/{input.kind}.txt}}"},
             {"mocks/tracker/fixtures/bug.txt", "red"},
             {"mocks/tracker/search.md", "---\ntype: agent\n---\nPlay"},
             {"others/prompt.md", "/kit:sibling go"},
             {"wrong/prompt.md", "Go"},
             {"wrong/graders/x.md", "---\ntype: rhymes\n---"}});
        rig->model = inEachThread(
            {tool("activate_skill", {{"name", "s"}}), bash("echo $(cat seed data/d)$EVAL_X > out"),
             tool("mcp__plugin_kit_tracker__create", {{"title", "Bug"}, {"kind", "bug"}}),
             answering("good")});
        rig->run();
        QCOMPARE(rig->report.cases.size(), 2);
        QCOMPARE(rig->outcomesOf(Side::Candidate), QStringList(7, "passed").join(u' '));
        QCOMPARE(rig->server.posts[0].dialogue().mid(0, 2),
                 QStringList({"user: Hi", "assistant: Hello"}));
        VERIFY_CONTAINS(rig->server.posts[0].systemPrompt(), "Be brief");
        VERIFY_CONTAINS(rig->server.posts[0].systemPrompt(), "<name>sibling</name>");
        QCOMPARE(rig->material()["expectations"][0]["text"],
                 "Of the answer: PASS if good.\nFAIL if not.");
        VERIFY_CONTAINS(
            rig->report.trial({1}).error,
            "wrong/prompt.md:1: The grader x: There is no grader of the type “rhymes”.");
        for (const char *remark : {"In “first”: The key model", "no tool WebFetch",
                                   "tracker/search.md is left out", "left to its other skills: 1."})
            VERIFY_CONTAINS(rig->remarks.join(u' '), remark);
    }

    void aPluginsCaseReadsNothingOutside()
    {
        const QString secret = rig->scratch.write(
            "secret.jsonl", EvalRig::json("{'role': 'user', 'content': 'hunter2'}"));
        writePlugin({{"a/case.yaml",
                      "execution: {prompt: Go}\ncontext: {history_file: ../../../secret.jsonl}"},
                     {"b/case.yaml", "execution: {prompt: Go}\ncontext: {add_dirs: [../../..]}"},
                     {"c/case.yaml", "name: c"}});
        QVERIFY(QFile::link(secret, rig->scratch.path("home/evals/c/prompt.md")));
        QCOMPARE(rig->plan().value().problems().size(), 3);
    }

    void wazasTasksAreImportedAndRun()
    {
        const QString path = rig->scratch.write(
            "waza/eval.yaml", "skill: s\ntasks: ['tasks/*.yaml']\nhooks: {before_run: [x]}\n"
                              "graders: [{type: code, config: {assertions: ['len(output) > 3', "
                              "'duration_ms < 9']}}]\n"
                              "command_mocks: [{name: az, expect_calls: 1, responses: [{args: [vm, "
                              "list], stdout: VM}]}]\n"
                              "mcp_mocks: [{name: gh, tools: {get: {responses: [{match: {id: 1}, "
                              "return: one}, {match_regex: {id: '^2$'}, return: two}]}}}]");
        rig->scratch.write("waza/fixtures/src/a.py", "old");
        rig->scratch.write("waza/check.sh", "grep -q VM $WAZA_WORKSPACE_DIR/src/a.py");
        rig->scratch.write("waza/tasks/off.yaml",
                           "name: Off\nenabled: false\ninputs: {prompt: No}");
        rig->scratch.write(
            "waza/tasks/one.yaml",
            "name: One\ninputs: {prompt: Go, files: [{path: src/a.py}, {path: ../eval.yaml}]}\n"
            "expected: {output_contains: [DONE], output_contains_any: [x, one], behavior: "
            "{max_tool_calls: 3, forbidden_tools: [edit]}}\n"
            "graders:\n- {type: file, config: {must_not_exist: [b], content_patterns: [{path: "
            "src/a.py, must_match: ['(?i)vm']}]}}\n"
            "- {type: action_sequence, config: {matching_mode: in_order_match, expected_actions: "
            "[view, bash]}}\n"
            "- {type: program, config: {command: sh, args: [check.sh]}}\n- {type: rhymes}");
        const NewCases found = importCases(path, skill()).value();
        for (const char *note : {"“Off” is disabled", "duration_ms < 9", "../eval.yaml", "rhymes",
                                 "“eval.yaml”: hooks"})
            VERIFY_CONTAINS(found.notes.join(u' '), note);
        VERIFY_OK(addCases(skill(), found));
        rig->model =
            inEachThread({tool("Read", {{"file_path", "src/a.py"}}), bash("az vm list > src/a.py"),
                          tool("mcp__gh__get", {{"id", 2}})});
        rig->run();
        QCOMPARE(rig->outcomesOf(Side::Candidate), QStringList(10, "passed").join(u' '));
        VERIFY_CONTAINS(rig->server.posts.back().dialogue().last(), "two");
        VERIFY_CONTAINS(rig->remarks.join(u' '), "In “One”: Not imported: ");
        QCOMPARE(importCases(path, skill()).value().cases.size(), 0);
    }

    void otherFilesOfCasesAreImportedAsTheyAre()
    {
        const auto imported = [this](const QByteArray &json) {
            return importCases(rig->scratch.write("more.json", EvalRig::json(json)), skill())
                .and_then(std::bind_front(addCases, skill()));
        };
        VERIFY_OK(imported("[{'question': 'Q', 'expected_skill': null, 'files': []}]"));
        VERIFY_OK(imported(
            "{'expects': [{'query': 'A', 'checks': ['a']}, {'query': 'B', 'checks': ['b']}]}"));
        VERIFY_FAILS(imported("{'name': 'no cases'}"), "holds no test cases");
        QVERIFY(file().cases().at(0).isNegative() && !file().cases()[0].settings.takesAllFiles);
        QVERIFY(file().cases().at(1).followUps == QList<FollowUp>({{"B", {"b"}}}));
    }

    void callsBecomeStandInsWithoutTheirSecrets()
    {
        const auto use = [](const QString &command, const QString &output, bool isError = false) {
            return ToolUse{{"1", "Bash", compactJson(QJsonObject{{"command", command}})},
                           {output, isError, ToolResult::Topic::Command}};
        };
        const RecordedCalls calls = RecordedCalls::of(
            {use("cd x && curl -H 'Authorization: Bearer hunter2' "
                 "https://me:hunter2@api.example/a?token=hunter2 2>&1",
                 "{\"access_token\": \"hunter2\", \"id\": 4}"),
             use("gh pr view $N", "gone\nError: It ended with the status 3.", true),
             use("gh pr list | wc -l", "2"), use("ls -l", "a"),
             use("acme-cli up --password hunter2",
                 "bash: acme-cli: command not found\nError: It ended with the status 127.", true)});
        QStringList json;
        for (const ProgramStandIn &standIn : calls.standIns)
            json.append(compactJson(standIn.toJson()));
        QCOMPARE(json,
                 QStringList(
                     {EvalRig::json("{'args':'^-H Authorization: Bearer .* "
                                    "https://me:.*@api\\\\.example/"
                                    "a\\\\?token=.*$','name':'curl','stdout':'{\\'access_token\\': "
                                    "\\'YOUR_KEY\\', \\'id\\': 4}\\n'}"),
                      EvalRig::json(
                          "{'args':'^pr view .*$','exit_code':3,'name':'gh','stderr':'gone\\n'}"),
                      EvalRig::json("{'args':'^pr list$','name':'gh'}"),
                      EvalRig::json("{'args':'^up --password .*$','name':'acme-cli'}")}));
        QCOMPARE(calls.unanswered, QStringList({"gh", "acme-cli"}));
    }

    void aPluginsMocksAndHistoryAreNotPrivateFiles()
    {
        rig->scratch.write("notes/home/diary.md", "hunter2");
        writePlugin({{"a/prompt.md", "Go"},
                     {"b/case.yaml", "execution: {prompt: Go}\ncontext: {history_file: .env}"},
                     {"b/.env", "{role: user, content: hunter2}"}});
        QVERIFY(QFile::link(rig->scratch.path("notes"), rig->scratch.path("home/evals/a/mocks")));
        const QStringList problems = rig->plan().value().problems();
        VERIFY_CONTAINS(problems.value(0), "is not in the folder of the cases");
        VERIFY_CONTAINS(problems.value(1), "may not be sent");
    }

    void aPluginSaysWhereItsSkillsAndCasesAre()
    {
        rig->scratch.write(
            "kit/.claude-plugin/plugin.json",
            EvalRig::json(
                "{'name': 'kit', 'skills': ['./a/b/deep'], 'experimental': {'evals': 'tests'}}"));
        rig->scratch.write("kit/tests/one/prompt.md", "Go");
        const auto skillAt = [this](const QString &folder) {
            return loadSkill(rig->scratch.write(
                folder + "/SKILL.md", skillText(folder.section(u'/', -1), "See tests/").toUtf8()));
        };
        QCOMPARE(CaseFile::read(skillAt("kit/a/b/deep")).value().cases().size(), 1);
        QCOMPARE(CaseFile::read(skillAt("kit/a/b/unlisted")).value().cases().size(), 0);
        QVERIFY(!readFileOfSkill(skillAt("kit"), "tests/one/prompt.md"));
    }

    void aPluginsGradersSeeCallsAsClaudeCodeWritesThem()
    {
        writePlugin(
            {{"a/prompt.md", "---\nallowed_tools: [Write]\n---\nGo"},
             {"a/graders/order.md",
              "---\ntype: regex\ntarget: "
              "trace\n---\n\"Write\",\"input\":\\{\"file_path\":\"/work/out/好\""},
             {"a/graders/skill.md", "---\ntype: tool_used\ntool: Skill\ninput_match: kit:s\n---"},
             {"b/prompt.md", "---\nallowed_tools: [Read, Skill]\n---\nLook"},
             {"b/graders/none.md", "---\ntype: file_exists\npath: out/*\nexists: false\n---"}});
        rig->model = inEachThread(
            {tool("activate_skill", {{"name", "s"}}),
             calling("Write", "{\"file_path\": \"out/\\u597d\", \"content\": \"a\"}")});
        rig->run();
        QCOMPARE(rig->report.tally(Side::Candidate).text(), "2/2");
    }

    void anotherSkillsNameIsNotTakenForThisOne()
    {
        const auto loadingOf = [this](const QString &name, const QByteArray &expected) {
            const QString path = rig->scratch.writeSkill(name, "Go");
            rig->scratch.write(
                "home/skills/" + name + "/evals/evals.json",
                EvalRig::json("[{'prompt': 'P', 'expected_skill': '" + expected + "'}]"));
            return CaseFile::read(loadSkill(path)).value().cases().first().loading;
        };
        QCOMPARE(loadingOf("fill-pdf", "pdf"), Loading::Unwanted);
        QCOMPARE(loadingOf("acme-fill-pdf", "fill-pdf"), Loading::Unwanted);
        QCOMPARE(loadingOf("acme-read-pdf", "read-pdf"), Loading::Expected);
    }

    void whatJsonWouldChangeInSilenceIsNamed()
    {
        const auto read = [this](const QByteArray &members) {
            return file().withText(EvalRig::json("[\n{'prompt': 'P', " + members + "}]"));
        };
        VERIFY_FAILS(read("'must_contain': '\\d+'"),
                     ":2: This is not valid JSON: write \\d with two");
        VERIFY_FAILS(read("'a': 1，'b': 2"), "， is not the ASCII mark");
        VERIFY_CONTAINS(
            read("'checks': {'type': 'regex', 'value': '\\ba'}").value().cases()[0].problem,
            "backspace");
        VERIFY_CONTAINS(
            read("'must_not': {'type': 'regex', 'value': '('}").value().cases()[0].problem,
            "is invalid");
    }

    void anEditKeepsKeysThatWeDoNotKnow()
    {
        const CaseFile before =
            file()
                .withText(EvalRig::json("[{'prompt': 'P', 'files': [{'path': 'a', 'note': 1}], "
                                        "'follow_ups': [{'prompt': 'F', 'note': 2}],"
                                        "'mocks': {'commands': [{'name': 'gh', 'note': 3}]}}]"))
                .value();
        TestCase test = before.cases().first();
        test.files.append("b");
        test.followUps.prepend({"New"});
        test.standIns.programs[0].output = "edited";
        const QJsonValue after = parseJson(before.withChanged(0, test).toUtf8()).value()[0];
        QCOMPARE(compactJson(QJsonArray{after["files"], after["follow_ups"],
                                        after["mocks"]["commands"][0]["note"]}),
                 EvalRig::json("[[{'note':1,'path':'a'},'b'],['New',{'note':2,'prompt':'F'}],3]"));
    }

    void anImportBringsEachCasesOwnFiles()
    {
        for (const QByteArray &name : {"a"_ba, "b"_ba}) {
            rig->scratch.write("waza/" + name + "/app.py", name);
            rig->scratch.write("waza/tasks/" + name + ".yaml",
                               "context_dir: " + name
                                   + "\ninputs: {prompt: Go, files: [{path: app.py}]}");
        }
        rig->scratch.write("notes/diary", "hunter2");
        QVERIFY(QFile::link(rig->scratch.path("notes"), rig->scratch.path("waza/fixtures")));
        const QString suite = rig->scratch.write(
            "waza/eval.yaml",
            "tasks: ['tasks/*', {prompt: Inline, validators: [{type: text, config: {contains: "
            "[a]}}]}, {inputs: {prompt: Go, files: [{path: diary}]}}]");
        const NewCases ofWaza = importCases(suite, skill()).value();
        QCOMPARE(ofWaza.cases.size(), 4);
        QCOMPARE(ofWaza.inputs.values(), QByteArrayList({"a", "b"}));

        rig->scratch.write("old/evals/files/in.csv", "1");
        const QString list = rig->scratch.write(
            "old/evals/evals.json",
            EvalRig::json("{'skill_name': 'old', 'evals': [{'prompt': 'P', 'expected_skill': "
                          "'old', 'files': ['evals/files/in.csv']}]}"));
        VERIFY_OK(importCases(list, skill()).and_then(std::bind_front(addCases, skill())));
        QCOMPARE(file().cases().first().loading, Loading::Expected);
        QCOMPARE(rig->scratch.read("home/skills/s/evals/files/in.csv"), "1");
    }

    void aPasswordInACallLeavesTheWholeCase()
    {
        for (const char *command :
             {"mysql -u me -phunter2 shop", "redis-cli -a hunter2 ping", "docker login -p hunter2",
              "curl -H 'Cookie: a=b; session=hunter2' x", "curl -b s=hunter2 x"}) {
            const RecordedCalls calls =
                RecordedCalls::of({{{"1", "Bash", compactJson(QJsonObject{{"command", command}})},
                                    {"ok", false, ToolResult::Topic::Command}}});
            QVERIFY2(!compactJson(calls.standIns.at(0).toJson()).contains("hunter2"), command);
            QVERIFY2(!calls.withoutSecrets(command).contains("hunter2"), command);
        }
    }
};

SW_SUITE(ForeignCasesTest)
#include "foreigncases_test.moc"
