#include "core/tools/skilltext.h"
#include "tests/support/check.h"
#include "tests/support/clirun.h"
#include "tests/support/scriptedjudge.h"
#include "tests/support/scriptedrouting.h"
#include "tests/support/suite.h"
#include "tests/support/variable.h"

using namespace sw;
using namespace sw::test;

/// `route`, `triggers` and `eval --choice`.
class RouteTest final : public QObject
{
    Q_OBJECT

    std::optional<Scratch> scratch;
    std::optional<ScriptedServer> server;

    QStringList inLibrary(const QStringList &arguments) const
    {
        return arguments + QStringList{"--library", scratch->home().skillsFolder()};
    }

    QStringList withModel(const QStringList &arguments) const
    {
        return inLibrary(arguments)
               + QStringList{"--base-url", server->baseUrl(), "--model", "small"};
    }

private slots:
    void init()
    {
        scratch.emplace();
        server.emplace();
        server->onPost = chooseByFirstWord;
        writeDescribed(*scratch, "garage", "Repairs an automobile.");
        writeDescribed(*scratch, "poet", "Writes poems, 诗歌.",
                       "parameters: {form: {required: true}}", "good");
    }

    void routePrintsALineForEachQuery()
    {
        writeDescribed(*scratch, "hidden", "Writes poems.", "disable-model-invocation: true");
        const QString file =
            scratch->write("q.jsonl", "\xEF\xBB\xBF{\"query\":\"诗歌\"}\r\n\r\n{\"query\":\"\"}"
                                      "\r\n{\"query\":\"repair poems\"}");
        CliRun route(inLibrary({"route", "--json", "--top", "1", "--queries", file}));
        QCOMPARE(route.exitCode(), 0);
        QCOMPARE(route.out().section(u'\n', 0, 1),
                 "{\"query\":\"诗歌\",\"skills\":[\"poet\"]}\n{\"query\":\"\",\"skills\":[]}");
        QCOMPARE(route.out().count(u'\n'), 3);

        CliRun explained(inLibrary({"route", "--explain", "poems"}));
        QCOMPARE(explained.exitCode(), 0);
        VERIFY_CONTAINS(explained.out(),
                        QRegularExpression(R"(^poet\t[\d.]+\tpoems [\d.]+ \(description\)\n$)"));

        CliRun bad(inLibrary(
            {"route", "--queries", scratch->write("q.jsonl", "{\"query\":\"a\"}\nplain")}));
        QCOMPARE(bad.exitCode(), 2);
        VERIFY_CONTAINS(bad.err(), "q.jsonl:2:");
        QCOMPARE(bad.out(), "");
    }

    void anEmptyRankingSaysWhetherExamplesWereLeftOut()
    {
        CliRun besideExamples({"route", "refactoring"});
        QCOMPARE(besideExamples.exitCode(), 0);
        QCOMPARE(besideExamples.out(), "");
        VERIFY_CONTAINS(besideExamples.err(), "The examples are left out");

        CliRun alone(inLibrary({"route", "refactoring"}));
        QCOMPARE(alone.exitCode(), 0);
        VERIFY_CONTAINS(alone.err(), "No skill has any of these words.");
    }

    void theEmbeddingServerGetsOnlyItsOwnKey()
    {
        server->onPost = embedding();
        const Variable key("SKILLWRIGHT_API_KEY", "for-the-chat");
        CliRun route(
            inLibrary({"route", "--embed-url", server->baseUrl(), "--embed-model", "e", "My car"}));
        QCOMPARE(route.exitCode(), 0);
        QCOMPARE(route.out(), "garage\n");
        QCOMPARE(server->posts.front().path, "/v1/embeddings");
        QVERIFY(!server->posts.front().headers.contains("authorization"));
    }

    void triggersCountsMissesFalseTriggersAndErrorsApart()
    {
        writeTriggers(
            *scratch, "poet",
            {"poems now", "automobile rhyme", "broken", "!writes code", "!hello", "!broken too"});
        server->onPost = [](const Exchange &e) {
            e.body.contains("broken") ? e.respond(400, "{}") : chooseByFirstWord(e);
        };
        CliRun run(withModel({"triggers", "poet", "--json", "--repeat", "2"}));
        QCOMPARE(run.exitCode(), 1);
        const QJsonValue json = run.json();
        QCOMPARE(compactJson(QJsonArray{json["accuracy"], json["right"], json["misses"],
                                        json["false_triggers"], json["errors"]}),
                 "[0.5,4,2,2,4]");
        QCOMPARE(json["cases"][1]["trials"][0]["chosen"][0], "garage");
        QCOMPARE(server->postCount(), 12); // A choice ends the run, also one without its values.
    }

    void aCaseDoesNotPutItsOwnSkillOnTheShortlist()
    {
        for (int i = 0; i < 20; ++i)
            writeDescribed(*scratch, u"filler%1"_s.arg(i), "Sorts mail.");
        writeTriggers(*scratch, "poet", {"limerick", "poems"});
        CliRun run(withModel({"triggers", "poet", "--min-accuracy", "0.6"}));
        QCOMPARE(run.exitCode(), 1);
        QCOMPARE(
            run.out(),
            "50% right · 3 misses\nlimerick\n    Miss: not on the shortlist. Taken by: no skill\n");
    }

    void aLongAnswerIsNoChoiceAndACutOneIsAnError()
    {
        writeTriggers(*scratch, "poet", {"!long", "!cut"});
        server->onPost = [](const Exchange &e) {
            e.beginStream();
            const bool isLong = e.dialogue().last().endsWith("long");
            e.sendText(QString(isLong ? 2000 : 20, u'x'));
            if (!isLong)
                e.endStream("length");
        };
        CliRun run(withModel({"triggers", "poet", "--repeat", "1"}));
        QCOMPARE(run.exitCode(), 1);
        VERIFY_CONTAINS(run.out(), "100% right · 0 misses · 0 false triggers · 1 error");
    }

    void otherToolsFilesAreReadAndAreNeverShownToAModel_data()
    {
        QTest::addColumn<QString>("file");
        for (const char *file : {"evals/eval_set.json", "evals/eval_queries.json", "eval_set.json"})
            QTest::newRow(file) << file;
    }

    void otherToolsFilesAreReadAndAreNeverShownToAModel()
    {
        QFETCH(QString, file);
        scratch->write("home/skills/garage/" + file,
                       R"([{"query": "Repair it", "should_trigger": "true"}])");
        CliRun run(inLibrary({"triggers", "garage", "--no-model", "--min-accuracy", "1"}));
        QCOMPARE(run.exitCode(), 0);
        CliRun chat(withModel({"chat", "--skill", "garage", "Hi"}));
        QCOMPARE(chat.exitCode(), 0);
        QVERIFY(!server->posts.front().body.contains("eval_"));
    }

    void whatCannotBeRunIsRefusedWithItsCause()
    {
        const auto refusal = [this](const QString &name) {
            CliRun run(withModel({"triggers", name}));
            return run.exitCode() == 2 ? run.err() : QString();
        };
        VERIFY_CONTAINS(refusal("poet"), "has no trigger cases");
        scratch->write("home/skills/poet/evals/triggers.json", "[\n{\"query\": \"a\"}]");
        VERIFY_CONTAINS(refusal("poet"), "triggers.json:2: A trigger case needs “should_trigger”");
        writeDescribed(*scratch, "hidden", "Hides.", "disable-model-invocation: true");
        VERIFY_CONTAINS(refusal("hidden"), "disable-model-invocation");
        QCOMPARE(server->postCount(), 0);
    }

    void aFailedAnswerNamesItsLayer()
    {
        writeDescribed(*scratch, "json", "Gives data.", ownFields("output: {type: object}"));
        scratch->write(
            "home/skills/json/evals/evals.json",
            QByteArray("[{'prompt': 'hello', 'check': {'type': 'contains', 'value': '{'}},"
                       "{'prompt': 'data as prose'}, {'prompt': 'data', 'checks': [{'type': "
                       "'contains', 'value': 'x'}]}]")
                .replace('\'', '"'));
        server->onPost = [](const Exchange &e) {
            e.tools().contains(activateSkillTool)
                ? chooseByFirstWord(e)
                : e.answer(e.body.contains("prose") ? "Prose" : "{}");
        };
        CliRun run(withModel({"eval", "json", "--no-baseline", "--choice"}));
        QCOMPARE(run.exitCode(), 0);
        VERIFY_CONTAINS(run.err(), "Requests to send: 6");
        VERIFY_CONTAINS(run.out(), "failed: hello, in the choice of skill: ");
        VERIFY_CONTAINS(run.out(), "failed: data as prose, in the output's format: ");
        VERIFY_CONTAINS(run.out(), "failed: data, in the content: ");
    }

    void theBundledSkillsHaveTriggerCasesThatRun()
    {
        const QString bundled = SOURCE_DIR "/skills";
        for (const QString &name : QDir(bundled).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (name == "skill-assistant") // No model may load it.
                continue;
            CliRun run({"triggers", name, "--no-model", "--json", "--library", bundled});
            QCOMPARE(run.exitCode(), 0);
            QCOMPARE(run.json()["cases"].toArray().size(), 10);
        }
    }

    void aCaseDoesNotLeakThroughTheModelsSearch()
    {
        for (int i = 0; i < 20; ++i)
            writeDescribed(*scratch, u"filler%1"_s.arg(i), "Sorts mail.");
        writeTriggers(*scratch, "poet", {"Feed my zebra tonight"});
        server->play({calling(searchSkillsTool, R"({"query":"zebra"})"), answering("Fine")});
        CliRun run(withModel({"triggers", "poet", "--repeat", "1"}));
        QCOMPARE(run.exitCode(), 0);
        VERIFY_CONTAINS(server->posts.back().dialogue().last(), "No skill has these words");
    }

    void aChoiceInWordsThatIsCutOffIsAnError()
    {
        writeTriggers(*scratch, "poet", {"!Hello"});
        server->onPost = [](const Exchange &e) {
            e.beginStream();
            e.sendText("Let me think about which");
            e.endStream("length");
        };
        CliRun run(withModel({"triggers", "poet", "--repeat", "1", "--no-tools"}));
        QCOMPARE(run.exitCode(), 1);
        QCOMPARE(run.out().section(u'\n', 0, 0), "1 error");
    }
};

SW_SUITE(RouteTest)
#include "route_test.moc"
