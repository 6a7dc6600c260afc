#include "tests/support/check.h"
#include "tests/support/clirun.h"
#include "tests/support/scratch.h"
#include "tests/support/scriptedjudge.h"

#include <QDir>
#include <QXmlStreamReader>

using namespace sw;
using namespace sw::test;

class EvalTest final : public QObject
{
    Q_OBJECT

    std::optional<Scratch> m_scratch;
    std::optional<ScriptedServer> m_server;
    std::optional<CliRun> m_run;
    QStringList m_repeatOption;

    void writeCases(QByteArray json) const
    {
        m_scratch->write("home/skills/s/evals/evals.json", json.replace('\'', '"'));
    }

    void start(const QStringList &options = {}, const QString &skill = "s")
    {
        m_run.emplace(QStringList{"eval", skill, "--json", "--base-url", m_server->baseUrl(),
                                  "--model", "small"}
                      + m_repeatOption + options);
    }

    int eval(const QStringList &options = {}, const QString &skill = "s")
    {
        start(options, skill);
        return m_run->exitCode();
    }

    /// "passed failed errors" of each arm, and the verdict.
    QString totals()
    {
        QStringList parts;
        for (const char *arm : {"candidate", "baseline"}) {
            const QJsonValue tally = m_run->json()[arm];
            parts.append(tally.isNull() ? "-"
                                        : u"%1 %2 %3"_s.arg(tally["passed"].toInt())
                                              .arg(tally["failed"].toInt())
                                              .arg(tally["errors"].toInt()));
        }
        return parts.join(" | ") + " | " + m_run->json()["verdict"].toString("-");
    }

private slots:
    void init()
    {
        m_repeatOption = {"--repeat", "1"};
        m_scratch.emplace();
        m_server.emplace();
        m_server->onPost = answerOrJudge;
        m_scratch->writeSkill("s", "good");
        writeCases(casesJson(6, containsGood));
    }

    void theSignFollowsTheRolesAndNotTheNames()
    {
        QCOMPARE(eval({"--repeat", "2"}), 0);
        QCOMPARE(totals(), "12 0 0 | 0 12 0 | better");
        QCOMPARE(m_run->json()["delta"]["mean"], 1);
        VERIFY_CONTAINS(m_run->err(), "Requests to send: 24");
        QCOMPARE(m_server->postCount(), 24);

        m_scratch->writeSkill("s", "bad");
        for (const char *other : {"a", "z"}) {
            m_scratch->writeSkill(other, "good");
            QCOMPARE(eval({"--against", other}), 1);
            QCOMPARE(totals(), "0 6 0 | 6 0 0 | worse");
            QCOMPARE(m_run->json()["worse_cases"].toArray().size(), 6);
        }
    }

    void repeatsAreNoEvidenceAndOneArmIsNoImprovement()
    {
        writeCases(casesJson(5, containsGood));
        QCOMPARE(eval({"--repeat", "5"}), 0);
        QCOMPARE(totals(), "25 0 0 | 0 25 0 | unclear");
        QCOMPARE(eval({"--no-baseline", "--min-pass", "1"}), 0);
        QCOMPARE(totals(), "5 0 0 | - | -");
        QVERIFY(m_run->json()["delta"].isNull());
        m_scratch->writeSkill("s", "bad");
        QCOMPARE(eval({"--no-baseline"}), 0);
        QCOMPARE(eval({"--no-baseline", "--min-pass", "0.1"}), 1);
    }

    void aFailedRequestIsNeitherPassNorFailAndIsTriedAgainOnResume()
    {
        m_server->onPost = [](const Exchange &e) {
            e.systemPrompt().isEmpty() ? e.respond(400, R"({"error":"No credit"})")
                                       : answerOrJudge(e);
        };
        QCOMPARE(eval(), 1);
        QCOMPARE(totals(), "6 0 0 | 0 0 6 | unclear");
        VERIFY_CONTAINS(m_run->json()["answer_errors"][0]["message"].toString(), "No credit");
        m_server->onPost = answerOrJudge;
        QCOMPARE(eval({"--resume"}), 0);
        QCOMPARE(totals(), "6 0 0 | 0 6 0 | better");
        QCOMPARE(m_server->postCount(), 18);
    }

    void eachCheckPassesAndFails_data()
    {
        QTest::addColumn<QByteArray>("type");
        QTest::addColumn<QByteArray>("holds");
        QTest::addColumn<QByteArray>("breaks");
        const auto row = [](const QByteArray &type, const QByteArray &holds,
                            const QByteArray &breaks) {
            QTest::newRow(type.constData()) << type << holds << breaks;
        };
        row("contains", "'好'", "'N'");
        row("not-contains", "'N'", "'好'");
        row("equals", "'[1, \\'好n\\']'", "'[1'");
        row("regex", "'^\\\\[\\\\d'", "'^1'");
        row("json-schema", "{'type': 'array'}", "{'type': 'object'}");
        row("max-tokens", "3", "2");
        row("skill-used", "'s'", "'t'");
    }

    void eachCheckPassesAndFails()
    {
        QFETCH(QByteArray, type);
        QFETCH(QByteArray, holds);
        QFETCH(QByteArray, breaks);
        m_server->answerWith(" [1, \"好n\"]\n");
        const auto check = [&](const QByteArray &value) {
            return "{'type': '" + type + "', 'value': " + value + '}';
        };
        writeCases("[{'prompt': 'a', 'checks': [" + check(holds) + "]}, {'prompt': 'b', 'checks': ["
                   + check(holds) + ',' + check(breaks) + "]}]");
        QCOMPARE(eval({"--no-baseline"}), 0);
        QCOMPARE(totals(), "1 1 0 | - | -");
    }

    void whatCannotBeCheckedIsNoPass()
    {
        m_server->onPost = responding(
            200, R"({"choices":[{"message":{"content":"good"},"finish_reason":"stop"}]})");
        writeCases("[{'prompt': 'Nothing'}, {'prompt': 'No usage', 'checks': [{'type': "
                   "'max-tokens', 'value': 99}]}]");
        QCOMPARE(eval({"--no-baseline"}), 1);
        QCOMPARE(totals(), "0 0 2 | - | -");
        QCOMPARE(m_server->postCount(), 1);

        m_server->onPost = responding(
            200, R"({"choices":[{"message":{"content":"good"},"finish_reason":"length"}]})");
        writeCases(casesJson(1, containsGood));
        eval({"--no-baseline"});
        QCOMPARE(totals(), "0 1 0 | - | -");
    }

    void theOutputSchemaIsACheckInBothArms()
    {
        m_scratch->writeSkill("s", "[1]", ownFields("output: {type: array}"));
        writeCases("[{'prompt': 'a'}]");
        QCOMPARE(eval(), 0);
        QCOMPARE(totals(), "1 0 0 | 0 1 0 | unclear");
    }

    void theJudgeGivesEvidenceAndNeverLearnsTheArm()
    {
        m_scratch->writeSkill("s", "SECRET\n\ngood");
        writeCases(
            casesJson(1, "'expected_output': 'Fine', 'assertions': ['Is kind', 'Is short']"));
        QCOMPARE(eval({"--judge", "large", "--benchmark", m_scratch->path("b.json")}), 0);
        QCOMPARE(totals(), "1 0 0 | 0 1 0 | unclear");
        QCOMPARE(m_run->json()["judge"]["is_model_under_test"], false);
        QByteArrayList judged;
        for (const Exchange &request : m_server->posts) {
            if (request.json()["model"] == "large")
                judged.append(QByteArray(request.body).replace("good", "bare"));
        }
        QCOMPARE(judged.size(), 2);
        QCOMPARE(judged[0], judged[1]);

        const QJsonDocument benchmark = QJsonDocument::fromJson(m_scratch->read("b.json"));
        QCOMPARE(
            benchmark["runs"][0]["expectations"][1].toObject(),
            QJsonObject({{"text", "Is short"}, {"passed", true}, {"evidence", "It says good"}}));
        QCOMPARE(benchmark["runs"][1]["configuration"], "without_skill");
        QCOMPARE(benchmark["run_summary"]["with_skill"]["tokens"]["mean"], 15);
        QCOMPARE(benchmark["run_summary"]["delta"]["pass_rate"], "+1.00");
    }

    void anUnreadableJudgementIsAnErrorAndOnlyItIsRepeated()
    {
        writeCases(casesJson(1, "'expectations': ['A', 'B']"));
        const QString grade = "{'expectation': 1, 'evidence': 'e', 'passed': true}";
        for (QString reply :
             QStringList{"Both pass.", '[' + grade + ']', '[' + grade + ',' + grade + ']',
                         '[' + grade + ", {'passed': true}]",
                         '[' + grade + ", {'evidence': 'e', 'passed': 'no'}]"}) {
            m_server->onPost = [&](const Exchange &e) {
                materialOf(e).isNull() ? answerOrJudge(e) : e.answer(reply.replace(u'\'', u'"'));
            };
            QCOMPARE(eval({"--no-baseline", "--resume"}), 1);
            QCOMPARE(totals(), "0 0 1 | - | -");
        }
        m_server->onPost = answerOrJudge;
        QCOMPARE(eval({"--no-baseline", "--resume"}), 0);
        QCOMPARE(m_server->postCount(), 1 + 6);
    }

    void thePairwiseJudgeSeesBothOrders()
    {
        QCOMPARE(eval({"--pairwise"}), 0);
        QCOMPARE(m_run->json()["pairwise"]["candidate"], 6);
        VERIFY_CONTAINS(m_run->err(), "Requests to send: 24");

        // This judge takes whichever comes first, unless the other is good.
        m_scratch->writeSkill("s", "bad");
        eval({"--pairwise"});
        QCOMPARE(m_run->json()["pairwise"]["neither"], 6);
    }

    void aKilledRunResumesWithoutRepeatingFinishedWork()
    {
        m_server->onPost = [this](const Exchange &e) {
            m_server->postCount() <= 5 ? answerOrJudge(e) : e.beginStream();
        };
        start({"--jobs", "2"});
        QTRY_COMPARE(m_server->postCount(), 7);
        m_run->process.kill();
        m_run->exitCode();

        m_server->onPost = answerOrJudge;
        QCOMPARE(eval({"--resume"}), 0);
        QCOMPARE(m_server->postCount(), 7 + 7);
        QCOMPARE(totals(), "6 0 0 | 0 6 0 | better");
        QCOMPARE(eval({"--resume"}), 0);
        QCOMPARE(m_server->postCount(), 14);
        QCOMPARE(totals(), "6 0 0 | 0 6 0 | better");
    }

    void anEditedSkillFileOrCaseReusesNoAnswer()
    {
        eval();
        const auto resumedRequests = [this] {
            const int before = m_server->postCount();
            eval({"--resume"});
            return m_server->postCount() - before;
        };
        writeCases(casesJson(4, containsGood).replace("Case 2", "Edited"));
        QCOMPARE(resumedRequests(), 2);
        QCOMPARE(totals(), "4 0 0 | 0 4 0 | unclear");
        m_scratch->write("home/skills/s/references/a.md", "New");
        QCOMPARE(resumedRequests(), 8);
        m_scratch->writeSkill("s", "bad");
        QCOMPARE(resumedRequests(), 8);
        QCOMPARE(totals(), "0 4 0 | 0 4 0 | unclear");
    }

    void anEditDuringARunDoesNotJoinIt()
    {
        m_server->onPost = [this](const Exchange &e) {
            m_scratch->writeSkill("s", "bad");
            answerOrJudge(e);
        };
        eval({"--jobs", "1"});
        QCOMPARE(totals(), "6 0 0 | 0 6 0 | better");
    }

    void aCaseBringsValuesAndFilesAndWithholdsItsExample()
    {
        m_scratch->writeSkill("s", "Be {tone}",
                              ownFields("parameters: {tone: {required: true}}, examples: [{input: "
                                        "One, output: ANSWER}, {input: Two, output: OTHER}]"));
        m_scratch->write("home/skills/s/evals/files/a.csv", "数据");
        writeCases("[{'prompt': 'One', 'parameters': {'tone': 'dry'}, 'files': "
                   "['evals\\\\files\\\\a.csv'], "
                   + containsGood + "}]");
        eval({"--no-baseline"});
        const QByteArray body = m_server->posts.at(0).body;
        QVERIFY(body.contains("Be dry") && body.contains("数据") && body.contains("OTHER")
                && !body.contains("ANSWER"));
    }

    void aBadCaseIsNamedWithItsLineAndTheOthersRun()
    {
        m_scratch->writeSkill("s", "{n}", "parameters: {n: {type: integer, default: 1}}");
        for (const char *name : {"outside.txt", "home/skills/s/.env", "home/skills/s/.git/config",
                                 "home/skills/s/config.json", "home/skills/s/secrets/a.txt"})
            m_scratch->write(name, "hunter2-Zq");
        for (const char *members :
             {"'parameters': {'m': 1}", "'parameters': {'n': 'x'}", "'files': ['absent.txt']",
              "'files': ['../../../outside.txt']", "'files': ['.env']", "'files': ['.git/config']",
              "'files': ['config.json']", "'files': ['secrets/a.txt']",
              "'files': ['evals/evals.json']", "'files': ['evals']",
              "'files': ['evals/files/../..']", "'checks': ['x']", "'setup': 5",
              "'mocks': {'commands': [{'name': '../x'}]}",
              "'files': [{'path': '../x', 'content': 'y'}]", "'follow_ups': [{}]"}) {
            writeCases("[{'prompt': 'a', " + containsGood + "},\n{'prompt': 'b', " + members
                       + "}]");
            QCOMPARE(eval({"--dry-run"}), 1);
            VERIFY_CONTAINS(m_run->json()["case_errors"][0].toString(), "evals.json:2: ");
            QCOMPARE(eval(), 1);
            QCOMPARE(totals(), "0 1 1 | 0 1 1 | unclear");
            VERIFY_CONTAINS(m_run->json()["answer_errors"][0]["message"].toString(),
                            "evals.json:2: ");
        }
        for (const Exchange &request : m_server->posts)
            QVERIFY(!request.body.contains("hunter2"));
    }

    void aWrongCallIsRefusedBeforeAnythingIsSent()
    {
        for (const char *members :
             {"oops", "'setup': 'true'", "'checks': [{'type': 'file-exists', 'value': 'a'}]"}) {
            writeCases("[{'prompt': 'a', " + containsGood + "},\n{'prompt': 'b', " + members
                       + "}]");
            QCOMPARE(eval(), 2);
            VERIFY_CONTAINS(m_run->json()["error"].toString(), "evals.json:2: ");
        }
        VERIFY_CONTAINS(m_run->json()["error"].toString(), "--work");
        writeCases(casesJson(1, containsGood));
        for (const char *call :
             {"--repeat 0", "--jobs 999", "--min-pass 80", "--no-baseline --pairwise", "--all",
              "--changed HEAD", "--total-cost x", "--against git:HEAD"})
            QCOMPARE(eval(QString(call).split(u' ')), 2);
        QCOMPARE(eval({"--junit", m_scratch->path("absent/x.xml")}), 2);
        QCOMPARE(eval({"--dry-run"}), 0);
        QCOMPARE(m_run->json()["requests"], 2);
        QCOMPARE(m_server->postCount(), 0);
    }

    void inReportsAModelsTextStaysText()
    {
        const QString answer = "=HYPERLINK(\"x\")<script>]]>&\x1b好";
        m_server->answerWith(answer);
        writeCases("[{'name': '@<b>', 'prompt': '+1', " + containsGood + "}]");
        eval({"--junit", m_scratch->path("r.xml"), "--html", m_scratch->path("r.html"), "--csv",
              m_scratch->path("r.csv")});

        const QByteArray csv = m_scratch->read("r.csv");
        QVERIFY(csv.startsWith("\xEF\xBB\xBF"));
        VERIFY_CONTAINS(csv, ",\"'@<b>\",");
        VERIFY_CONTAINS(csv, "\"'+1\",\"'=HYPERLINK(\"\"x\"\")");
        const QByteArray html = m_scratch->read("r.html");
        QVERIFY(html.contains("&lt;script&gt;") && !html.contains("<script")
                && !html.contains("@<b>"));

        QXmlStreamReader xml(m_scratch->read("r.xml"));
        QStringList seen;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement)
                seen.append(xml.name() == u"system-out"
                                ? xml.readElementText()
                                : xml.name().toString()
                                      + xml.attributes().value("failures").toString());
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(seen.mid(0, 5), QStringList({"testsuites1", "testsuite1", "testcase", "failure",
                                              QString(answer).replace(u'\x1b', u'\uFFFD')}));
    }

    void everyPublicCaseFileRunsAsItIs()
    {
        const QDir samples(qEnvironmentVariable("SKILLWRIGHT_SAMPLES", SOURCE_DIR "/../shared/data")
                           + "/public-evals");
        if (!samples.exists())
            QSKIP("There are no samples");
        for (const QFileInfo &skill : samples.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            QVERIFY2(eval({}, skill.absoluteFilePath()) == 0, qPrintable(m_run->err()));
            QVERIFY(m_run->json()["baseline"]["failed"].toInt() >= 2);
        }
    }

    void everyBundledSkillsCasesAreValid()
    {
        for (const QString &skill :
             QDir(SOURCE_DIR "/skills").entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (QFile::exists(SOURCE_DIR "/skills/" + skill + "/evals/evals.json"))
                QVERIFY2(eval({"--work"}, skill) == 0, qPrintable(skill + m_run->err()));
        }
    }

    void merelyHavingTheSkillIsNoImprovement()
    {
        m_server->answerWith("good");
        writeCases(casesJson(6, "'checks': [{'type': 'skill-used', 'value': 's'}, {'type': "
                                "'contains', 'value': 'good'}]"));
        QCOMPARE(eval(), 0);
        QCOMPARE(totals(), "6 0 0 | 6 0 0 | unclear");
        QCOMPARE(m_run->json()["delta"]["mean"], 0);
    }

    void aSlashDoesNotBringTheSkillIntoTheBaseline()
    {
        writeCases(casesJson(6, containsGood).replace("Case", "/s Case"));
        eval();
        QCOMPARE(totals(), "6 0 0 | 0 6 0 | better");
    }

    void eachVersionIsHeldToItsOwnSchema()
    {
        m_scratch->writeSkill("s", "[1]", ownFields("output: {type: array}"));
        m_scratch->writeSkill("old", "{}", ownFields("output: {type: object}"));
        writeCases("[{'prompt': 'a'}]");
        eval({"--against", "old"});
        QCOMPARE(totals(), "1 0 0 | 1 0 0 | unclear");
    }

    void resumingKeepsTheRepeatsAndThePairwiseJudgesErrors()
    {
        m_server->onPost = [](const Exchange &e) {
            materialOf(e).isNull() ? answerOrJudge(e) : e.answer("Both");
        };
        eval({"--repeat", "2", "--pairwise"});
        QCOMPARE(eval({"--resume", "--junit", m_scratch->path("r.xml")}), 1);
        QCOMPARE(totals(), "12 0 0 | 0 12 0 | better");
        QCOMPARE(m_run->json()["answer_errors"][0]["arm"], "pairwise");
        VERIFY_CONTAINS(m_scratch->read("r.xml"), "tests=\"24\" failures=\"0\" errors=\"12\"");
    }

    void aFileThatChangesUnderTheModelStopsTheRun()
    {
        m_scratch->write("home/skills/s/references/a.md", "Old");
        m_server->play({[this](const Exchange &e) {
                            m_scratch->write("home/skills/s/references/a.md", "New");
                            e.callTool("read_skill_file",
                                       R"({"skill":"s","path":"references/a.md"})");
                        },
                        answerOrJudge});
        QCOMPARE(eval({"--jobs", "1"}), 1);
        VERIFY_CONTAINS(m_run->err(), "changed during the run");
        QCOMPARE(totals(), "0 0 0 | 0 0 0 | unclear");
    }
};

SW_SUITE(EvalTest)
#include "eval_test.moc"
