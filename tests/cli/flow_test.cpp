#include "tests/support/clirun.h"
#include "tests/support/scriptrig.h"

using namespace sw;
using namespace sw::test;

class FlowTest final : public QObject
{
    Q_OBJECT

    std::optional<Scratch> scratch;
    std::optional<ScriptedServer> server;
    std::optional<CliRun> cli;

    int run(const QStringList &words)
    {
        cli.emplace(words
                    + QStringList{"--json", "--base-url", server->baseUrl(), "--model", "small"});
        return cli->exitCode();
    }

    QString writeFlow(const QByteArray &steps) const
    {
        return scratch->write("f.yaml", "skillwright_flow: 1\nsteps:\n" + steps);
    }

private slots:
    void init()
    {
        scratch.emplace();
        server.emplace();
    }

    void aLogBecomesATicket()
    {
        const QString ticket =
            R"({"title": "T", "priority": "high", "description": "D", "evidence": []})";
        server->answerWith(ticket);
        QCOMPARE(run({"flow", "log-to-ticket", "ERROR disk 1 full\nERROR disk 2 full"}), 0);
        QCOMPARE(cli->json()["text"], ticket);
        VERIFY_CONTAINS(server->posts[0].systemPrompt(), "The worst level in the log is error.");
        VERIFY_CONTAINS(server->posts[0].dialogue().last(), "\"count\": 2");

        QCOMPARE(run({"flow", "log-to-ticket", "No log here"}), 1);
        QCOMPARE(cli->json()["steps"][1]["state"], "skipped");
        VERIFY_CONTAINS(cli->json()["error"].toString(), "log lines with a level");
        QCOMPARE(server->postCount(), 1);
    }

    void feedbackIsMergedAndSqlIsReviewed()
    {
        server->answerWith(R"({"verdict": "accept", "feedback": ""})");
        QCOMPARE(run({"flow", "feedback-report", "太慢了"}), 0);
        QCOMPARE(server->posts[3].dialogue().last().count("accept"), 3);
        QCOMPARE(run({"flow", "reviewed-sql", "Who?", "--set", "sql-writer.dialect=SQLite"}), 0);
        VERIFY_CONTAINS(server->posts[4].systemPrompt(), "Write one SQLite query");
        QCOMPARE(server->postCount(), 6);
    }

    void everyProblemIsToldBeforeAnythingIsSent()
    {
        QCOMPARE(run({"flow",
                      writeFlow("  a: {skill: summary}\n  b: {skill: gone}\n  c: {input: '{c}'}"),
                      "Hi"}),
                 2);
        VERIFY_CONTAINS(cli->err(), "f.yaml:4: Step “b”");
        VERIFY_CONTAINS(cli->err(), "f.yaml:5: Step “c”: These steps wait");
        QCOMPARE(
            run({"flow", writeFlow("  a: {skill: summary}\n  b: {provider: Elsewhere}"), "Hi"}), 2);
        VERIFY_CONTAINS(cli->json()["error"].toString(), "no provider “Elsewhere”");
        QCOMPARE(server->postCount(), 0);
    }

    void aFlowOfScriptsNeedsNoModel()
    {
        writeScript(*scratch, "a.sh", "tr a-z A-Z");
        cli.emplace(QStringList{"flow", writeFlow("  a: {skill: tool, script: a.sh}"), "-"},
                    "quiet");
        QCOMPARE(cli->exitCode(), 0);
        QCOMPARE(cli->out(), "QUIET\n");
    }

    void aFlowIsAVariantAndACandidate()
    {
        scratch->writeSkill("s", "Say {word}.", "parameters: {word: {default: hi}}");
        scratch->write("home/skills/s/evals/evals.json", R"([
            {"prompt": "one", "parameters": {"word": "{this}"}, "checks": [{"type": "equals", "value": "one!!"}]},
            {"prompt": "lacking", "checks": [{"type": "not-contains", "value": "?"}]}])");
        server->onPost = [](const Exchange &request) {
            const QString message = request.dialogue().last().mid(6);
            request.answer(message == "lacking" ? R"({"status": "insufficient"})" : message + u'!');
        };
        const QString flow = writeFlow("  a: {skill: s}\n  b: {skill: s, input: '{a}'}");
        QCOMPARE(run({"compare", "--variant", "s", "--variant", flow, "x"}), 0);
        QCOMPARE(cli->json()["variants"][1]["text"], "x!!");

        QCOMPARE(run({"eval", "s", "--flow", flow, "--against", "s", "--dry-run"}), 0);
        QCOMPARE(cli->json()["requests"], 24);
        server->posts.clear();
        QCOMPARE(run({"eval", "s", "--flow", flow, "--no-baseline", "--jobs", "1"}), 0);
        VERIFY_CONTAINS(server->posts[0].systemPrompt(), "Say {this}.");
        // A flow that gives up has failed the case, though no check objects to its silence.
        QCOMPARE(cli->json()["candidate"]["passed"], 1);
        QCOMPARE(cli->json()["candidate"]["failed"], 1);
    }

    void numbersAndNullsKeepTheirText()
    {
        scratch->writeSkill("n", "Unused");
        scratch->write("home/skills/n/scripts/a.sh",
                       "echo '{\"id\": 62220212345678901234, \"v\": [1.10, null]}'");
        scratch->write("home/skills/n/scripts/b.sh", "echo \"$*\"");
        const QString flow = writeFlow(
            "  a: {skill: n, script: scripts/a.sh}\n"
            "  b: {skill: n, script: scripts/b.sh, arguments: ['{a.id}', '{a.v}', null, 2.50]}\n");
        QCOMPARE(run({"flow", flow, "Go"}), 0);
        QCOMPARE(cli->json()["text"], "62220212345678901234 1.10, null null 2.50");
    }
};

SW_SUITE(FlowTest)
#include "flow_test.moc"
