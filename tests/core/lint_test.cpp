#include "core/library/skillfiles.h"
#include "core/lint/clientchecks.h"
#include "core/lint/listing.h"
#include "core/lint/review.h"
#include "core/skill/completion.h"
#include "core/skill/skillreader.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

using namespace sw;
using namespace sw::test;

namespace {

QString skillWith(const QString &yaml, const QString &body = "Body")
{
    return "---\nname: demo\n"
           + (yaml.contains("description:") ? QString() : "description: Use when asked.\n") + yaml
           + (yaml.isEmpty() ? "" : "\n") + "---\n" + body;
}

/// Such as "secret 5; broken-link 6".
QString summaryOf(const Findings &findings, Severity least = Severity::Hint)
{
    QStringList parts;
    for (const Finding &finding : findings) {
        if (finding.severity >= least)
            parts.append(finding.code + u' ' + QString::number(finding.line));
    }
    return parts.join("; ");
}

// In two parts, so that no scanner takes this file for a leak.
const QString key = u"ghp"_s + "_7Fq2LmZ0v9RtK4wB8nYc1XsD6hJe3UaP5oGi";

} // namespace

class LintTest final : public QObject
{
    Q_OBJECT

    Scratch scratch;
    const QString path = scratch.path("demo/SKILL.md");

    Findings findingsFor(const QString &client, const QString &text) const
    {
        const Review review = reviewSkill(parseSkill(text, path));
        const auto report = std::ranges::find(
            review.clients, client, [](const ClientReport &each) { return each.client->id; });
        return client.isEmpty() ? review.findings : report->findings;
    }

private slots:
    void initTestCase() { scratch.write("demo/references/Style guide.md", ""); }

    void aFaultIsFoundAndItsFixMendsIt_data()
    {
        QTest::addColumn<QString>("client");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("found");
        QTest::addColumn<QString>("fixed");
        const auto row = [](const QString &found, const QString &text, const QString &fixed,
                            const QString &client = {}) {
            QTest::newRow(qPrintable(found)) << client << text << found << fixed;
        };
        row("unquoted-colon 3", skillWith("description: Use when: asked # why"),
            skillWith("description: \"Use when: asked\" # why"));
        row("cut-at-hash 3", skillWith("description: Use for #news too"),
            skillWith("description: \"Use for #news too\""));
        row("wrapped-value 3", skillWith("description: Use\nwhen asked"),
            skillWith("description: \"Use when asked\""));
        row("cut-at-line 4", skillWith("description: Useful for this.\nUse when: asked"),
            skillWith("description: \"Useful for this. Use when: asked\""));
        row("not-text 3", skillWith("description: [Use when asked]"),
            skillWith("description: \"[Use when asked]\""));
        row("unquoted-value 4", skillWith("argument-hint: [a] [b]"),
            skillWith("argument-hint: \"[a] [b]\""));
        row("duplicate-key 6", skillWith("license: A\n# c\nlicense: B"),
            skillWith("# c\nlicense: B"));
        row("yaml 4", skillWith("metadata：\n\tversion: 1.0.0"),
            skillWith("metadata: \n  version: 1.0.0"));
        row("yaml 3", skillWith("description:当用户需要时使用\ntags:\n- a:b"),
            skillWith("description: 当用户需要时使用\ntags:\n- a:b"));
        row("late-front-matter 1", "<!-- c -->\n" + skillWith(""),
            skillWith("").insert(4, "# <!-- c -->\n"));
        row("unclosed-front-matter 1", skillWith("").replace("---\nBody", "\nBody"),
            skillWith("", "\nBody"));
        row("name-format 2", skillWith("").replace("demo", "My Demo"), skillWith(""));
        row("name-not-folder 2", skillWith("").replace("demo", "other"), skillWith(""));
        row("version-as-number 4", skillWith("version: 1.10"), skillWith("version: \"1.10\""));
        row("unused-parameter 5", skillWith("parameters:\n  tone: string"), skillWith(""));
        row("parameter-default 7",
            skillWith("parameters:\n  a:\n    pattern: ^x\n    default: z", "{a}"),
            skillWith("parameters:\n  a:\n    pattern: ^x", "{a}"));
        row("invisible-text 5; invisible-text 5", skillWith("", "a\u200Bb\U000E0068\U000E0069"),
            skillWith("", "ab"));
        row("secret 5", skillWith("", "Token " + key), skillWith("", "Token YOUR_KEY"));
        row("broken-link 5", skillWith("", "[a](style%20guide.md#top)"),
            skillWith("", "[a](references/Style%20guide.md#top)"));
        row("flow-style 4", skillWith("allowed-tools: [a, b]"),
            skillWith("allowed-tools:\n  - a\n  - b"), "spec");
        row("top-level-field 4", skillWith("version: 1.0.0"),
            skillWith("metadata:\n  skillwright:\n    version: 1.0.0"), "spec");
    }

    void aFaultIsFoundAndItsFixMendsIt()
    {
        QFETCH(QString, client);
        QFETCH(QString, text);
        const Findings findings = findingsFor(client, text);
        QTEST(summaryOf(findings), "found");
        QVERIFY(findings.first().fix);
        const QString fixed = findings.first().fix->text(parseSkill(text, path)).value();
        QTEST(fixed, "fixed");
        QCOMPARE(summaryOf(findingsFor(client, fixed)), "");
    }

    void whatMayBeMeantIsNotFixedUnasked()
    {
        for (const QString &text : {skillWith("description: Use when asked.\nlast updated: May"),
                                    skillWith("description: Use it.\nUse when: asked"),
                                    skillWith("description: Use when asked.\n allowed-tools: Read"),
                                    skillWith("description:\n  en: a\n  zh: b"),
                                    skillWith("parameters:\n  a:\n    default: 5 #seconds"),
                                    skillWith("parameters:\n  a:\n    default: x #why"),
                                    skillWith("metadata:\n  a: 1\nmetadata:\n  b: 2"),
                                    skillWith("", "ไทย\u200Bไทย \x1B[31m \u2067אב\u2069")})
            QCOMPARE(withSafeFixes(*TextFile::decode(text.toUtf8()), path, {}).text, text);
    }

    void aTagWithNoValueDoesNotSwallowTheNextKey()
    {
        const QByteArray text = "---\nname: !x\ndescription: Use when asked.\n---\nBody";
        const Skill fixed = parseSkill(withSafeFixes(*TextFile::decode(text), path, {}).text, path);
        QCOMPARE(fixed.description, "Use when asked.");
        QCOMPARE(fixed.name, "demo");
    }

    void fixesKeepCommentsAndThePrompt()
    {
        const auto fixed = [this](const QString &text) {
            return withSafeFixes(*TextFile::decode(text.toUtf8()), path, "spec").text;
        };
        QCOMPARE(fixed(skillWith("version: 1.0.0 # bump\ntags:\n  - a # why")),
                 skillWith("metadata:\n  skillwright:\n    version: 1.0.0\n    tags:\n      - a\n# "
                           "bump\n# why"));
        QCOMPARE(fixed(skillWith("").replace("name", "Name")), skillWith(""));
        QCOMPARE(fixed("Sure!\n\n```yaml\n" + skillWith("", "```\nBody")),
                 skillWith("").insert(4, "# Sure!\n"));
        QCOMPARE(fixed("  " + skillWith("").replace("\n", "\n  ")),
                 "---\n  name: demo\n  description: Use when asked.\n---\n  Body");
        QCOMPARE(fixed("```markdown\n" + skillWith("") + "\n```\n"), skillWith(""));
        QCOMPARE(fixed(skillWith("").remove("---\nBody") + "Be brief.\nVery."),
                 skillWith("", "Be brief.\nVery."));
        QCOMPARE(fixed(skillWith("").remove("---\nBody") + "\nImportant: be brief."),
                 skillWith("", "\nImportant: be brief."));
    }

    void whatIsFineIsNotReported()
    {
        const QString body =
            "👨‍👩‍👧 🏴\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F "
            "می‌خواهم ❤️\n"
            "[a](https://example.org/x.md) [b](#top) [c](url) [d](<references/Style guide.md>) "
            "[e]({file}.md)\n"
            "`[f](gone.md)` `scripts/of-the-project.sh`\n```\n[g](gone.md)\n```\n"
            "sk-xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx AKIAIOSFODNN7EXAMPLE";
        for (const char *description :
             {"Use when asked.", "当用户粘贴合同时使用。", "À utiliser quand on le demande."})
            QCOMPARE(summaryOf(findingsFor(
                         {}, skillWith(u"description: %1\nargument-hint: [a]"_s.arg(description),
                                       body))),
                     "");
    }

    void findingsWithoutAFix()
    {
        QCOMPARE(summaryOf(findingsFor({}, skillWith("description: Sorts tickets."))),
                 "no-occasion 3");
        QCOMPARE(summaryOf(findingsFor({}, skillWith("", "See `references/gone.md`."))),
                 "broken-link 5");
        QCOMPARE(summaryOf(findingsFor({}, skillWith(ownFields("paramters: {}, timeout: long")))),
                 "unknown-field 4; field-type 4");
        VERIFY_CONTAINS(summaryOf(findingsFor({}, skillWith("output: {type: object}"))),
                        "misplaced-output 4");
        QCOMPARE(summaryOf(findingsFor({}, skillWith("\n# Reviewer\nRole: strict"))),
                 "body-in-front-matter 6");
        QCOMPARE(summaryOf(findingsFor("codex", skillWith(R"(license: "In D:\new")"))),
                 "escaped-path 4");
        VERIFY_CONTAINS(findingsFor({}, skillWith("", "\U000E0068\U000E0069")).first().message,
                        "“hi”");
        QVERIFY(!findingsFor({}, skillWith("", key)).first().message.contains(key.right(8)));
    }

    void lengthsCountCodePoints()
    {
        const auto faults = [this](qsizetype length) {
            return summaryOf(
                findingsFor("spec", skillWith("description: " + u"😀"_s.repeated(length))));
        };
        QCOMPARE(faults(1024), "");
        QCOMPARE(faults(1025), "description-length 3");
    }

    void eachClientHasItsOwnVerdict()
    {
        const auto verdict = [this](const char *client, const QString &text) {
            return summaryOf(findingsFor(client, text), Severity::Error);
        };
        const QString colon = skillWith("description: Use when: asked");
        QCOMPARE(verdict("copilot", colon), "unquoted-colon 3");
        QCOMPARE(verdict("codex", colon), "");
        QCOMPARE(verdict("claude-code", colon), "");
        QCOMPARE(verdict("claude-code", "Just text"), "");
        QCOMPARE(verdict("gemini", "Just text"), "no-front-matter 1");
        QCOMPARE(verdict("copilot", skillWith("").replace("demo", "other")), "");
        QCOMPARE(verdict("claude-ai", skillWith("description: <b>\nmodel: x")),
                 "angle-bracket 3; unknown-key 4");

        const QString dashes = skillWith("description: \"a --- b\"");
        VERIFY_CONTAINS(verdict("spec", dashes), "early-fence 3");
        QCOMPARE(verdict("codex", dashes), "");

        const QString busy = skillWith("description: " + QString(1530, u'a')
                                           + "\nwhen_to_use: 12345TAIL\narguments: [who]",
                                       "$who $0 \\$1 `!!` a`\n```\n!`date`\n```\n{baseDir}");
        QCOMPARE(summaryOf(findingsFor("claude-code", busy)),
                 "cut 3; substituted 7; substituted 7; runs-command 9");
        VERIFY_CONTAINS(findingsFor("claude-code", busy).first().message, "before “45TAIL");
        QCOMPARE(summaryOf(findingsFor("openclaw", busy)),
                 "key-ignored 4; key-ignored 5; substituted 11");
    }

    void everyTemplateIsFaultless()
    {
        int number = 2024;
        for (const SkillTemplate &start : skillTemplates()) {
            const Skill skill = loadSkill(
                createSkill(scratch.path("new"), QString::number(++number), start).value());
            QCOMPARE(summaryOf(reviewSkill(skill).findingsFor("spec")), "");
        }
    }

    void completionKnowsWhereItIs()
    {
        const Skill skill =
            parseSkill(skillWith("parameters:\n  tone: string\n  topic: string"), path);
        const auto after = [&](const QString &before) {
            return completionsAfter(before, skill).choices.join(u'|');
        };
        const QString parameter = "---\nmetadata:\n  skillwright:\n    parameters:\n      a:\n";
        QCOMPARE(after("---\nli"), "license: ");
        QCOMPARE(after("---\nna"), ""); // It has one.
        QCOMPARE(after("---\nmetadata:\n  skillwright:\n    ti"), "title: |timeout: ");
        QCOMPARE(after(parameter + "        de"), "description: |default: ");
        QCOMPARE(after(parameter + "        type: in"), "integer");
        QCOMPARE(
            after("---\nmetadata:\n  skillwright:\n    examples:\n      - title: A\n        in"),
            "input: ");
        QCOMPARE(after("---\ndescription: >\n  li"), "");
        QCOMPARE(after("---\n---\nli"), "");
        QCOMPARE(after("---\n---\nBe {to"), "tone}|topic}");
    }

    void aGateIsFoundInMetadataThatIsJsonInAString()
    {
        const Skill skill = parseSkill(
            skillWith(R"(metadata: '{"nanobot": {"always": true, "requires": {"bins": ["gh"]}}}')"),
            "/demo/SKILL.md");
        const Client nanobot = *std::ranges::find(knownClients(), "nanobot", &Client::id);
        VERIFY_CONTAINS(summaryOf(checkForClient(nanobot, skill, {}, {})),
                        "gated 4; always-active 4");
    }

    void onlyWhatClaudeCodeReplacesIsWarnedOf()
    {
        const auto findingsIn = [](const QString &body) {
            return summaryOf(checkForClient(*findClient("claude-code"),
                                            parseSkill(skillWith("", body), "/a/demo/SKILL.md"), {},
                                            {}));
        };
        QCOMPARE(findingsIn("$1,200 or $10 or $0.15 or $5M or US$5"), "");
        QCOMPARE(findingsIn("$1 each"), "dollar-digit 5");
    }

    void claudeCodeLosesWhatFollowsThreeHyphens()
    {
        const Skill skill =
            parseSkill(skillWith("description: One --- two\ndisable-model-invocation: true"),
                       "/a/demo/SKILL.md");
        const ClientListing listing = ClientListing::of(*findClient("claude-code"), skill, {});
        QCOMPARE(listing.description + listing.absence, "One");
    }
};

SW_SUITE(LintTest)
#include "lint_test.moc"
