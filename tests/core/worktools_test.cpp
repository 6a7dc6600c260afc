#include "core/agent/promptedcalls.h"
#include "core/sandbox/permissions.h"
#include "core/sandbox/scripts.h"
#include "core/skill/skillreader.h"
#include "core/tools/allowedtools.h"
#include "tests/support/scriptrig.h"
#include "tests/support/variable.h"
#include "tests/support/workrig.h"

using namespace sw;
using namespace sw::test;

class WorkToolsTest final : public QObject
{
    Q_OBJECT

    std::optional<WorkRig> rig;

private slots:
    void init() { rig.emplace(); }

    void cleanup() { rig.reset(); }

    void theToolsWorkOnOneFolder()
    {
        const QList<ToolResult> results =
            rig->turn({writing("src/销售.txt", "one\ntwo\ntwo\n"),
                       tool("Edit", {{"file_path", "/work/src/销售.txt"},
                                     {"old_string", "two"},
                                     {"new_string", "2"}}),
                       tool("Edit", {{"file_path", "src/销售.txt"},
                                     {"old_string", "two"},
                                     {"new_string", "2"},
                                     {"replace_all", "true"}}),
                       bash("cat src/*; echo late >&2; cp src/销售.txt b.md; exit 3"),
                       tool("Read", {{"file_path", "b.md"}, {"offset", 2}, {"limit", "1"}}),
                       tool("Glob", {{"pattern", "**/*.{txt,md}"}}),
                       tool("Grep", {{"pattern", "^o"}, {"glob", "!*.txt"}}),
                       tool("Read", {{"path", "b.md"}})});
        QCOMPARE(rig->server.posts[0].tools(),
                 (QStringList{"Bash", "Read", "Write", "Edit", "Glob", "Grep"}));
        QCOMPARE(results.size(), 8);
        VERIFY_CONTAINS(results[1].text, "occurs 2 times");
        QCOMPARE(results[3].text, "one\n2\n2\nlate\nError: It ended with the status 3.");
        QCOMPARE(results[4].text, "     2\t2\n[The file has 3 lines. Go on with the offset 3.]");
        QCOMPARE(results[5].text, "/work/b.md\n/work/src/销售.txt");
        QCOMPARE(results[6].text, "/work/b.md:1:one");
        VERIFY_CONTAINS(results[7].text, "\"file_path\" is missing");
        QCOMPARE(rig->lastRun().changes(), (QList<FileChange>{{"b.md"}, {"src/销售.txt"}}));
    }

    void anEditKeepsLineEndsAndEncoding()
    {
        QCOMPARE(rig->turn({bash(R"(printf '\xef\xbb\xbfa\r\nb\r\nc' >f)"),
                            tool("Edit", {{"file_path", "f"},
                                          {"old_string", "a\nb"},
                                          {"new_string", "x\ny\nz"}}),
                            bash("cat -v f")})
                     .value(2)
                     .text,
                 "M-oM-;M-?x^M\ny^M\nz^M\nc");
    }

    void noToolReachesOutside()
    {
        const QString secret = rig->scratch.write("outside/secret.txt", "PRIVATE");
        const QString outside = rig->scratch.path("outside");
        const Variable key("OPENAI_API_KEY", "PRIVATE");
        rig->scratch.writeSkill("s", "Work.");
        rig->scratch.write("home/skills/s/evals/evals.json", "PRIVATE");
        rig->scratch.write("home/skills/s/.env", "A=PRIVATE");
        rig->setWork({"s"});
        QList<Script> calls = {bash(
            u"ln -s %1 file; ln -s %2 folder; ln -s ../../.. up; ln -s loop loop; mkfifo pipe"_s
                .arg(secret, outside))};
        QList<Script> writes; // Some succeed, in the sandbox's own /tmp.
        for (const QString &path : QStringList{
                 secret, "file", "folder/secret.txt", "../../../../../../outside/secret.txt",
                 "up/pack", "loop", "pipe", "/proc/self/environ", "/skills/s/evals/evals.json",
                 "/skill/.env", "folder/new", "/skills/s/../../etc/passwd"}) {
            calls += {tool("Read", {{"file_path", path}}),
                      tool("Grep", {{"pattern", "."}, {"path", path}})};
            writes.append(writing(path, "CHANGED"));
        }
        calls += {writing("/skills/s/SKILL.md", "CHANGED"),
                  tool("Glob", {{"pattern", outside + "/*"}}),
                  tool("Glob", {{"pattern", "folder/*"}}),
                  bash("cat file folder/* /skills/s/evals/* /skill/.env"),
                  bash("echo CHANGED >file"),
                  bash("echo CHANGED >/skills/s/SKILL.md"),
                  bash(u"exec 3<>/dev/tcp/127.0.0.1/%1"_s.arg(rig->server.port()))};
        const qsizetype refusals = calls.size() - 1;
        calls += writes;
        calls += {tool("Grep", {{"pattern", "PRIV.TE"}}),
                  bash("env; cat /proc/*/environ; grep -r PRIV.TE /skills /skill /tmp")};

        const QList<ToolResult> results = rig->turn(calls);
        QCOMPARE(results.size(), calls.size());
        for (const ToolResult &result : results.sliced(1, refusals))
            QVERIFY2(result.isError, qPrintable(result.subject + ": " + result.text));
        QVERIFY(!rig->server.posts.back().body.contains("PRIVATE"));
        QCOMPARE(rig->scratch.read("outside/secret.txt"), "PRIVATE");
        QVERIFY(!rig->scratch.has("outside/new"));
        QVERIFY(!rig->scratch.read("home/skills/s/SKILL.md").contains("CHANGED"));
        QVERIFY(rig->lastRun().files().isEmpty());
    }

    void aSkillIsFoundByEachOfItsNames()
    {
        writeScript(rig->scratch, "hi.sh", "echo \"hi $1\" | tee -a log");
        rig->setWork({"tool"});
        const QList<ToolResult> results = rig->turn(
            {running("scripts/hi.sh", {"it's $HOME"}),
             bash("for d in /skills/tool {baseDir} ${CLAUDE_SKILL_DIR} $SKILL_DIR /skill "
                  "~/.claude/skills/tool; do bash $d/scripts/hi.sh; done >/dev/null; wc -l <log"),
             tool("Read", {{"file_path", "~/.claude/skills/tool/scripts/hi.sh"}})});
        VERIFY_CONTAINS(rig->server.posts[0].systemPrompt(), "/skills/tool");
        QCOMPARE(results.value(0).text, "hi it's $HOME");
        QCOMPARE(results.value(1).text, "7");
        QCOMPARE(rig->resultOf(bash("env python -c 'print(6)'")), "6");
        VERIFY_CONTAINS(results.value(2).text, "tee -a log");
    }

    void aGrantedValueNeverReachesTheModel()
    {
        const Variable token("SHOP_TOKEN", "granted-value-123");
        rig->scratch.writeSkill("s", "Work.",
                                "metadata: {nanobot: {requires: {env: [SHOP_TOKEN]}}}");
        rig->services->scripts().setAllowance(Allowance{{.variables = {"SHOP_TOKEN"}}});
        rig->setWork({"s"});
        const QList<ToolResult> results =
            rig->turn({bash("echo $SHOP_TOKEN | tee /tmp/t; echo ${#SHOP_TOKEN}"),
                       tool("Read", {{"file_path", "/tmp/t"}})});
        QVERIFY(results.value(0).text.endsWith("\n17"));
        QVERIFY(!rig->server.posts.back().body.contains("granted-value"));
    }

    void limitsHold()
    {
        VERIFY_CONTAINS(rig->resultOf(bash("echo begun; sleep 30", 1000)),
                        "begun\nError: It passed the limit of 1 s.");
        const QString endless = rig->resultOf(bash("yes"));
        VERIFY_CONTAINS(endless, "characters are left out");
        VERIFY_CONTAINS(endless.right(200), "passed the limit");
        QVERIFY(endless.size() < 31'000);
        VERIFY_CONTAINS(
            rig->resultOf(
                   bash("for i in $(seq 3000); do sleep 31.25 & done 2>/dev/null; wait", 20'000))
                .right(200),
            "processes");
        QVERIFY(!isAnyRunning("31.25"));

        rig->turn({writing("kept", "x")});
        VERIFY_CONTAINS(rig->resultOf(bash("for i in $(seq 30); do truncate -s 200M big$i; done")),
                        "put back");
        QCOMPARE(rig->resultOf(bash("ls")), "kept");
    }

    void stopEndsEveryProcessAndKeepsTheFiles()
    {
        rig->server.play(
            {bash("echo a >made; setsid sleep 41.75 & (nohup sleep 41.75 &); echo ready; wait")});
        VERIFY_OK(rig->session.send({"Go"}, rig->skills()));
        TRY_VERIFY_CONTAINS(rig->session.activeRun()->liveOutput(), "ready");
        rig->session.stop();
        QTRY_VERIFY(!isAnyRunning("41.75"));
        QCOMPARE(rig->lastRun().status, AnswerStatus::Stopped);
        VERIFY_CONTAINS(rig->lastRun().toolUses().value(0).result.text, "ready");
        QCOMPARE(rig->lastRun().changes(), QList<FileChange>{{"made"}});
        QCOMPARE(rig->resultOf(bash("cat made")), "a");
    }

    void roundsAndBudgetsEndALoop()
    {
        rig->server.onPost = bash("true");
        for (const auto &[setup, requests, cause] : QList<std::tuple<Setup, int, QString>>{
                 {{.usesWorkFolder = true, .maxRounds = 3}, 4, "3 rounds"},
                 {{.usesWorkFolder = true, .tokenBudget = 30}, 2, "30 tokens"},
                 {{.usesWorkFolder = true, .costBudget = 1}, 1, "no prices"}}) {
            rig->server.posts.clear();
            rig->session.setSetup(setup);
            rig->say("Go");
            VERIFY_CONTAINS(rig->lastRun().error, cause);
            QCOMPARE(rig->server.postCount(), requests);
        }
    }

    void anImageIsShownToAModelThatTakesIt()
    {
        const Script draw = bash("echo "
                                 "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQD"
                                 "wAEhQGAhKmMIQAAAABJRU5ErkJggg== | base64 -d >a.png");
        rig->turn({draw, tool("Read", {{"file_path", "a.png"}}),
                   responding(400, R"({"error":{"message":"image input is not supported"}})")});
        QVERIFY(rig->server.posts.at(2).body.contains("data:image/png;base64,iVBOR"));
        QVERIFY(!rig->server.posts.at(3).body.contains("data:image"));
        QCOMPARE(rig->lastRun().status, AnswerStatus::Complete);
        VERIFY_CONTAINS(rig->lastRun().notes().join(u' '), "refused an image");
    }

    void aModelWithoutToolsWritesItsCalls()
    {
        rig->provider.callsTools = false;
        rig->saveProvider();
        const QList<ToolResult> results = rig->turn(
            {answering("I will.\n<tool_call>{\"name\": \"Bash\", \"arguments\": {\"command\": "
                       "\"echo 6 >n; cat n\"}}</tool_call>\n<tool_response>7"),
             answering("<tool_call>Bash ls")});
        VERIFY_CONTAINS(rig->server.posts[0].systemPrompt(), "<tool_call>");
        QVERIFY(rig->server.posts[0].tools().isEmpty());
        VERIFY_CONTAINS(rig->server.posts.at(1).dialogue().last(), "user: The tool replied:\n6\n");
        VERIFY_CONTAINS(results.value(1).text, "valid JSON");
        QCOMPARE(rig->lastRun().text(), "I will.\n\n\nDone");
    }

    void promptedCallsDoNotDependOnThePieces()
    {
        const QString reply = "a < b <tool "
                              "<tool_call>[{\"name\":\"A\",\"arguments\":{\"x\":\"</"
                              "tool_call>\"}},{\"name\":\"B\"}]</tool_call>";
        for (qsizetype size = 1; size < 20; ++size) {
            PromptedCalls reader;
            QString text;
            for (qsizetype at = 0; at < reply.size(); at += size)
                text += reader.take(reply.mid(at, size));
            const PromptedCalls::Rest rest = reader.finish();
            QCOMPARE(text + rest.text, "a < b <tool ");
            QCOMPARE(rest.calls.size(), 2);
            QCOMPARE(rest.calls[0].input()["x"], "</tool_call>");
        }
    }

    void allowedToolsNarrowsThem()
    {
        rig->scratch.writeSkill("s", "Work.", "allowed-tools: Read, Write(notes/**), Bash(git:*)");
        rig->setWork({"s"});
        const QList<ToolResult> results = rig->turn(
            {bash("git --version"), bash("git --version; touch x"), writing("notes/a", "x"),
             writing("notes/../a", "x"), tool("Glob", {{"pattern", "*"}})});
        QCOMPARE(rig->server.posts[0].tools(), (QStringList{"Bash", "Read", "Write"}));
        QList<bool> refused;
        for (const ToolResult &result : results)
            refused.append(result.isError);
        QCOMPARE(refused, (QList{false, true, false, true, true}));
        VERIFY_CONTAINS(results[1].text, "allows only: Read, Write(notes/**), Bash(git:*)");
    }

    void commandScopes_data()
    {
        QTest::addColumn<QString>("allowed");
        QTest::addColumn<QString>("command");
        QTest::addColumn<bool>("isAllowed");
        const auto add = [](const char *allowed, const char *command, bool isAllowed) {
            QTest::addRow("%s: %s", allowed, command) << allowed << command << isAllowed;
        };
        add("Bash", "echo $(date)", true);
        add("Bash(git add:*)", "git add -A", true);
        add("Bash(git add:*)", "git add", true);
        add("Bash(git add:*)", "git additional", false);
        add("Bash(git add:*)", "git push", false);
        add("Bash(git *)", "cd a && git log 2>&1 | git commit -m 'a; b'", true);
        add("Bash(git:*)", "git log\nrm x", false);
        add("Bash(git:*)", "git log & rm x", false);
        add("Bash(git:*)", "git log \"$(rm x)\"", false);
        add("Bash(git:*)", "git log <(rm x)", false);
        add("Bash(git:*)", "git log # it's\nrm x # '", false);
        add("Bash(node .claude/skills/s/scripts/*)", "node /skills/s/scripts/a.mjs", true);
        add("Bash(git:*, gh:*)", "gh pr list", true);
        add("[Read, 'Bash(npm test)']", "npm test", true);
        add("[Read, 'Bash(npm test)']", "npm test --x", false);
        add("Bash(python3 {baseDir}/scripts/*)", "python3 \"/skills/s/scripts/a.py\" 1", true);
        add("Bash(python3:*)", "python3 <<'EOF'\nprint(1)\nEOF", true);
        add("Bash(python3:*)", "python3 <<'EOF'\nprint(1)\nEOF\nrm x", false);
    }

    void commandScopes()
    {
        QFETCH(QString, allowed);
        QFETCH(QString, command);
        rig->scratch.writeSkill("s", "Work.", "allowed-tools: " + allowed);
        QTEST(AllowedTools(rig->skills().loadOrEmpty({"s"})).allowsCommand(command, "/skills/s"),
              "isAllowed");
    }

    void aNameThatDecodesToALinkLeadsNowhere()
    {
        const QString secret = rig->scratch.write("outside/secret.txt", "PRIVATE");
        const QString twins =
            u"for i in 1 2 3 4 5 6; do for odd in \"$i\\xff $i\\xef\\xbf\\xbd\" \"\\xef\\xbb\\xbf$i $i\"; do set -- $(printf \"$odd\"); echo x >\"$1\"; ln -s %1 \"$2\"; mkdir \"$1d\"; touch \"$1d/x\"; ln -s %2 \"$2d\"; done; done"_s
                .arg(secret, rig->scratch.path("outside"));
        const QList<ToolResult> results =
            rig->turn({bash(twins), tool("Grep", {{"pattern", "."}}), bash("truncate -s 1500M a b"),
                       bash("ls -A | wc -l")});
        QVERIFY(!results.value(0).isError);
        QVERIFY(!rig->server.posts.back().body.contains("PRIVATE"));
        QCOMPARE(results.value(3).text, "0");
        QCOMPARE(rig->scratch.read("outside/secret.txt"), "PRIVATE");
    }

    void theMountedSkillIsTheDraft()
    {
        WorkRig own;
        const QString path = own.scratch.writeSkill("s", "Saved");
        SkillSet skills = own.skills();
        skills.drafts.insert(path, parseSkill(skillText("s", "Drafted"), path));
        own.session.setSetup({.skills = {{"s", true}}, .usesWorkFolder = true});
        own.server.play({bash("cat /skills/s/SKILL.md"), answering("Done")});
        VERIFY_OK(own.session.send({"Go"}, skills));
        QTRY_VERIFY_WITH_TIMEOUT(!own.session.activeRun(), 30'000);
        VERIFY_CONTAINS(own.lastRun().toolUses().value(0).result.text, "Drafted");
    }

    void aSecretIsAlsoFoundWhereJsonEscapesIt()
    {
        const Variable secret("PEM", "line one\nline \"two\"");
        QCOMPARE(redactVariables({"PEM"}, compactJson("line one\nline \"two\"")), "\"$PEM\"");
    }
};

SW_SUITE(WorkToolsTest)
#include "worktools_test.moc"
