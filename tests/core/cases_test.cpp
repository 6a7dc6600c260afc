#include "core/base/inputlimits.h"
#include "core/cases/casefile.h"
#include "core/cases/casetable.h"
#include "core/library/scan.h"
#include "core/skill/skillreader.h"
#include "tests/support/check.h"
#include "tests/support/fulldisk.h"
#include "tests/support/scratch.h"

#include <QStringEncoder>

using namespace sw;
using namespace sw::test;

class CasesTest final : public QObject
{
    Q_OBJECT

    std::optional<Scratch> m_scratch;
    Skill m_skill;

    /// With ' for ".
    Result<CaseFile> read(QByteArray json) const
    {
        m_scratch->write("home/skills/s/evals/evals.json", json.replace('\'', '"'));
        return CaseFile::read(m_skill);
    }

private slots:
    void init()
    {
        m_scratch.emplace();
        m_skill = loadSkill(m_scratch->writeSkill("s", "Body"));
    }

    void otherToolsSpellingsAreRead()
    {
        const TestCase bare = read("[{'id':'x-1','question':'Q','ground_truth':'T','expected_"
                                   "behavior':['A'],'expected_script':null}]")
                                  .value()
                                  .cases()
                                  .at(0);
        QCOMPARE(bare.prompt + bare.expectedOutput + bare.expectations.join(""), "QTA");
        const TestCase mixed =
            read("{'evals':[{'prompt':'P','expectations':'A','assertions':[{'name':'n','text':'B'}]"
                 ",'checks':{'type':'equals','value':42}}]}")
                .value()
                .cases()
                .at(0);
        QCOMPARE(mixed.expectations, QStringList({"A", "B"}));
        QCOMPARE(mixed.checks.at(0).value, "42");
    }

    void aMalformedCaseIsNamedWithItsLine_data()
    {
        QTest::addColumn<QByteArray>("second");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QByteArray &second, const QString &cause) {
            QTest::newRow(second.constData()) << second << cause;
        };
        row("{'prompt': 'a', 'checks': [{'type': 'file-contains', 'value': 'x'}]}",
            "needs the file");
        row("{'prompt': 'a', 'checks': [{'type': 'tool-used', 'value': 'x', 'min': 2, 'max': 1}]}",
            "is more than");
        row("{'prompt': 'a', 'follow_ups': ['b', {'checks': []}]}", "Follow-up 2: ");
        row("{'prompt': 'a', 'mocks': {'commands': [{'name': 'gh', 'args': '('}]}}", "is invalid");
        row("{'promt': 'a'}", "A case needs a message");
        row("'a'", "A case needs a message");
        row("{'prompt': 'a', 'checks': [{'type': 'has', 'value': 'x'}]}",
            "There is no check “has”");
        row("{'prompt': 'a', 'checks': ['x']}", "A check looks like");
        row("{'prompt': 'a', 'checks': [{'type': 'contains'}]}", "needs one text");
        row("{'prompt': 'a', 'checks': [{'type': 'regex', 'value': '('}]}", "is invalid");
        row("{'prompt': 'a', 'checks': [{'type': 'max-tokens', 'value': 'few'}]}", "max-tokens");
        row("{'prompt': 'a', 'assertions': [{'type': 'rhymes', 'value': 'x'}]}",
            "go under “checks”");
        row("{'prompt': 'a', 'parameters': [1]}", "must be an object");
    }

    void aMalformedCaseIsNamedWithItsLine()
    {
        QFETCH(QByteArray, second);
        QFETCH(QString, cause);
        const Result<CaseFile> file =
            read("{'evals': [\n{'prompt': '中文, \\'}]'},\n" + second + "\n]}");
        QCOMPARE(file.value().cases().size(), 2);
        QCOMPARE(file->cases()[0].problem, "");
        const TestCase &test = file->cases()[1];
        VERIFY_CONTAINS(file->errorIn(test, test.problem).message, "evals/evals.json:3: ");
        VERIFY_CONTAINS(test.problem, cause);
    }

    void aChangeLeavesAllElseAsItWas()
    {
        const QByteArray first = "{'z': 12345678901234567890, 'question': '\\u4e2d', 'assertions': "
                                 "[{'text': 'A', 'weight': 2}], 'id': 7}";
        const CaseFile file = read("{\n\t'owner': 'x',\n\t'evals': [\n\t\t" + first
                                   + ",\n\t\t{'prompt': 'Two'}\n\t]\n}")
                                  .value();
        TestCase changed = file.cases().first();
        changed.name = "Named";
        QCOMPARE(file.withChanged(0, changed),
                 QString(file.text()).replace("7}", "7, \"name\": \"Named\"}"));
        changed.expectations.append("B");
        const QString text = file.withChanged(0, changed).simplified().replace(u'"', u'\'');
        VERIFY_CONTAINS(text, "'z': 12345678901234567890, 'question': '\\u4e2d', 'assertions': [ "
                              "{'text':'A','weight':2}, 'B' ], 'id': 7");
        QCOMPARE(file.without({1}), QString(file.text()).remove(",\n\t\t{\"prompt\": \"Two\"}"));
        QCOMPARE(file.save(file.withAdded({{.prompt = "New"}})).value().cases().at(2).id, 8);
    }

    void aNewFileIsStandardAndAnOldOneKeepsItsEncoding()
    {
        const CaseFile none = CaseFile::read(m_skill).value();
        VERIFY_OK(none.save(none.withAdded({{.prompt = "问", .expectations = {"A"}}})));
        const QString written =
            QString("{\n  'skill_name': 's',\n  'evals': [\n    {\n      'id': 1,\n      'prompt': "
                    "'问',\n"
                    "      'expectations': [\n        'A'\n      ]\n    }\n  ]\n}\n")
                .replace(u'\'', u'"');
        QCOMPARE(m_scratch->read("home/skills/s/evals/evals.json"), written.toUtf8());

        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16LE,
                           QStringEncoder::Flag::WriteBom)(QString(written).replace("\n", "\r\n"));
        m_scratch->write("home/skills/s/evals/evals.json", utf16);
        const CaseFile windows = CaseFile::read(m_skill).value();
        const CaseFile longer = windows.save(windows.withAdded({{.prompt = "B"}})).value();
        VERIFY_OK(longer.save(longer.without({1})));
        QCOMPARE(m_scratch->read("home/skills/s/evals/evals.json"), utf16);
    }

    void aFailedOrLateSaveLosesNothing()
    {
        const CaseFile file = read("[{'prompt': 'Mine'}]").value();
        {
            const FullDisk full;
            QVERIFY(!file.save(file.withAdded({{.prompt = QString(9000, u'x')}})));
        }
        QCOMPARE(CaseFile::read(m_skill).value().text(), file.text());
        VERIFY_OK(read("[{'prompt': 'Theirs'}]"));
        VERIFY_FAILS(file.save(file.without({0})), "Another program");
    }

    void aFileIsSavedUpToTheLimitThatItIsReadWith()
    {
        const CaseFile file = CaseFile::read(m_skill).value();
        VERIFY_FAILS(file.save(file.withAdded({{.prompt = QString(limits::caseFileBytes, u'x')}})),
                     "limit of 16 MiB");
        VERIFY_OK(file.save(file.withAdded({{.prompt = QString(limits::skillFileBytes, u'x')}})));
        QCOMPARE(CaseFile::read(m_skill).value().cases().size(), 1);
    }

    void spreadsheetRowsBecomeCases()
    {
        const QList<TestCase> plain =
            casesFromSpreadsheet("\"Two\nlines, \"\"quoted\"\"\"\tOut\r\n\t\r\n\"Hi\" he "
                                 "said\t\tA\tcontains： 好\r\n",
                                 {})
                .value();
        QCOMPARE(plain.at(0).prompt + plain[0].expectedOutput, "Two\nlines, \"quoted\"Out");
        QCOMPARE(plain.at(1).prompt, "\"Hi\" he said");
        QCOMPARE(plain[1].checks.at(0).value, "好");

        const TestCase titled =
            casesFromSpreadsheet("序号\t期望输出\t问题\ttone\n1\t答\t问\tdry", {{"tone"}})
                .value()
                .at(0);
        QCOMPARE(titled.prompt + titled.expectedOutput + titled.parameters["tone"].toString(),
                 "问答dry");
        VERIFY_FAILS(casesFromSpreadsheet("Prompt\tOwner\nHi\tMe", {}),
                     "Row 2: Column 2 “Owner” is unknown");
        VERIFY_FAILS(casesFromSpreadsheet("Hi\n\tOnly an output", {}),
                     "Row 2: A case needs a message");
    }

    void copiedCasesHoldNoFormulaAndPasteAsTheyWere()
    {
        const TestCase test{.name = "'=a",
                            .prompt = "=SUM(A1)\t\"x\"",
                            .expectations = {"- one", "two"},
                            .checks = {{Check::Type::Contains, " a\nb"},
                                       {Check::Type::JsonSchema, QJsonObject{{"type", "array"}}},
                                       {Check::Type::MaxTokens, 5}}};
        const QString copied = casesToSpreadsheet({test});
        VERIFY_CONTAINS(copied, "\"'=SUM");
        const QList<TestCase> pasted = casesFromSpreadsheet(copied, {}).value();
        QCOMPARE(pasted.at(0).prompt, test.prompt);
        QCOMPARE(pasted[0].checks.at(0).value, " a\nb");
        QCOMPARE(casesToSpreadsheet(pasted), copied);
    }

    void everyBundledSkillHasFiveToTenCases()
    {
        const Catalog bundled = scanSources({{SOURCE_DIR "/skills"}});
        QVERIFY(!bundled.entries().isEmpty());
        for (const CatalogEntry &entry : bundled.entries()) {
            const qsizetype count = CaseFile::read(entry.skill).value().cases().size();
            QVERIFY2((count >= 5 && count <= 10) || !entry.skill.loading.modelMayLoad,
                     qPrintable(entry.skill.name));
        }
    }

    void anEditedItemKeepsItsOtherKeys()
    {
        const CaseFile file =
            read("{'evals': [{'prompt': 'P', 'ground_truth': 'T', 'expected_output': 'O', "
                 "'checks': [{'type': 'contains', 'value': 'a', 'w': 1}],"
                 " 'expectations': [{'name': 'n', 'description': 'Typo'}, 'Two\\nlines']}], "
                 "'cases': 12}")
                .value();
        TestCase changed = file.cases().at(0);
        for (const auto &[column, text] : {std::pair(CaseColumn::Expectations, "Fixed\nTwo lines"),
                                           std::pair(CaseColumn::Checks, "equals: b"),
                                           std::pair(CaseColumn::ExpectedOutput, "New")})
            changed = withCellText(changed, column, text).value();
        const QString text = file.withChanged(0, changed).simplified().replace(u'"', u'\'');
        for (const char *part : {"'ground_truth': 'T', 'expected_output': 'New'",
                                 "{'type':'equals','value':'b','w':1}",
                                 "{'description':'Fixed','name':'n'}, 'Two\\nlines'"})
            VERIFY_CONTAINS(text, part);
    }

    void otherToolsCriteriaAreReadOrNamed()
    {
        const CaseFile file =
            read("{'skill_name': 'old', 'defaults': {'a': 1}, 'evals': [{'prompt': 'a',"
                 "'expected_output': 'b', 'must_not': 'Apologise', 'must_not_contain': ['TODO', "
                 "1.10],"
                 "'assertions': [{'text': 'No keys', 'type': 'not_contains_pattern', 'pattern': "
                 "'sk-'},"
                 "{'type': 'contains_phrase', 'phrase': 'Hi', 'case_sensitive': false, 'weight': "
                 "2}],"
                 "'checks': [{'type': 'equals', 'value': null, 'negate': true}], 'rubric': "
                 "{'tone': 'Warm'},"
                 "'expected_skill': 'old', 'expected_script': null, 'timeout': 5}]}")
                .value();
        const TestCase test = file.cases().first();
        QCOMPARE(cellText(test, CaseColumn::Checks),
                 "should-trigger: true\nequals, negate: null\nregex, negate: sk-\ncontains, "
                 "ignore_case: "
                 "Hi\nnot-contains: TODO\nnot-contains: 1.10");
        QCOMPARE(test.checks[1].describe(), "No keys (Not so: Matches sk-)");
        QCOMPARE(test.judgedExpectations().size(), 2);
        QCOMPARE(test.judgedExpectations().last(), "Must not: Apologise");
        QCOMPARE(file.remarks(false),
                 QStringList({"In “a”: The key assertions.weight is not used.",
                              "In “a”: The key rubric is not used.",
                              "In “a”: The key timeout is not used.",
                              "In “a”: “old” is taken to mean this skill.",
                              "These keys beside the cases are not used: defaults."}));
    }

    void anAssertionThatIsNoCheckGoesToTheJudge()
    {
        const TestCase test = read("[{'prompt': 'a', 'assertions': [{'text': 'Both', 'type': "
                                   "'contains', 'value': ['a', 'b']},"
                                   "{'text': 'Port', 'description': 'It is 8443'}]}]")
                                  .value()
                                  .cases()
                                  .first();
        QCOMPARE(test.expectations, QStringList({"contains: Both", "Port"}));
        QCOMPARE(test.unusedKeys, QStringList({"assertions.value", "assertions.description"}));
    }

    void aCaseIsNegativeIfItExpectsNoSkillOrAnother()
    {
        const auto isNegative = [this](const QByteArray &members) {
            return read("[{'prompt': 'a', " + members + "}]").value().cases().first().isNegative();
        };
        QVERIFY(isNegative("'should_trigger': false") && isNegative("'should_trigger': 'no'"));
        QVERIFY(isNegative("'expected_skill': null") && isNegative("'expected_skill': 'other'"));
        QVERIFY(!isNegative("'expected_skill': 'plugin:s'")
                && !isNegative("'should_trigger': true"));
        QVERIFY(!isNegative("'expected_skill': 'other', 'acceptable_skills': ['s']"));
        const QString rows = casesToSpreadsheet({{.prompt = "a", .loading = Loading::Unwanted}});
        QVERIFY(casesFromSpreadsheet(rows, {}).value().first().isNegative());
    }

    void anEditKeepsOtherToolsCriteriaWhereTheyAre()
    {
        const CaseFile file = read("[{'prompt': 'a', 'must_not': ['Shout', 'Swear'], 'assertions':"
                                   "['One', {'text': 'T', 'type': 'contains_phrase', 'phrase': "
                                   "'x', 'weight': 2}, 'Two']}]")
                                  .value();
        const auto edited = [&](CaseColumn column, const QString &text) {
            const TestCase changed = withCellText(file.cases().first(), column, text).value();
            return file.withChanged(0, changed).simplified().remove(u' ').replace(u'"', u'\'');
        };
        VERIFY_CONTAINS(edited(CaseColumn::Expectations, "One\nThree\nMust not: Swear"),
                        "'must_not':['Swear'],'assertions':['One',{'phrase':'x','text':'T','type':'"
                        "contains_phrase','weight':2},'Three']");
        VERIFY_CONTAINS(edited(CaseColumn::Checks, "contains: y\nregex, ignore case: z"),
                        "{'phrase':'y','text':'T','type':'contains_phrase','weight':2},'Two'],'"
                        "checks':[{'ignore_case':true,'type':'regex','value':'z'}]");
        VERIFY_FAILS(withCellText({}, CaseColumn::Checks, "contains, loudly: y"),
                     "no option “loudly”");
    }
};

SW_SUITE(CasesTest)
#include "cases_test.moc"
