#include "core/base/exactjson.h"
#include "core/run/outputcheck.h"
#include "tests/support/check.h"

using namespace sw;
using namespace sw::test;

class JsonSchemaTest final : public QObject
{
    Q_OBJECT

    /// With ' for ".
    static QString verdictOf(QByteArray schema, QString answer)
    {
        const QJsonValue json = parseExactJson(schema.replace('\'', '"')).value();
        return verdictNames().at(
            int(checkAgainstSchema(answer.replace(u'\'', u'"'), json).verdict));
    }

private slots:
    void aKeywordTellsGoodFromBad_data()
    {
        QTest::addColumn<QByteArray>("schema");
        QTest::addColumn<QString>("good");
        QTest::addColumn<QString>("bad");
        const auto row = [](const QByteArray &schema, const QString &good, const QString &bad) {
            QTest::newRow(schema.constData()) << schema << good << bad;
        };
        row("{'multipleOf':0.01}", "1234567.89", "1234567.891");
        row("{'multipleOf':7}", "70000000000000000000007", "70000000000000000000008");
        row("{'maximum':9007199254740992}", "9007199254740992", "9007199254740993");
        row("{'minimum':-1.5}", "-1.50", "-15.1e-1");
        row("{'minimum':1,'exclusiveMinimum':true}", "1.01", "1");
        row("{'const':62220212345678901234}", "62220212345678901234", "62220212345678901235");
        row("{'enum':[1.10]}", "1.1", "'1.10'");
        row("{'type':'integer'}", "1.0", "1.0000000000000000001");
        row("{'uniqueItems':true}", "[1,'1']", "[{'a':1},{'a':1.0}]");
        row(R"({'pattern':'^[\\u4e00-\\u9fa5]+$'})", "'中文'", "'中文\\n'");
        row(R"({'pattern':'^\\ud83d\\ude00\\p{Letter}$'})", "'😀é'", "'😀1'");
        row(R"({'pattern':'^\\d$'})", "'1'", "'１'");
        row("{'contains':{'const':1},'minContains':2,'maxContains':2}", "[1,0,1]", "[1,1,1]");
        row("{'dependentSchemas':{'a':{'required':['b']}}}", "{'a':1,'b':1}", "{'a':1}");
        row("{'dependencies':{'a':['b']}}", "{'b':1}", "{'a':1}");
        row("{'anyOf':[{'properties':{'a':{'const':1}}},true],'unevaluatedProperties':false}",
            "{'a':1}", "{'a':2}");
        row("{'allOf':[{'prefixItems':[true]}],'unevaluatedItems':false}", "[1]", "[1,2]");
        row("{'$id':'http://a.test/b/"
            "','$ref':'c#d','$defs':{'x':{'$id':'c','$anchor':'d','type':'null'}}}",
            "null", "0");
        row("{'$ref':'#/$defs/a%20b','$defs':{'a b':{'maximum':1}}}", "1", "2");
        row("{'$ref':'list','$defs':{'mine':{'$dynamicAnchor':'item','type':'null'},"
            "'list':{'$id':'list','items':{'$dynamicRef':'#item'},'$defs':{'any':{'$dynamicAnchor':"
            "'item'}}}}}",
            "[null]", "[0]");
        row("{'$schema':'http://json-schema.org/draft-07/schema#','$ref':'#/definitions/a',"
            "'maximum':1,'definitions':{'a':{'maximum':5}}}",
            "5", "6");
        row("{'type':'string'}", "Plain words", "{'a':1}");
        row(R"({'type':'string','pattern':'^\\d+$'})", "42", "4.2");
    }

    void aKeywordTellsGoodFromBad()
    {
        QFETCH(QByteArray, schema);
        QFETCH(QString, good);
        QFETCH(QString, bad);
        QCOMPARE(verdictOf(schema, good), "fits");
        QCOMPARE(verdictOf(schema, bad), "unfit");
    }

    void whatCannotBeCheckedSaysSo()
    {
        for (const char *schema :
             {"{'type':'int'}", "{'not':{'type':'int'}}", "{'required':true}", "{'minimum':'3'}",
              "{'multipleOf':0}", "{'$ref':'https://a.test/s.json'}", "{'allOf':['string']}",
              "{'$schema':'https://a.test/dialect'}", "{'type':'string'}",
              "{'$ref':'#/definitions/a','maximum':1,'definitions':{'a':true}}"})
            QVERIFY2(verdictOf(schema, "2") == "uncheckable", schema);
    }
};

SW_SUITE(JsonSchemaTest)
#include "jsonschema_test.moc"
