#include "core/base/json.h"
#include "core/base/jsonschema.h"
#include "tests/support/chatrig.h"

using namespace sw;
using namespace sw::test;

namespace {

/// With ' for ".
QJsonValue json(QByteArray text)
{
    return parseJson('[' + text.replace('\'', '"') + ']').value()[0];
}

} // namespace

class OutputCheckTest final : public QObject
{
    Q_OBJECT

private slots:
    void eachKeywordPassesAndFails_data()
    {
        QTest::addColumn<QByteArray>("schema");
        QTest::addColumn<QByteArray>("good");
        QTest::addColumn<QByteArray>("bad");
        QTest::addColumn<QString>("fault");
        const auto row = [](const QByteArray &schema, const QByteArray &good, const QByteArray &bad,
                            const QString &fault) {
            QTest::newRow(schema.constData()) << schema << good << bad << fault;
        };
        row("{'type':['integer','null']}", "2.0", "2.5", "must be of type [integer,null], not 2.5");
        row("{'enum':[[],1]}", "[]", "null", "must be one of");
        row("{'const':[]}", "[]", "0", "must be []");
        row("{'pattern':'^.$'}", "'好'", "'ab'", "must match");
        row("{'maxLength':1}", "'😀'", "'ab'", "breaks maxLength: 1, with 2");
        row("{'exclusiveMinimum':0,'multipleOf':0.1}", "0.3", "0", "breaks exclusiveMinimum");
        row("{'required':['a']}", "{'a':null}", "{}", "lacks “a”");
        row("{'properties':{'a':{'items':{'type':'string'}}}}", "{'a':['x']}", "{'a':['x',1]}",
            "a[1] must be of type string");
        row("{'patternProperties':{'^x':true},'additionalProperties':false}", "{'x1':1}", "{'y':1}",
            "y is not allowed");
        row("{'dependentRequired':{'a':['b']}}", "{'b':1}", "{'a':1}", "lacks “b”");
        row("{'prefixItems':[true],'items':false}", "[1]", "[1,2]", "[1] is not allowed");
        row("{'uniqueItems':true}", "[1,'1']", "[1,1.0]", "twice");
        row("{'contains':{'const':1}}", "[0,1]", "[]", "too few of the items");
        row("{'oneOf':[{'minimum':1},{'maximum':5}]}", "9", "3", "exactly one");
        row("{'anyOf':[{'type':'string'},{'not':{'minimum':0}}]}", "-1", "1",
            "none of the choices");
        row("{'if':{'type':'string'},'then':{'minLength':1},'else':false}", "'a'", "1",
            "not allowed");
        row("{'$ref':'#/$defs/list','$defs':{'list':{'type':'array','items':{'$ref':'#'}}}}",
            "[[[]]]", "[[1]]", "[0][0] must be");
    }

    void eachKeywordPassesAndFails()
    {
        QFETCH(QByteArray, schema);
        QFETCH(QByteArray, good);
        QFETCH(QByteArray, bad);
        QFETCH(QString, fault);
        QCOMPARE(schemaFaults(json(schema), json(good)).value(), QStringList());
        VERIFY_CONTAINS(schemaFaults(json(schema), json(bad)).value().join(u'\n'), fault);
    }

    void aSchemaThatCannotBeCheckedIsNeitherPassNorFault()
    {
        VERIFY_FAILS(schemaFaults(json("{'not':{'$ref':'#'}}"), 1), "without end");
        VERIFY_FAILS(schemaFaults(json("{'$ref':'#/absent'}"), 1), "has no #/absent");
        VERIFY_FAILS(schemaFaults(json("{'not':{'pattern':'^(a+)+$'}}"), QString(60, u'a') + u'!'),
                     "too costly");
        QCOMPARE(checkOutput("{}", json("{'$ref':'other.json'}")).verdict,
                 OutputCheck::Verdict::Uncheckable);
    }

    void jsonCountsBareOrInOneFence()
    {
        const auto verdict = [](const QString &answer) {
            return verdictNames().at(int(checkOutput(answer, json("{'type':'object'}")).verdict));
        };
        QCOMPARE(verdict(" {}\n"), "fits");
        QCOMPARE(verdict("```json\r\n{}\r\n```"), "fits");
        QCOMPARE(verdict("Here it is: {}"), "unfit");
        QCOMPARE(verdict("{} I hope that helps"), "unfit");
        QCOMPARE(verdict("7"), "unfit");
        QCOMPARE(checkOutput("Prose", {}).verdict, OutputCheck::Verdict::Unchecked);
        QCOMPARE(
            describe(checkOutput(R"({"status":"insufficient","missing":["日期","amount"]})", {})),
            "Insufficient. The model lacks: 日期, amount");
    }

    void theLastMessageIsCheckedAgainstTheLoadedSkill()
    {
        ChatRig chat;
        chat.scratch.writeSkill("count", "Count.",
                                ownFields("output: {type: object, required: [n]}"));
        chat.session.setSetup({.loadsOnDemand = true});
        const Script announcing = [](const Exchange &e) {
            e.beginStream();
            e.sendText("Let me see.");
            e.sendEvent("{\"choices\":[{\"delta\":{\"function_call\":{\"name\":\"activate_skill\","
                        "\"arguments\":{\"name\":\"count\"}}}}]}");
            e.endStream();
        };
        chat.server.play({announcing, answering(R"({"n":1})")});
        chat.say("Hi");
        QCOMPARE(chat.lastRun().text(), "Let me see.\n\n{\"n\":1}");
        QCOMPARE(chat.lastRun().output.verdict, OutputCheck::Verdict::Fits);
    }
};

SW_SUITE(OutputCheckTest)
#include "outputcheck_test.moc"
