#include "core/base/json.h"
#include "core/base/jsonsearch.h"
#include "core/base/pattern.h"
#include "core/base/yaml.h"
#include "core/sandbox/scriptcall.h"
#include "core/skill/skillreader.h"
#include "core/tools/scripttool.h"
#include "core/tools/skilltools.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

using namespace sw;
using namespace sw::test;

class ExactValuesTest final : public QObject
{
    Q_OBJECT

    static QString accepted(ValueType type, const QString &typed)
    {
        return formatValue(ValueRule{type}.accept(typed).value_or("refused"));
    }

    static bool finds(const QString &pattern, const QString &text)
    {
        return text.contains(compilePattern(pattern).value());
    }

private slots:
    void numbersComeOutAsTheyWentIn()
    {
        const QByteArray json =
            QByteArray("{'a':[62220212345678901234,1.10,1e3,-0,0.5,7],'b':'1.10 \\' 2.0'}")
                .replace('\'', '"');
        QCOMPARE(compactJson(parseExactJson(json).value()), json);
        QCOMPARE(compactJson(parseYaml("[1.10, 007, '2.50']", 1)->toJson()),
                 R"([1.10,"007","2.50"])");
        QCOMPARE(accepted(ValueType::Number, "1.10"), "1.10");
        QCOMPARE(accepted(ValueType::Integer, "+0062220212345678901234"), "62220212345678901234");
        QCOMPARE(accepted(ValueType::Integer, "3.0"), "3");
        QCOMPARE(accepted(ValueType::Integer, "3.00000000000000000001"), "refused");
        QCOMPARE(accepted(ValueType::Object, R"({"id": 1.10})"), R"({"id":1.10})");
    }

    void aNumberIsAChoiceAndInBoundsByItsValue()
    {
        const ValueRule rule{.type = ValueType::Number, .choices = {1.1, 3}, .maximum = 2};
        VERIFY_OK(rule.accept("1.10"));
        VERIFY_FAILS(rule.accept("3.0"), "at most 2");
        const ValueRule id{.type = ValueType::Integer,
                           .maximum = *exactNumber("62220212345678901240")};
        VERIFY_OK(id.accept("62220212345678901240"));
        VERIFY_FAILS(id.accept("62220212345678901241"), "at most 62220212345678901240");
    }

    void nullIsAWordWhereTextIsMeant()
    {
        const Skill skill = parseSkill(skillText("s", "{a}{b}{c}",
                                                 "parameters: {a: {enum: [null, NA]}, b: {type: "
                                                 "array, default: [x, null]}, c: {default: null}}"),
                                       "/s/SKILL.md");
        VERIFY_OK(skill.parameter("a")->resolve("null"));
        QCOMPARE(formatValue(skill.parameter("b")->defaultValue), "x, null");
        QVERIFY(skill.parameter("c")->defaultValue.isNull());
        QCOMPARE(parseYaml("[ls, ~, null]", 1)->toJsonText(),
                 QJsonValue(QJsonArray{"ls", "~", "null"}));
    }

    void theItemsOfAListCanBeToldApart()
    {
        QCOMPARE(formatValue(QJsonArray{"a", "b"}), "a, b");
        for (const QJsonArray &list :
             {QJsonArray{"Smith, John", "Doe"}, QJsonArray{"甲，乙", "丙"}, QJsonArray{"", "a"}})
            QCOMPARE(ValueRule{ValueType::Array}.accept(formatValue(list)).value(),
                     QJsonValue(list));
    }

    void aCheckPatternKnowsEveryScript()
    {
        QVERIFY(finds(R"(\bcafé\b)", "un café noir") && !finds(R"(\bcaf\b)", "un café"));
        QVERIFY(finds(R"(\b42\b)", "答案是42。") && !finds(R"(\b42\b)", "答案是420"));
        QVERIFY(finds(R"(^\u4e2d\w$)", "中文") && finds(R"(\\u0041)", R"(\u0041)"));
        QVERIFY(finds(R"(\Q\b\E[]\b])", R"(\b])"));
    }

    void jsonIsFoundAmongProse()
    {
        const QList<QJsonValue> found =
            jsonValuesIn(QString("So {x} and {'broken': ' then {'a': '}'} or [{'b': 1}] {")
                             .replace(u'\'', u'"'));
        QCOMPARE(found,
                 QList<QJsonValue>({QJsonObject{{"a", "}"}}, QJsonArray{QJsonObject{{"b", 1}}}}));
    }

    void noCutSplitsACharacter()
    {
        for (const QString &lead : {u""_s, u"a"_s}) {
            const QString text = lead + u"😀"_s.repeated(70'000);
            QVERIFY(partOfFile(text, 0).isValidUtf16() && partOfFile(text, 2).isValidUtf16());
            const ToolResult result =
                resultOfScript({.arguments = {text}}, {.output = text + lead});
            QVERIFY(result.text.isValidUtf16() && result.subject.isValidUtf16());
        }
    }
};

SW_SUITE(ExactValuesTest)
#include "exactvalues_test.moc"
