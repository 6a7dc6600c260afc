#include "core/base/json.h"
#include "core/skill/skillreader.h"
#include "core/skill/versionrange.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

using namespace sw;
using namespace sw::test;

class ParameterTest final : public QObject
{
    Q_OBJECT

private slots:
    void typedTextIsReadByItsType_data()
    {
        QTest::addColumn<QString>("declaration");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("outcome"); // JSON, or the error.
        QTest::newRow("string") << "type: string" << "007" << R"("007")";
        QTest::newRow("full-width") << "type: integer" << " －１２ " << "-12";
        QTest::newRow("large") << "type: integer" << "9007199254740993" << "9007199254740993";
        QTest::newRow("fraction") << "type: integer" << "1.5" << "“1.5” is not a whole number.";
        QTest::newRow("comma") << "type: number" << "1,234" << "“1,234” is not a number.";
        QTest::newRow("nan") << "type: number" << "nan" << "“nan” is not a number.";
        QTest::newRow("minimum") << "type: number, minimum: 0.5" << "0"
                                 << "It must be at least 0.5.";
        QTest::newRow("maximum") << "type: integer, maximum: 10" << "11"
                                 << "It must be at most 10.";
        QTest::newRow("yes") << "type: boolean" << "Yes" << "true";
        QTest::newRow("maybe") << "type: boolean" << "maybe"
                               << "“maybe” is neither true nor false.";
        QTest::newRow("enum") << "enum: [a, b]" << "c" << "“c” is not one of: a, b.";
        QTest::newRow("number enum") << "type: integer, enum: [1, 2]" << "2" << "2";
        QTest::newRow("pattern") << "pattern: '^v[0-9]$'" << "x"
                                 << "“x” does not match the pattern ^v[0-9]$";
        QTest::newRow("runaway pattern")
            << "pattern: '^(a+)+$'" << QString(40, u'a') + u'!'
            << "The pattern ^(a+)+$ takes too long to check on this value.";
        QTest::newRow("nested items")
            << "items: {items: {type: integer}}" << R"([["1"], [2]])" << "[[1],[2]]";

        QTest::newRow("long value")
            << "pattern: x" << QString(4001, u'x')
            << u"A value with a pattern has a limit of %L1 characters."_s.arg(4000);
        QTest::newRow("fair pattern") << "pattern: '(?x) ^([a-z]|-)+$ # words'"
                                      << QString(4000, u'x') << u'"' + QString(4000, u'x') + u'"';

        QTest::newRow("list") << "type: array" << "甲，乙、 c," << R"(["甲","乙","c"])";
        QTest::newRow("JSON list") << "type: array" << R"(["a, b", 1])" << R"(["a, b",1])";
        QTest::newRow("bare list") << "type: array" << "[a, b]" << R"(["a","b"])";
        QTest::newRow("items") << "type: array, items: {type: integer, maximum: 2}" << "1, 3"
                               << "It must be at most 2.";
        QTest::newRow("object") << "type: object" << R"({"a": [1]})" << R"({"a":[1]})";
        QTest::newRow("not an object")
            << "type: object" << "[1]"
            << R"(This must be a JSON object, such as {"key": "value"}.)";
        QTest::newRow("deep")
            << "type: array" << u"["_s.repeated(65) + u"]"_s.repeated(65)
            << "This is not valid JSON: nested deeper than the limit of 64 levels.";
        QTest::newRow("blank") << "required: true" << " " << "A value is required.";
    }

    void typedTextIsReadByItsType()
    {
        QFETCH(QString, declaration);
        QFETCH(QString, typed);
        const Skill skill = parseSkill(
            skillText("s", "Body", "parameters: {p: {" + declaration + "}}"), "/s/SKILL.md");
        const Result<QJsonValue> value = skill.parameters.at(0).resolve(typed);
        QTEST(value ? QString::fromUtf8(compactJson(*value)) : value.error().message, "outcome");
    }

    void rangesSelectVersions_data()
    {
        QTest::addColumn<QString>("range");
        QTest::addColumn<QString>("matches");
        QTest::newRow("exact") << "1.2.0" << "1.2.0";
        QTest::newRow("prefix") << "1.2" << "1.2.0 1.2.5";
        QTest::newRow("caret") << "^1.2" << "1.2.0 1.2.5 1.10";
        QTest::newRow("caret below one") << "^0.1.0" << "0.1.3";
        QTest::newRow("tilde") << "~1.2.1" << "1.2.5";
        QTest::newRow("between") << ">1.2 <=2" << "1.10 2.0.0";
        QTest::newRow("pre-release") << "2.0.0-beta" << "2.0.0-beta";
        QTest::newRow("equal to a pre-release") << "=2.0.0-beta" << "2.0.0-beta";
        QTest::newRow("after a pre-release") << ">2.0.0-beta" << "2.0.0";
        QTest::newRow("up to a pre-release") << ">1.2 <=2.0.0-beta" << "1.10";
    }

    void rangesSelectVersions()
    {
        QFETCH(QString, range);
        QStringList versions = {"0.1.3", "0.2.0",      "1.2.0", "1.2.5",
                                "1.10",  "2.0.0-beta", "2.0.0", ""};
        const VersionRange parsed = VersionRange::parse(range).value();
        versions.removeIf([&](const QString &version) { return !parsed.contains(version); });
        QTEST(versions.join(u' '), "matches");
        VERIFY_FAILS(VersionRange::parse(range + " latest"), "not a version range");
    }
};

SW_SUITE(ParameterTest)
#include "parameter_test.moc"
