#include "core/agent/agentplan.h"
#include "core/library/scan.h"
#include "core/run/prompt.h"
#include "core/run/setupfile.h"
#include "core/skill/skillreader.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

using namespace sw;
using namespace sw::test;

class PromptTest final : public QObject
{
    Q_OBJECT

    std::optional<Scratch> m_scratch;
    QHash<QString, Skill> m_drafts;

    Result<AgentPlan> plan(const Setup &setup, const QString &message = "Hi") const
    {
        const SkillSet skills{scanSources({{m_scratch->home().skillsFolder()}}), m_drafts};
        const Provider provider{
            .name = "Test", .defaultModel = "small", .models = {"small", "large"}};
        return AgentPlan::create({{setup, provider}, {message}, skills});
    }

    QString prompt(const Setup &setup, const QString &message = "Hi") const
    {
        const Result<AgentPlan> planned = plan(setup, message);
        return planned ? planned->loader.systemPrompt() : planned.error().message;
    }

private slots:
    void init()
    {
        m_scratch.emplace();
        m_drafts.clear();
    }

    void skillsFollowTheBasePromptByPriorityAfterThoseTheyUse()
    {
        m_scratch->writeSkill("a", "A", ownFields("uses: [base, {name: absent, optional: true}]"));
        m_scratch->writeSkill("b", "B", ownFields("uses: [base]"));
        m_scratch->writeSkill("base", "{p}", "parameters: {p: {required: true}}");
        QCOMPARE(prompt({"Be brief.", {{"b"}, {"a"}, {"base", false, {{"p", "P"}}}}}),
                 "Be brief.\n\n---\n\n# Skill: base\n\nP\n\n---\n\n# Skill: b\n\nB\n\n---\n\n# "
                 "Skill: a\n\nA");
        QCOMPARE(prompt({}), "");
    }

    void onlyDeclaredPlaceholdersAreFilledAndOnlyOnce()
    {
        m_scratch->writeSkill(
            "s", R"({a} {b} {list} {map} {none} {other} {"a": {n}} $1 %1)",
            ownFields("parameters: {a: {}, b: {default: B}, list: {default: [x, 2]}, map: "
                      "{default: {k: [1]}}, "
                      "none: {}, n: {type: number, default: 1000000}, extra: {default: true}}, "
                      "examples: [{input: '{a}', output: out}]"));
        QCOMPARE(prompt({.skills = {{"s", false, {{"a", "{b} %2"}}}}}),
                 "# Skill: s\n\n{b} %2 B x, 2 {\"k\":[1]} (not specified) {other} {\"a\": 1000000} "
                 "$1 %1\n\n"
                 "## Parameters\n\n- extra: true\n\n## Examples\n\n### Example "
                 "1\n\nInput:\n{a}\n\nOutput:\nout");
    }

    void aParameterCanTakeTheMessage()
    {
        m_scratch->writeSkill(
            "s", "{declared}|{chosen}",
            "parameters: {declared: {source: message}, chosen: {required: true}}");
        QCOMPARE(prompt({.skills = {{.reference = "s", .fromMessage = {"chosen"}}}}, "你好"),
                 "# Skill: s\n\n你好|你好");
    }

    void whatCannotRunIsNamed()
    {
        m_scratch->writeSkill("needy", "Body", "parameters: {n: {type: integer, required: true}}");
        m_scratch->writeSkill("broken", "Body", "tags: [a");
        m_scratch->writeSkill("x", "Body", ownFields("uses: [y]"));
        m_scratch->writeSkill("y", "Body", ownFields("uses: [x]"));
        m_scratch->writeSkill("lonely", "Body", ownFields("uses: [absent]"));
        m_scratch->writeSkill("greedy", u"{p}"_s.repeated(100'000),
                              "parameters: {p: {source: message}}");

        QCOMPARE(prompt({.skills = {{"needy"}}}), "Parameter “n” of “needy”: A value is required.");
        VERIFY_CONTAINS(prompt({.skills = {{"needy", false, {{"n", "many"}}}}}),
                        "“many” is not a whole number");
        VERIFY_CONTAINS(prompt({.skills = {{"broken"}}}), "SKILL.md, line 4: Invalid YAML");
        VERIFY_CONTAINS(prompt({.skills = {{"x"}}}), "x → y → x");
        VERIFY_CONTAINS(prompt({.skills = {{"lonely"}}}), "no skill named “absent”");
        VERIFY_CONTAINS(prompt({.skills = {{"greedy"}}}, QString(100'000, u'x')),
                        "limit of 16 MiB");
        VERIFY_FAILS(plan({}, " \n"), "message is empty");
    }

    void aDraftIsUsedOnlyWhereItIsAskedFor()
    {
        const QString path = m_scratch->writeSkill("s", "Saved");
        m_drafts.insert(path, parseSkill(skillText("s", "Draft"), path));
        const AgentPlan saved = plan({.skills = {{"s"}}}).value();
        const AgentPlan draft = plan({.skills = {{"s", true}}}).value();
        VERIFY_CONTAINS(saved.loader.systemPrompt(), "Saved");
        VERIFY_CONTAINS(draft.loader.systemPrompt(), "Draft");
        QVERIFY(!saved.loader.used().first().isDraft && draft.loader.used().first().isDraft);
        QVERIFY(saved.loader.used().first().contentHash != draft.loader.used().first().contentHash);
    }

    void theSetupBeatsTheHintWhichBeatsTheDefault()
    {
        m_scratch->writeSkill("known", "Body",
                              ownFields("model: {name: large, temperature: 0.5}, uses: [unknown]"));
        m_scratch->writeSkill("unknown", "Body",
                              ownFields("model: {name: other, temperature: 0.7}"));
        const auto choice = [this](const Setup &setup) {
            const ChatRequest request = plan(setup).value().sampling;
            return std::pair(request.model.toStdString(), request.temperature.value_or(-1));
        };
        using Choice = std::pair<std::string, double>;
        QCOMPARE(choice({.skills = {{"known"}, {"unknown"}}}), Choice("large", 0.5));
        QCOMPARE(choice({.skills = {{"unknown"}, {"known"}}}), Choice("small", -1));
        QCOMPARE(choice({.skills = {{"known"}}, .temperature = 0}), Choice("large", 0));
        QCOMPARE(choice({.skills = {{"known"}}, .model = "small"}), Choice("small", -1));
    }

    void aSetupSurvivesItsFile()
    {
        const Setup setup{
            "基础: \"x\"\n # y",
            {{"a", true, {{"v", "1.10"}, {"是: 否", "null"}, {"l", QJsonArray{"007", 1}}}, {"m"}},
             {"b@^1"}},
            "P",
            "4.10",
            0,
            7};
        VERIFY_OK(writeSetupFile(m_scratch->path("s.yaml"), setup));
        QCOMPARE(readSetupFile(m_scratch->path("s.yaml")).value(), setup);
    }

    void aFaultySetupFileIsRefused()
    {
        const auto read = [this](const QByteArray &yaml) {
            return readSetupFile(m_scratch->write("s.yaml", yaml));
        };
        QCOMPARE(read("skillwright_setup: 1\nskills: [./s]").value().skills.first().reference,
                 m_scratch->path("s"));
        VERIFY_FAILS(read("model: m"), "lacks “skillwright_setup: 1”");
        VERIFY_FAILS(read("skillwright_setup: 3"), "newer Skillwright");
        VERIFY_FAILS(read("skillwright_setup: 1\nbase_url: http://127.0.0.1"),
                     "“base_url” is unknown");
        VERIFY_FAILS(read("skillwright_setup: 1\ntemperature: hot"),
                     "temperature: “hot” is not a number");
        VERIFY_FAILS(read("skillwright_setup: 1\nskills: [a"), "s.yaml:2: Invalid YAML");
    }
};

SW_SUITE(PromptTest)
#include "prompt_test.moc"
