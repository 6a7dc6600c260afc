#include "core/base/json.h"
#include "core/skill/skillname.h"
#include "core/skill/skillreader.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

using namespace sw;
using namespace sw::test;

namespace {

Skill parse(const QString &text)
{
    return parseSkill(text, "/skills/demo/SKILL.md");
}

/// Such as "warning unquoted-colon 3".
QString diagnosticsOf(const Skill &skill)
{
    QStringList lines;
    for (const Diagnostic &diagnostic : skill.diagnostics)
        lines.append(u"%1 %2 %3"_s.arg(severityName(diagnostic.severity), diagnostic.code)
                         .arg(diagnostic.line));
    return lines.join("; ");
}

/// Such as "level string! null", where "!" marks a required one.
QStringList parametersOf(const Skill &skill)
{
    QStringList lines;
    for (const Parameter &p : skill.parameters)
        lines.append(p.name + u' ' + typeName(p.rule.type) + (p.required ? "! " : " ")
                     + compactJson(p.defaultValue));
    return lines;
}

const QString sectioned = R"(# 菜单翻译（demo）

## 描述
把菜单译成英文。

## 系统提示
```
为{客人}翻译。

## 示例
```text
宫保鸡丁
```
```

## 参数
| 参数名 | 类型 | 默认值 | 描述 |
|---|---|---|---|
| `客人` | 字符串 | - | 谁来吃 |
| 辣度 | integer | ２ | 一 \| 二 |
| 忌口 | array | ['花生', '香菜'] | |
| 语气 | string | “客气” | |

## 示例
### 凉菜
**输入：** 拍黄瓜
输出:
```
Smashed cucumber
```

## 元数据
- 版本：1.10
- 标签: 餐饮、翻译，food
)";

} // namespace

class SkillReaderTest final : public QObject
{
    Q_OBJECT

private slots:
    void readsTheStandardForm()
    {
        const Skill skill = parse(skillText("demo", "  Do {it}.\n\n---\nMore.", R"(metadata:
  skillwright:
    title: 演示
    version: 1.10
    tags:
      - domain:code
      - input: text
    parameters:
      it:
        required: true
      release:
        type: string
        default: 1.10
      count:
        default: 3
      sizes:
        items: integer
        default: [1, 2]
    uses:
      - base@^1
      - {name: extra, optional: true}
    examples:
      - {title: One, input: a, output: b}
    model: {name: large, temperature: 0.2, max_tokens: 50})"));
        QCOMPARE(diagnosticsOf(skill), "");
        QCOMPARE(skill.form, SkillForm::Standard);
        QCOMPARE(skill.displayName(), "演示");
        QCOMPARE(skill.version, "1.10");
        QCOMPARE(skill.tags, QStringList({"domain:code", "input:text"}));
        QCOMPARE(skill.instructions, "  Do {it}.\n\n---\nMore.");
        QCOMPARE(parametersOf(skill), QStringList({"it string! null", "release string \"1.10\"",
                                                   "count number 3", "sizes array [1,2]"}));
        QCOMPARE(skill.uses.at(0).versionRange, "^1");
        QVERIFY(skill.uses.at(1).optional);
        QCOMPARE(skill.examples.at(0).output, "b");
        QCOMPARE(skill.modelHint.temperature, 0.2);
        QCOMPARE(skill.modelHint.maxTokens, 50);
    }

    void readsTheSectionedFormAsPeopleTypeIt()
    {
        const Skill skill = parse(sectioned);
        QCOMPARE(diagnosticsOf(skill), "");
        QCOMPARE(skill.form, SkillForm::Sectioned);
        QCOMPARE(skill.name, "demo");
        QCOMPARE(skill.title, "菜单翻译");
        QCOMPARE(skill.description, "把菜单译成英文。");
        QCOMPARE(skill.instructions, "为{客人}翻译。\n\n## 示例\n```text\n宫保鸡丁\n```");
        QCOMPARE(parametersOf(skill),
                 QStringList({"客人 string! null", "辣度 integer 2",
                              R"(忌口 array ["花生","香菜"])", R"(语气 string "客气")"}));
        QCOMPARE(skill.parameters[1].description, "一 | 二");
        QCOMPARE(skill.examples.at(0).input, "拍黄瓜");
        QCOMPARE(skill.examples.at(0).output, "Smashed cucumber");
        QCOMPARE(skill.version, "1.10");
        QCOMPARE(skill.tags, QStringList({"餐饮", "翻译", "food"}));
    }

    void frontMatterWinsOverSections()
    {
        const Skill skill = parse("---\nversion: 2.0.0\n---\n" + sectioned);
        QCOMPARE(skill.version, "2.0.0");
        QCOMPARE(skill.description, "把菜单译成英文。");
    }

    void readsALooseYamlFile()
    {
        const Skill skill = parseSkill(
            "skill_name: sort\ndescription: Sorts.\nparameters:\n- name: key\n  type: int\n"
            "instructions: |\n  # Sort\n  By {key}.\n",
            "/skills/other.yaml");
        QCOMPARE(diagnosticsOf(skill), "");
        QCOMPARE(skill.form, SkillForm::Loose);
        QCOMPARE(skill.name, "sort");
        QCOMPARE(skill.instructions, "# Sort\nBy {key}.");
        QCOMPARE(parametersOf(skill), QStringList("key integer null"));
    }

    void recoversWhatWasMeantAndWarns_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("description");
        QTest::addColumn<QString>("diagnostics");
        const auto row = [](const char *name, const QString &yaml) -> QTestData & {
            return QTest::newRow(name) << "---\nname: demo\n" + yaml + "\n---\nBody";
        };
        row("colon", "description: 用途: use when: asked")
            << "用途: use when: asked" << "warning unquoted-colon 3";
        row("wrapped colon", "description: Sorts.\n  Use when: asked")
            << "Sorts. Use when: asked" << "warning unquoted-colon 3";
        row("colon below", "description:\n  Sorts\n  use when: asked")
            << "Sorts use when: asked" << "warning unquoted-colon 3";
        row("colon last", "description: Use when:") << "Use when:" << "warning unquoted-colon 3";
        row("brackets", "description: [WIP] Sorts\nargument-hint: [a] [b]")
            << "[WIP] Sorts" << "warning unquoted-value 3; warning unquoted-value 4";
        row("only brackets", "description: [To do]") << "[To do]" << "warning not-text 3";
        row("braces", "description: {{what}} it does")
            << "{{what}} it does" << "warning unquoted-value 3";
        row("code", "description: `jq` helper") << "`jq` helper" << "warning unquoted-value 3";
        row("bold", "description: **Sorts** it") << "**Sorts** it" << "warning unquoted-value 3";
        row("quoted words", R"(description: "a" or "b")")
            << R"("a" or "b")" << "warning unquoted-value 3";
        row("apostrophe", "description: 'It's here'") << "It's here" << "warning unquoted-value 3";
        row("backslash", R"(description: "In C:\dir")")
            << R"(In C:\dir)" << "warning unquoted-value 3";
        row("unindented", "description: Sorts\nall of it\nlicense: MIT")
            << "Sorts all of it" << "warning wrapped-value 3";
        row("unindented last", "description: 整理\n周报")
            << "整理 周报" << "warning wrapped-value 3";
        row("unindented below", "description:\nSorts it\nlicense: MIT")
            << "Sorts it" << "warning wrapped-value 3";
        row("unindented block", "description: >\nSorts it")
            << "Sorts it" << "warning wrapped-value 3";
        row("key of two words", "description: A: b\nlicense: MIT\nLast Updated: May")
            << "A: b" << "warning unquoted-colon 3";
        row("nested", "description: D\nparameters:\n  - name: a\n    description: One: two")
            << "D" << "warning unquoted-colon 6";
        row("comment after a gap", "description: D\n\n# why\ntags:\n- a\n\n- b") << "D" << "";
        row("hash first", "description: #news")
            << "" << "warning no-description 1; warning cut-at-hash 3";
        row("Chinese text", "description: |\n  \u3000input：甲") << "input：甲" << "";

        row("duplicate", "description: One\ndescription: Two")
            << "Two" << "warning duplicate-key 4";
        row("hash", "description: Reads the #news feed") << "Reads the" << "warning cut-at-hash 3";
        row("comment", "description: Reads. # why") << "Reads." << "";
        row("no description", "license: MIT") << "" << "warning no-description 1";
        row("odd shape", "description: D\nparameters: [a, b]")
            << "D" << "warning parameter-shape 4; warning parameter-shape 4";
        row("bad default", "description: D\nparameters:\n  n:\n    type: integer\n    default: x")
            << "D" << "warning parameter-default 7";
        QTest::newRow("preamble") << "<!-- x -->\n---\nname: demo\ndescription: D\n---\nBody" << "D"
                                  << "warning late-front-matter 1";
        QTest::newRow("unclosed") << "---\nname: demo\ndescription: D\n\nBody" << "D"
                                  << "warning unclosed-front-matter 1";
        const QString head = "---\nname: demo\ndescription: D\n";
        QTest::newRow("licence") << "<!--\n" + u"text\n"_s.repeated(50) + "-->\n" + head
                                        + "---\nBody"
                                 << "D" << "warning late-front-matter 1";
        QTest::newRow("invisible")
            << "\u200B" + head + "---\nBody" << "D" << "warning late-front-matter 1";
        QTest::newRow("in a code fence")
            << "```markdown\n" + head + "---\nBody" << "D" << "warning late-front-matter 1";
        QTest::newRow("mistyped fence")
            << head + "----\nBody" << "D" << "warning unclosed-front-matter 1";
        QTest::newRow("plain") << "Body" << "" << "warning no-front-matter 1";
    }

    void recoversWhatWasMeantAndWarns()
    {
        QFETCH(QString, text);
        const Skill skill = parse(text);
        QCOMPARE(skill.name, "demo");
        QCOMPARE(skill.instructions, "Body");
        QTEST(skill.description, "description");
        QTEST(diagnosticsOf(skill), "diagnostics");
    }

    void aBrokenSkillNamesItsLineAndCause_data()
    {
        QString bomb = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]";
        for (int i = 1; i < 12; ++i)
            bomb += u"\na%1: &a%1 [%2]"_s.arg(i).arg(u"*a%1, "_s.arg(i - 1).repeated(10));
        QTest::addColumn<QString>("yaml");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("quote") << "license: \"MIT\nauthor: x" << 4
                               << "quotation mark is never closed";
        QTest::newRow("bracket") << "tags: [a, b" << 4 << "bracket is never closed";
        QTest::newRow("indentation") << "metadata:\n  a: 1\n   b: 2" << 6 << "indentation";
        QTest::newRow("pasted indent")
            << "metadata:\n\u00A0\u00A0version: 1" << 5 << "no-break or full-width space";
        QTest::newRow("pasted space")
            << "license:\u00A0MIT\nauthor: x" << 4 << "no-break or full-width space";
        QTest::newRow("wide colon") << "license：MIT\nauthor: x" << 4 << "plain colon";
        QTest::newRow("wide colon last") << "license：MIT" << 4 << "plain colon";
        QTest::newRow("tab") << "metadata:\n\tversion: 1" << 5 << "not tabs";

        QTest::newRow("self-reference") << "a: &a [*a]" << 4 << "refers to itself";
        QTest::newRow("alias bomb") << bomb << 7 << "limit of 10";
        QTest::newRow("long alias")
            << "a: &a " + QString(100'000, u'x') + "\nb: [" + u"*a, "_s.repeated(20) + "]" << 5
            << "aliases expand";
        QTest::newRow("parameters") << "parameters: [" + u"{name: p}, "_s.repeated(201) + "]" << 4
                                    << "limit of 200 parameters";

        QTest::newRow("nesting") << "a: " + u"["_s.repeated(100) + u"]"_s.repeated(100) << 4
                                 << "limit of 64";
        QTest::newRow("size") << "a: " + u"字"_s.repeated(90'000) << 1 << "limit of 256 KiB";
    }

    void aBrokenSkillNamesItsLineAndCause()
    {
        QFETCH(QString, yaml);
        QFETCH(QString, cause);
        const Skill skill = parse(skillText("demo", "Body", yaml));
        QVERIFY(skill.firstError());
        VERIFY_CONTAINS(skill.firstError()->message, cause);
        QTEST(skill.firstError()->line, "line");
        QCOMPARE(skill.name, "demo");
    }

    void aRuleInTheBodyDoesNotCloseTheFrontMatter()
    {
        for (const char *body :
             {"# Title\nText\n---\nMore", "Text\n\n---\nMore", "# Title\n\n- a"}) {
            for (const char *gap : {"\n", body[0] == '#' ? "" : "\n"}) {
                const Skill skill = parse(u"---\nname: demo\ndescription: D\n"_s + gap + body);
                QCOMPARE(skill.description, "D");
                QCOMPARE(skill.instructions, body);
            }
        }
    }

    void mendingLeavesOtherValuesWhole()
    {
        const Skill skill = parse(
            "---\ndescription: Use when: asked\ntags:\n  - >-\n    Note: keep this: safe\n---\n");
        QCOMPARE(skill.description, "Use when: asked");
        QCOMPARE(skill.tags, QStringList("Note: keep this: safe"));
    }

    void renamingChangesTheNameAlone()
    {
        const auto renamed = [](const QString &text) {
            return renamedText(parse(text), "新名").value();
        };
        QCOMPARE(renamed("---\ndescription: 😀 demo\nname:  'demo' # demo\n---\ndemo"),
                 "---\ndescription: 😀 demo\nname:  '新名' # demo\n---\ndemo");
        QCOMPARE(renamed(sectioned), QString(sectioned).replace("demo", "新名"));
        QCOMPARE(renamed("demo"), "demo");
        QCOMPARE(renamed("---\nname: \"d\\x65mo\"\n---\ndemo"), "---\nname: \"新名\"\n---\ndemo");
    }

    void namesFollowTheSpecification()
    {
        for (const char *name : {"a", "release-notes-2", "周报助手"})
            VERIFY_OK(checkSkillName(name));
        for (const char *name : {"", "Upper", "a--b", "-a", "a b", "../a", "a\n", "none"})
            QVERIFY2(!checkSkillName(name), name);
        QCOMPARE(suggestSkillName("A/B Testing"), "a-b-testing");
    }

    void aMisspeltPromptSectionIsPointedOut()
    {
        VERIFY_CONTAINS(diagnosticsOf(parse(QString(sectioned).replace("系统提示", "系统题示"))),
                        "warning no-prompt-section 1");
    }

    void ofDuplicateKeysAmongTagsTheLastWins()
    {
        for (const char *tags : {"tags: {a: x, a: y}", "tags: [{a: x, a: y}]"})
            QCOMPARE(parseSkill(skillText("s", "Body", tags), "/s/SKILL.md").tags,
                     QStringList("a:y"));
    }
};

SW_SUITE(SkillReaderTest)
#include "skillreader_test.moc"
