#include "core/base/linediff.h"
#include "core/base/textfile.h"
#include "core/base/yaml.h"
#include "core/base/yamledit.h"
#include "core/skill/skillreader.h"
#include "tests/support/check.h"
#include "tests/support/promises.h"

#include <QRandomGenerator>

using namespace sw;
using namespace sw::test;

namespace {

constexpr int rounds = 1500;

/// Makes awkward skills. The seed is fixed, so a failure comes back.
class Generator final
{
public:
    QRandomGenerator random{20261231};

    QString pick(const QStringList &choices) { return choices[random.bounded(choices.size())]; }

    /// Never empty, and with no white space at its ends, which a field drops.
    QString value()
    {
        static const QStringList pieces = {
            "word",    " ",      "  ",     ": ",         " #",   "\"",      "'",
            "\\",      "\n",     "\n\n",   "\n  ",       "\t",   "[",       "]",
            "{",       "}",      ",",      "- ",         "---",  "|",       ">",
            "&",       "*",      "!",      "%",          "@",    "`",       "?",
            "null",    "no",     "1.10",   "2026-01-02", "~",    "中文",    "：",
            "😀",      "\u00A0", "\u2028", "\u0085",     "\x1B", "\n---\n", "\n## Examples\n",
            "\n```\n", "Input: "};
        QString text;
        for (int count = random.bounded(1, 6); count > 0; --count)
            text += pick(pieces);
        return text.trimmed().isEmpty() ? "x" : text.trimmed();
    }

    QString scalar(int indent)
    {
        return pick({" plain", " plain # note", " 'it''s'", R"( "a\"b")", " >-\n_folded\n_text",
                     " |\n_kept\n\n_lines", "\n_below", " wraps\n_on", " 中文 😀", " ~", "",
                     " 1.10"})
            .replace(u'_', QString(indent + 2, u' '));
    }

    QString skill()
    {
        QStringList entries = {
            "name: demo",
            "description:" + pick({scalar(0), " Use when: asked", " [a] b", " runs\non"}),
            "license:" + scalar(0),
            pick({"tags: [a, 'b']", "tags:\n- a\n- b # c", "tags: a, b", "# no tags"}),
            "\n# a comment",
            "\"x.y\": {k: [1, 2]}",
            pick({R"(metadata: {"other": {"rev": 1.10}})", "metadata:\n    version:" + scalar(4),
                  "other: 007",
                  "metadata:\n  skillwright:\n    title:" + scalar(4)
                      + "\n    parameters:\n      tone: "
                      + pick({"string", "{type: string}", "\n        description:" + scalar(8)})})};
        std::shuffle(entries.begin(), entries.end(), random);
        return "---\n" + entries.join(u'\n') + "\n---\n\n# Title\n\nBody {tone}\n";
    }

    QString mangled(QString text)
    {
        for (int count = random.bounded(1, 5); count > 0; --count)
            text.replace(random.bounded(text.size()), random.bounded(8), value());
        return text;
    }

    QByteArray saved(const QString &text)
    {
        const QStringList ends =
            random.bounded(2) ? QStringList{pick({"\n", "\r\n", "\r"})} : QStringList{"\n", "\r\n"};
        QString stored;
        for (const QChar c : text)
            stored += c == u'\n' ? pick(ends) : c;
        const auto encoding =
            QStringConverter::Encoding(random.bounded(int(QStringConverter::Utf32BE) + 1));
        const bool isMarked = encoding != QStringConverter::Utf8 || random.bounded(2);
        return QStringEncoder(encoding, isMarked ? QStringConverter::Flag::WriteBom
                                                 : QStringConverter::Flag::Default)(stored);
    }

    YamlNode tree(int depth)
    {
        const int kind = random.bounded(depth == 0 ? 1 : 3);
        YamlNode node =
            kind == 0 ? YamlNode::fromJson(value())
                      : YamlNode{kind == 1 ? YamlNode::Kind::Sequence : YamlNode::Kind::Mapping};
        for (int count = kind == 0 ? 0 : random.bounded(4); count > 0; --count)
            node.children.emplace_back(tree(depth - 1)).key = kind == 1 ? QString() : value();
        return node;
    }

    void change(YamlNode &node)
    {
        const qsizetype index = random.bounded(node.children.size());
        const int action = random.bounded(5);
        if (action < 2 && !node.children[index].children.isEmpty())
            change(node.children[index]);
        else if (action == 2 && node.children.size() > 1)
            node.children.removeAt(index);
        else if (action == 3)
            node.children.insert(index + random.bounded(2), tree(2))->key =
                node.isMapping() ? value() : QString();
        else
            node.children[index].assign(tree(2));
    }
};

const QString sectioned = "# 菜单 (demo)\n\n## 描述\n译菜单。\n\n## 系统提示\n按{tone}译。\n\n## "
                          "参数\n| 参数名 | 类型 | 描述 | 默认值 |\n|-|-|-|-|\n"
                          "| tone | string | 语气 | 平实 |\n\n## 示例\n### "
                          "一\n输入：甲\n输出：乙\n\n## 元数据\n- 版本: 1.0\n";
const QString path = "/nowhere/demo/SKILL.md";

} // namespace

#define VERIFY_KEPT(promise, input)                                                                \
    do {                                                                                           \
        const QString broken = (promise);                                                          \
        QVERIFY2(broken.isEmpty(), qPrintable(broken + "\nInput: " + (input)));                    \
    } while (false)

class PropertiesTest final : public QObject
{
    Q_OBJECT

private slots:
    void anyFileOpensAndSavesUnchanged()
    {
        Generator make;
        for (int i = 0; i < rounds; ++i) {
            const QString text = make.mangled(i % 3 == 0 ? sectioned : make.skill());
            VERIFY_KEPT(
                brokenPromiseOfReading(make.saved(text), i % 7 == 0 ? "/nowhere/demo.yaml" : path),
                text);
        }
    }

    void simpleYamlIsReadAsYamlCppReadsIt()
    {
        Generator make;
        const QString simple = "name: demo\ndescription: \"D: 中文\"\nmetadata:\n  a:\n    - b\n   "
                               " - 'c'\n  d: e\nlicense: MIT\n";
        for (int i = 0; i < 2 * rounds; ++i) {
            const QString text = QString(simple).insert(make.random.bounded(simple.size()),
                                                        make.pick({make.value(), " ", "\n", ":"}));
            VERIFY_KEPT(brokenPromiseOfReading(text.toUtf8(), "/nowhere/demo.yaml"), text);
        }
    }

    void aFieldReadsBackAsTypedAndNothingElseChanges()
    {
        const QList<FieldPath> fields = {{"name"},
                                         {"description"},
                                         {"license"},
                                         {"version"},
                                         {"title"},
                                         {"instructions"},
                                         {"parameters", "tone", "description"},
                                         {"parameters", "new", "default"},
                                         {"examples", "1", "output"}};
        Generator make;
        for (int i = 0; i < 2 * rounds; ++i) {
            const Skill skill = parseSkill(make.skill(), path);
            const QString value = make.value();
            VERIFY_KEPT(brokenPromiseOfEditing(skill, fields[i % fields.size()], value, false),
                        skill.text + "Value: " + value);
        }
    }

    void aSectionedSkillTakesAnyPromptAndExample()
    {
        const Skill skill = parseSkill(sectioned, path);
        Generator make;
        for (int i = 0; i < rounds; ++i) {
            const QString value = make.value();
            VERIFY_KEPT(brokenPromiseOfEditing(skill, {"instructions"}, value, false), value);
            VERIFY_KEPT(brokenPromiseOfEditing(skill, {"examples", "1", "input"}, value, false),
                        value);
            for (const FieldPath &field : {FieldPath{"description"},
                                           {"version"},
                                           {"title"},
                                           {"parameters", "tone", "default"}})
                VERIFY_KEPT(brokenPromiseOfEditing(skill, field, value, true), value);
        }
    }

    void anyChangeToATreeCanBeWritten()
    {
        Generator make;
        for (int i = 0; i < 2 * rounds; ++i) {
            const Skill skill = parseSkill(make.skill(), path);
            const QString yaml = skill.yamlRange->in(skill.text).toString();
            YamlNode wanted = skill.yaml;
            make.change(wanted);
            const Result<QString> written = rewriteYaml(yaml, skill.yaml, wanted);
            VERIFY_KEPT(errorOf(written), yaml + "Wanted: " + formatValue(wanted.toJsonText()));
            QVERIFY(parseYaml(*written)->saysSameAs(wanted));
            QVERIFY2(written->contains("# a comment"), qPrintable(*written));
        }
    }

    void linesThatAreNotEditedKeepTheirEnds()
    {
        Generator make;
        for (int i = 0; i < rounds; ++i) {
            QByteArray bytes;
            for (int line = 0; line < 12; ++line)
                bytes += "<" + QByteArray::number(line) + ">" + make.pick({"\n", "\r\n"}).toUtf8();
            const TextFile file = TextFile::decode(bytes).value();
            QString edited = file.text();
            for (int count = 0; count < 3; ++count) {
                const QByteArray word = "<" + QByteArray::number(make.random.bounded(12)) + ">";
                edited.replace(word, word + "!");
                bytes.replace(word, word + "!");
            }
            QCOMPARE(file.encode(edited), bytes);
        }
    }

    void differencesLeadFromOneTextToTheOther()
    {
        Generator make;
        for (int i = 0; i < rounds; ++i) {
            const QString before = make.skill();
            const QString after = i % 2 ? make.mangled(before) : make.skill();
            QList<RangeEdit> edits;
            for (const Difference &difference : differingLines(before, after))
                edits.append({difference.before, difference.after.in(after).toString()});
            QCOMPARE(withEdits(before, edits), after);
        }
        QCOMPARE(differingLines(u"a\nb\nc\nd", u"x\nb\nc\ny").size(), 2);
    }
};

SW_SUITE(PropertiesTest)
#include "properties_test.moc"
