#include "core/run/prompt.h"
#include "core/skill/fieldedits.h"
#include "core/skill/skillreader.h"
#include "core/skill/standardform.h"
#include "tests/support/check.h"

using namespace sw;
using namespace sw::test;

namespace {

Skill parse(const QString &text, const QString &file = "SKILL.md")
{
    return parseSkill(text, "/skills/demo/" + file);
}

QString fenced(const QString &yaml)
{
    return "---\n" + yaml + "\n---\nBe {tone}.\n";
}

Result<QString> set(const QString &text, const QString &field, const QString &value)
{
    const Skill skill = parse(text);
    return withField(skill, parseFieldPath(skill, field), value);
}

QString own(const QString &yaml)
{
    return "metadata:\n  skillwright:\n    " + QString(yaml).replace("\n", "\n    ");
}

const QString sectioned = R"(# Menu (demo)

For the kitchen.

## Description
Translates a menu.

## Use Cases
- Travel

## System Prompt
Be {tone}.

## Parameters
Name | Type | Description | Default
--- | --- | --- | ---
`tone` | string | How it sounds | plain
size | integer | | -

## Examples

### Soup
Input: 汤
Output: soup

## Metadata
- **Version**: 1.0
- Reviewer: the cook
)";

} // namespace

class FieldEditsTest final : public QObject
{
    Q_OBJECT

private slots:
    void yamlChangesWhereTheFieldIs_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("after");
        const auto row = [](const char *name, const QString &before, const char *field,
                            const char *value, const QString &after) {
            QTest::newRow(name) << before << field << value << after;
        };
        row("comment", "description:   Old   # why\nx: 1", "description", "New",
            "description:   New   # why\nx: 1");
        row("quotes kept", "description: 'Old'", "description", "It's", "description: 'It''s'");
        row("quotes added", "description: Old", "description", "Use when: #1",
            "description: \"Use when: #1\"");
        row("folded", "description: >-\n  Old\n  text\nx: 1", "description", "New",
            "description: >-\n  New\nx: 1");
        row("lines", "description: Old", "description", "a\nb", "description: |-\n  a\n  b");
        row("lines before comment", "description: Old # c", "description", "a\nb",
            "description: \"a\\nb\" # c");
        row("mended", "description: Use when: x\nx: 1", "description", "New",
            "description: New\nx: 1");
        row("empty", "description:\nx: 1", "description", "New", "description: New\nx: 1");
        row("duplicate", "license: A\nlicense: B", "license", "C", "license: A\nlicense: C");
        row("number", "version: 1.9", "version", "1.10", "version: \"1.10\"");
        row("in metadata", "metadata:\n    author: A", "author", "no",
            "metadata:\n    author: \"no\"");
        row("new", "name: a\n# end", "version", "1.0.0",
            "name: a\n" + own("version: 1.0.0") + "\n# end");
        row("removed everywhere", "name: a\nversion: 1\n" + own("version: 2"), "version", "",
            "name: a");
        row("JSON stays JSON", R"(metadata: {"nanobot":{"a":1}})", "title", "T",
            R"(metadata: {"nanobot":{"a":1}, "skillwright": {"title": "T"}})");
        row("block list", "tags:\n- a # first\n- b\n- c # last", "tags", "a，c, d",
            "tags:\n- a # first\n- c # last\n- d");
        row("flow list", "tags: [a,  'b']", "tags", "b, x:y", "tags: ['b', \"x:y\"]");
        row("text list", "tags: a, b", "tags", "a, b, c", "tags: a, b, c");
        row("foreign key", "\"a.b\": 'x'", "a.b", "y", "\"a.b\": 'y'");
        row("flag", "name: a", "disable-model-invocation", "yes",
            "name: a\ndisable-model-invocation: true");
        row("short parameter", "parameters:\n  n: int", "parameters.n.default", "５",
            "parameters:\n  n:\n    type: int\n    default: 5");
        row("Enter after a default", "parameters:\n  n:\n    default: a", "parameters.n.default",
            "b\n", "parameters:\n  n:\n    default: b");
        row("listed parameter", "parameters:\n  - name: a\n  - name: b", "parameters.a", "",
            "parameters:\n  - name: b");
        row("choices of items", "parameters:\n  f:\n    type: array", "parameters.f.enum", "a, b",
            "parameters:\n  f:\n    type: array\n    items:\n      enum:\n        - a\n        - "
            "b");
        row("output field", "name: a", "output.ok.required", "true",
            "name: a\n"
                + own("output:\n  type: object\n  properties:\n    ok:\n      type: string\n  "
                      "required:\n    - ok"));
        row("whole schema", "name: a", "output", R"({"type": "array", "minItems": 1})",
            "name: a\n" + own("output:\n  type: array\n  minItems: 1"));
        row("first key of an item", own("examples:\n  - title: T\n    input: I"),
            "examples.1.title", "", own("examples:\n  - input: I"));
        row("short use", own("uses:\n  - a@^1"), "uses.a.optional", "true",
            own("uses:\n  - name: a\n    version: ^1\n    optional: true"));
        row("python list", "requires:\n  - a", "requires.python", "a, b>=1,<2",
            "requires:\n  - a\n  - b>=1,<2");
        row("list grows keys", "requires:\n  - a", "requires.bins", "jq",
            "requires:\n  python:\n    - a\n  bins:\n    - jq");
        row("author with an address", "author:\n  name: A\n  email: a@example.org", "author", "B",
            "author:\n  name: B\n  email: a@example.org");
        row("requirements in two places", "requires: [a]\n" + own("requires:\n  bins: [jq]"),
            "requires.bins", "", "requires: [a]");
        row("the other of the two", "requires: [a]\n" + own("requires:\n  bins: [jq]"),
            "requires.python", "b", "requires: [b]\n" + own("requires:\n  bins: [jq]"));
        row("short model", own("model: small"), "model.temperature", "0.2",
            own("model:\n  name: small\n  temperature: 0.2"));
    }

    void yamlChangesWhereTheFieldIs()
    {
        QFETCH(QString, before);
        QFETCH(QString, field);
        QFETCH(QString, value);
        QFETCH(QString, after);
        const Result<QString> text = set(fenced(before), field, value);
        VERIFY_OK(text);
        QCOMPARE(*text, fenced(after));
    }

    void renamingAParameterRenamesItsPlaceholders()
    {
        const QString text =
            fenced("parameters:\n  tone: # how\n    type: string\n  other: string");
        QCOMPARE(set(text, "parameters.tone.name", "语气").value(),
                 QString(text).replace("tone", "语气"));
        VERIFY_FAILS(set(text, "parameters.tone.name", "other"), "is taken");
    }

    void whatCannotBeStoredIsRefused()
    {
        const QString text =
            fenced("name: &n a\nlicense: *n\nmetadata: text\nparameters:\n  n: integer");
        VERIFY_FAILS(set(text, "descripton", "x"), "no field");
        VERIFY_FAILS(set(text, "name", "b"), "anchor");
        VERIFY_FAILS(set(text, "version", "1"), "shape");
        VERIFY_FAILS(set(text, "parameters.n.default", "many"), "not a whole number");
        VERIFY_FAILS(set(text, "parameters.n.type", "colour"), "no type");
        VERIFY_FAILS(set(text, "parameters.n.pattern", "("), "no regular expression");
        VERIFY_FAILS(set(text, "examples.3.input", "x"), "has no");
        VERIFY_FAILS(set(fenced("tags: [a"), "name", "b"), "Mend line 2");
        VERIFY_FAILS(set(sectioned, "parameters.tone.enum", "a, b"), "Convert");
    }

    void sectionsChangeInPlace_data()
    {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::newRow("title") << "title" << "菜单" << "Menu (" << "菜单 (";
        QTest::newRow("description") << "description" << "New." << "Translates a menu." << "New.";
        QTest::newRow("own heading")
            << "instructions" << "A\n## Layout" << "Be {tone}." << "A\n## Layout";
        QTest::newRow("known heading")
            << "instructions" << "A\n## Examples" << "Be {tone}." << "```\nA\n## Examples\n```";
        QTest::newRow("cell") << "parameters.tone.default" << "a|b" << "plain" << "a\\|b";
        QTest::newRow("empty cell")
            << "parameters.size.description" << "Big" << "integer | |" << "integer | Big|";
        QTest::newRow("row") << "parameters.new.type" << "bool" << "| -\n"
                             << "| -\n| new | boolean |  | - |\n";
        QTest::newRow("no row") << "parameters.size" << "" << "size | integer | | -\n" << "";
        QTest::newRow("example") << "examples.1.output" << "a\nb" << "Output: soup"
                                 << "Output: \n```\na\nb\n```";
        QTest::newRow("new example") << "examples.2.title" << "Tea" << "soup\n"
                                     << "soup\n\n### Tea\n";
        QTest::newRow("version") << "version" << "1.10" << "1.0" << "1.10";
        QTest::newRow("tags") << "tags" << "a，b" << "cook\n" << "cook\n- Tags: a, b\n";
        QTest::newRow("no section")
            << "license" << "MIT" << "# Menu" << "---\nlicense: MIT\n---\n\n# Menu";
    }

    void sectionsChangeInPlace()
    {
        QFETCH(QString, field);
        QFETCH(QString, value);
        QFETCH(QString, from);
        QFETCH(QString, to);
        const Result<QString> text = set(sectioned, field, value);
        VERIFY_OK(text);
        QCOMPARE(*text, QString(sectioned).replace(from, to));
    }

    void aNewSectionIsInTheSkillsLanguage()
    {
        QCOMPARE(set("# 甲（demo）\n## 系统提示\n乙", "author", "丙").value(),
                 "# 甲（demo）\n## 系统提示\n乙\n\n## 元数据\n- 作者：丙\n");
    }

    void convertingKeepsThePromptAndTheNotes()
    {
        const auto promptOf = [](const Skill &skill) {
            const Setup setup{
                .skills = {{.reference = skill.path, .usesDraft = true, .values = {{"size", 2}}}}};
            return composePrompt(setup, {{}, {{skill.path, skill}}}, {}).value().text;
        };
        const QString yaml = "---\n# ours\nskill_name: demo\ndescription: D\ntags: "
                             "[a]\nparameters:\n  size: integer\ninstructions: |\n  Do {size}.\n";
        for (const Skill &original :
             {parse(sectioned), parse(yaml, "demo.yaml"), parse("# Knots\n\nTies a knot.")}) {
            const Skill standard = parse(standardText(original, "demo").value());
            QCOMPARE(standard.form, SkillForm::Standard);
            QCOMPARE(standard.problemCount(), 0);
            QCOMPARE(promptOf(standard), promptOf(original));
            QCOMPARE(standard.tags, original.tags);
            QCOMPARE(standard.version, original.version);
        }
        QCOMPARE(parse(*standardText(parse(sectioned), "demo"))
                     .yaml.at({"metadata", "skillwright", "notes"})
                     .text.simplified(),
                 "For the kitchen. ## Use Cases - Travel - Reviewer: the cook");
        VERIFY_CONTAINS(*standardText(parse(yaml, "demo.yaml"), "demo"),
                        "---\n# ours\nname: demo\n");
    }
};

SW_SUITE(FieldEditsTest)
#include "fieldedits_test.moc"
