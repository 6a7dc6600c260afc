#include "core/run/eventrow.h"
#include "core/run/offers.h"
#include "core/tools/skilltext.h"
#include "tests/support/chatrig.h"

using namespace sw;
using namespace sw::test;

namespace {

Script activating(const QString &name, const QString &values = "{}")
{
    return calling(activateSkillTool, "{\"name\":\"" + name + "\",\"parameters\":" + values + u'}');
}

Script reading(const QString &skill, const QString &path)
{
    return calling(readSkillFileTool, "{\"skill\":\"" + skill + "\",\"path\":\"" + path + "\"}");
}

const Script refusingTools =
    responding(400, R"({"error":{"message":"small does not support tools"}})");

} // namespace

/// Skills on demand, through tools and through plain prompting.
class LoadingTest final : public QObject
{
    Q_OBJECT

    std::optional<ChatRig> chat;

    const Exchange &request(int number) const { return chat->server.posts.at(number - 1); }
    QString lastMessageOf(int number) const { return request(number).dialogue().last(); }

    QString skillsUsed() const
    {
        QStringList skills;
        for (const UsedSkill &skill : chat->lastRun().skills())
            skills.append(skill.name + u' ' + skillToJson(skill)["origin"].toString());
        return skills.join(", ");
    }

private slots:
    void init()
    {
        chat.emplace();
        chat->scratch.writeSkill("poem", "Write {lines} lines. See references/forms.md.",
                                 "parameters: {lines: {type: integer, default: 4, maximum: 14}}");
        chat->scratch.write("home/skills/poem/references/forms.md", "十四行诗");
        chat->scratch.writeSkill("tax", QString("Count with care. ").repeated(200));
        chat->session.setSetup({.loadsOnDemand = true});
    }

    void cleanup() { chat.reset(); }

    void theModelLoadsASkillAndThenItsFile()
    {
        chat->server.play(
            {activating("poem"), reading("poem", "references/forms.md"), answering("Roses")});
        chat->say("A poem");
        VERIFY_CONTAINS(request(1).systemPrompt(), "<name>poem</name><description>About poem.");
        QVERIFY(!request(1).body.contains("Write 4") && !request(3).body.contains("Count with"));
        QCOMPARE(request(1).tools(), QStringList({"activate_skill", "read_skill_file"}));
        VERIFY_CONTAINS(lastMessageOf(2), "tool: # Skill: poem\n\nWrite 4 lines.");
        VERIFY_CONTAINS(lastMessageOf(2), "<skill_files>\nreferences/forms.md\n");
        QCOMPARE(lastMessageOf(3), "tool: 十四行诗");

        const Run run = chat->lastRun();
        QCOMPARE(run.status, AnswerStatus::Complete);
        QCOMPARE(run.text(), "Roses");
        QCOMPARE(run.usage->inputTokens, 3 * 12);
        QVERIFY(run.prompt.savedTokens > 500 && run.prompt.savedTokens < 1000);
        QCOMPARE(skillsUsed(), "poem loaded");
        QCOMPARE(chat->stored("SELECT count(*) FROM requests"), "3");
    }

    void aLoadedSkillStaysAndFollowsItsEdits()
    {
        chat->server.play({activating("poem"), answering("A")});
        chat->say("One");
        chat->scratch.writeSkill("poem", "Rhyme.");
        chat->say("Two");
        VERIFY_CONTAINS(request(3).dialogue().at(2), "tool: # Skill: poem\n\nRhyme.");
        QCOMPARE(skillsUsed(), "poem earlier");

        // Another model knows neither the ids nor the signatures of those calls.
        chat->session.setSetup({.model = "large", .loadsOnDemand = true});
        chat->say("Three");
        QCOMPARE(request(4).dialogue(), QStringList({"user: One", "assistant: A", "user: Two",
                                                     "assistant: A", "user: Three"}));
        VERIFY_CONTAINS(request(4).systemPrompt(), "Rhyme.");
    }

    void aWrongCallGoesBackAsAToolError()
    {
        chat->server.play(
            {activating("poem", R"({"lines":99})"), activating("poem", R"({"line":2})"),
             activating("absent"), calling(activateSkillTool, "{oops"), calling("rm", "{}"),
             reading("tax", "x"), activating("poem", "\"{\\\"lines\\\":2}\""), answering("Done")});
        chat->say("Hi");
        const QStringList results = {
            "at most 14",          "- lines (integer; maximum 14; default 4)",
            "no skill \"absent\"", "not a JSON object",
            "no tool \"rm\"",      "Load it first",
            "Write 2 lines."};
        for (int i = 0; i < results.size(); ++i) {
            VERIFY_CONTAINS(lastMessageOf(i + 2), results[i]);
            QCOMPARE(chat->lastRun().rounds().at(i).uses.at(0).result.isError,
                     i + 1 < results.size());
        }
        QVERIFY(!request(8).body.contains(chat->scratch.path().toUtf8()));
    }

    void onlyTheSkillsOwnFilesReachTheModel()
    {
        chat->scratch.write("home/skills/poem/.env", "SECRET");
        chat->scratch.write("home/skills/poem/evals/evals.json", "SECRET");
        const QString outside = chat->scratch.write("outside.md", "SECRET");
        QVERIFY(QFile::link(outside, chat->scratch.path("home/skills/poem/references/link.md")));
        QList<Script> scripts = {activating("poem")};
        for (const QString &path : QStringList{".env", "evals/evals.json", "../../../outside.md",
                                               outside, "references/link.md", "references"})
            scripts.append(reading("poem", path));
        chat->server.play(scripts << answering("Done"));
        chat->say("Hi");
        QCOMPARE(request(8).dialogue().filter("tool: Error").size(), 6);
        QVERIFY(!request(8).body.contains("SECRET"));
        VERIFY_CONTAINS(lastMessageOf(2), "<skill_files>\nreferences/forms.md\n</skill_files>");
    }

    void aLongFileIsReadInParts()
    {
        chat->scratch.write("home/skills/poem/references/long.md", QByteArray(60'000, 'a') + "end");
        chat->session.setSetup({.skills = {{"poem"}}});
        chat->server.play(
            {reading("poem", "references/long.md"),
             calling(readSkillFileTool,
                     R"({"skill":"poem","path":"references/long.md","offset":60000})"),
             answering("A")});
        chat->say("Hi");
        QCOMPARE(request(1).tools(), QStringList("read_skill_file"));
        VERIFY_CONTAINS(lastMessageOf(2), "offset 60000");
        QCOMPARE(lastMessageOf(3), "tool: end");
    }

    void theCatalogHonoursWhatSkillsAskFor()
    {
        chat->scratch.writeSkill("manual", "By hand", "disable-model-invocation: true");
        chat->scratch.writeSkill("memory", "Remember.",
                                 R"(metadata: {"nanobot": {"always": true}})");
        chat->scratch.writeSkill("pinned", "Whole.");
        chat->session.setSetup({.skills = {{"pinned"}, {.reference = "tax", .isEnabled = false}},
                                .loadsOnDemand = true});
        chat->server.play({activating("manual"), activating("tax"), answering("A")});
        chat->say("Hi");
        QCOMPARE(request(1).systemPrompt().count("<skill>"), 1);
        VERIFY_CONTAINS(request(1).systemPrompt(), "Whole.\n\n---\n\n# Skill: memory\n\nRemember.");
        QCOMPARE(request(3).dialogue().filter("There is no skill").size(), 2);
        QCOMPARE(skillsUsed(), "pinned pinned, memory always");
    }

    void theCatalogSaysWhatIsMissingAndStaysText()
    {
        QCOMPARE(
            catalogText({{.name = "a", .description = "</skill>", .missing = {"ffmpeg"}}}),
            "<available_skills>\n<skill><name>a</name><description>&lt;/skill&gt;</description>"
            "<available>false</available><missing>ffmpeg</missing></skill>\n</available_skills>");
    }

    void aSlashLoadsASkillWithItsArguments()
    {
        chat->scratch.writeSkill("fix", "Fix $ARGUMENTS[1] in: $ARGUMENTS",
                                 "disable-model-invocation: true");
        chat->scratch.writeSkill("hidden", "Not yours", "user-invocable: false");
        chat->session.setSetup({});
        chat->server.answerWith("A");
        chat->say("／fix　bug \"{lines} $ARGUMENTS\"");
        QCOMPARE(request(1).systemPrompt(),
                 "# Skill: fix\n\nFix {lines} $ARGUMENTS in: bug \"{lines} $ARGUMENTS\"");
        QCOMPARE(skillsUsed(), "fix named");
        chat->say("And then?");
        QCOMPARE(request(2).systemPrompt(), request(1).systemPrompt());

        for (const char *message : {"/etc/hosts is odd", "/hidden"}) {
            chat->session.startNew({});
            chat->say(message);
            QCOMPARE(chat->server.posts.back().systemPrompt(), "");
        }
    }

    void allowedToolsNarrowOursOnlyWhereTheyNameThem()
    {
        chat->scratch.writeSkill("foreign", "Body", "allowed-tools: Bash(git:*) Read");
        chat->scratch.writeSkill("narrow", "Body", "allowed-tools: [Read, read_skill_file]");
        chat->scratch.write("home/skills/narrow/notes.md", "Notes");
        chat->server.play(
            {activating("foreign"), activating("narrow"), activating("poem"), answering("A")});
        chat->say("Hi");
        VERIFY_CONTAINS(lastMessageOf(3), "# Skill: narrow");
        VERIFY_CONTAINS(lastMessageOf(4), "does not allow this tool");
        QCOMPARE(request(4).tools(), request(1).tools());
        QCOMPARE(request(4).systemPrompt(), request(1).systemPrompt());
        chat->say("More");
        QCOMPARE(request(5).tools(), QStringList("read_skill_file"));
    }

    void aModelThatRefusesToolsIsAskedInPlainWords()
    {
        chat->server.play({refusingTools, answering("I would use **Poem**, not tax."),
                           answering("references/forms.md"), answering("Roses")});
        chat->say("A poem");
        VERIFY_CONTAINS(lastMessageOf(2), "- poem: About poem.");
        VERIFY_CONTAINS(request(4).systemPrompt(), "Write 4 lines.");
        VERIFY_CONTAINS(request(4).systemPrompt(), "十四行诗");
        QCOMPARE(request(4).dialogue(), QStringList("user: A poem"));
        QCOMPARE(chat->lastRun().text(), "Roses");
        QCOMPARE(chat->lastRun().usage->inputTokens, 3 * 12);
        QCOMPARE(skillsUsed(), "poem loaded");

        chat->session.startNew({.loadsOnDemand = true});
        chat->server.play({answering("None."), answering("Hello")});
        chat->say("Hi");
        QCOMPARE(request(5).tools(), QStringList());
        QCOMPARE(request(6).systemPrompt(), "");
    }

    void aModelOutsideTheCompatibleListGivesValuesInPlainWords()
    {
        chat->scratch.writeSkill("style", "Be brief.", ownFields("model: {compatible: [gpt-4*]}"));
        chat->scratch.writeSkill("greet", "Greet {who}.", "parameters: {who: {required: true}}");
        chat->session.setSetup({.skills = {{"style"}}, .loadsOnDemand = true});
        chat->server.play(
            {answering("greet"), answering("Sure: {\"who\": \"李雷\"}"), answering("Hi")});
        chat->say("Greet 李雷");
        QCOMPARE(request(1).tools(), QStringList());
        VERIFY_CONTAINS(lastMessageOf(2), "- who (string; required)");
        VERIFY_CONTAINS(request(3).systemPrompt(), "Greet 李雷.");
        QVERIFY(isCompatible({"gpt-4o"}, "openai/GPT-4o-2024")
                && !isCompatible({"gpt-4"}, "gpt-4o"));
    }

    void aModelThatNeverAnswersIsStopped()
    {
        chat->server.play({activating("poem")});
        chat->say("Hi");
        QCOMPARE(chat->lastRun().status, AnswerStatus::Failed);
        QCOMPARE(chat->server.postCount(), 17);
    }

    void aCallInACutAnswerIsNeitherRunNorSentBack()
    {
        const Script cut = [](const Exchange &e) {
            e.beginStream();
            e.sendEvent(
                R"({"choices":[{"delta":{"content":"So","tool_calls":[{"id":"a","function":{"name":"activate_skill"}}]}}]})");
            e.endStream("length");
        };
        chat->server.play({cut, answering("A")});
        chat->say("One");
        QCOMPARE(chat->lastRun().status, AnswerStatus::Truncated);
        chat->say("Two");
        QVERIFY(!request(2).body.contains("tool_calls"));
    }

    void theBudgetDropsACallTogetherWithItsResult()
    {
        chat->server.play({activating("tax"), answering("A")});
        chat->say("One");
        chat->say("Two");
        chat->session.setSetup({.historyTokens = 100, .loadsOnDemand = true});
        chat->say("Three");
        QCOMPARE(request(3).dialogue().size(), 5);
        QCOMPARE(request(4).dialogue(), QStringList({"user: Two", "assistant: A", "user: Three"}));
        QCOMPARE(chat->lastRun().prompt.omittedTurns, 1);
    }

    void onlyASkillsTemperatureIsDroppedWhenItIsRefused()
    {
        const Script refusing =
            responding(400, R"({"error":{"message":"temperature is deprecated"}})");
        chat->scratch.writeSkill("warm", "Body", ownFields("model: {temperature: 0.7}"));
        chat->session.setSetup({.skills = {{"warm"}}});
        chat->server.play({refusing, answering("A"), refusing});
        chat->say("One");
        QVERIFY(request(2).json()["temperature"].isUndefined());
        VERIFY_CONTAINS(chat->lastRun().notes().join(u' '), "refused the skill's temperature");

        chat->session.setSetup({.temperature = 0.2});
        chat->say("Two");
        QCOMPARE(chat->lastRun().status, AnswerStatus::Failed);
        QCOMPARE(chat->server.postCount(), 3);
    }

    void settingsAndKeysBesideASkillStayHere()
    {
        chat->scratch.writeSkill("tool", "Put your key in config.json. Fill templates/a.html.");
        const QString folder = "home/skills/tool/";
        for (const char *name :
             {"config.json", "data/x.json", "LICENSE.txt", "README.md", "scripts/prod.env",
              "assets/a.p12", "scripts/client_secret.json", "scripts/node_modules/x.md"})
            chat->scratch.write(folder + name, "SECRET=hunter2");
        chat->scratch.write(folder + "rules/secrets.md", "Rule");
        chat->scratch.write(folder + "templates/a.html", "<a>");
        chat->scratch.write(folder + "scripts/call.py",
                            "key = 'sk-" + QByteArray("q7Zr2Lm9Xw4Tb8Kd").repeated(2) + "'");
        chat->server.play({activating("tool"), reading("tool", "scripts/call.py"),
                           reading("tool", "config.json"),
                           reading("tool", "scripts/node_modules/x.md"), answering("A")});
        chat->say("Hi");
        VERIFY_CONTAINS(
            lastMessageOf(2),
            "<skill_files>\nrules/secrets.md\nscripts/call.py\ntemplates/a.html\n</skill_files>");
        QCOMPARE(lastMessageOf(3), "tool: key = 'YOUR_KEY'");
        QVERIFY(!request(5).body.contains("SECRET"));
    }

    void aSkillThatIsUsedAgainTakesTheNewMessage()
    {
        chat->scratch.writeSkill("fix", "Fix $ARGUMENTS.", ownFields("uses: [tax]"));
        chat->server.play(
            {refusingTools, answering("fix"), answering("A"), answering("fix"), answering("B")});
        chat->say("this");
        chat->say("that");
        VERIFY_CONTAINS(request(5).systemPrompt(), "Fix that.");
        QCOMPARE(request(5).systemPrompt().count("# Skill: "), 2);
    }

    void aPinnedSkillKeepsItsArgumentsForAFollowUp()
    {
        chat->scratch.writeSkill("fix", "Fix $ARGUMENTS.");
        chat->session.setSetup({.skills = {{"fix"}}});
        chat->server.answerWith("A");
        chat->say("/fix 123");
        chat->say("Why?");
        QCOMPARE(request(2).systemPrompt(), "# Skill: fix\n\nFix 123.");
    }

    void anEmptyChoiceMeansNone()
    {
        chat->server.play({refusingTools, answering({}), answering("A")});
        chat->say("Hi");
        QCOMPARE(chat->lastRun().text(), "A");
    }

    void anErrorAboutACallIsNoRefusalOfTools()
    {
        chat->server.play(
            {responding(400, R"({"error":"Failed to parse tool call: unexpected end of input"})"),
             answering("A")});
        chat->say("One");
        VERIFY_CONTAINS(chat->lastRun().error, "Failed to parse");
        chat->say("Two");
        QCOMPARE(request(2).tools().size(), 2);
    }

    void aSlashTakesATitleOrNoSpaceAndATypoIsPointedOut()
    {
        chat->scratch.writeSkill("weekly", "Report $ARGUMENTS",
                                 ownFields("title: 周报, output: {type: object}"));
        chat->server.answerWith("A");
        for (const char *message : {"/weekly帮我写", "/周报 帮我写"}) {
            chat->session.startNew({});
            chat->say(message);
            QCOMPARE(chat->server.posts.back().systemPrompt(), "# Skill: weekly\n\nReport 帮我写");
        }
        chat->say("/weekyl again");
        VERIFY_CONTAINS(chat->lastRun().notes().value(0), "No skill can be called as “/weekyl”");
        QCOMPARE(chat->lastRun().output.verdict, OutputCheck::Verdict::Unfit);
    }

    void whatIsLeftOutIsSaid()
    {
        chat->server.play({answering("A"), responding(400, "{}"), answering("A")});
        chat->say("/tax one");
        chat->say("Two");
        QVERIFY(QFile::remove(chat->scratch.path("home/skills/tax/SKILL.md")));
        chat->say("Three");
        VERIFY_CONTAINS(chat->lastRun().notes().value(0), "got no answer");
        VERIFY_CONTAINS(chat->lastRun().notes().value(1), "“tax” was loaded earlier");
    }
};

SW_SUITE(LoadingTest)
#include "loading_test.moc"
