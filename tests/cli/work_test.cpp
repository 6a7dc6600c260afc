#include "tests/support/check.h"
#include "tests/support/clirun.h"
#include "tests/support/scratch.h"
#include "tests/support/scriptedjudge.h"
#include "tests/support/workrig.h"

using namespace sw;
using namespace sw::test;

class WorkTest final : public QObject
{
    Q_OBJECT

    std::optional<Scratch> scratch;
    std::optional<ScriptedServer> server;

    QStringList call(const QStringList &arguments) const
    {
        return arguments
               + QStringList{"--json", "--base-url", server->baseUrl(), "--model", "small"};
    }

    /// Events with single quotes for double ones.
    static Script streaming(const QByteArrayList &events)
    {
        return [events](const Exchange &exchange) {
            exchange.beginStream();
            for (QByteArray event : events)
                exchange.sendEvent(event.replace('\'', '"'));
            exchange.socket->disconnectFromHost();
        };
    }

private slots:
    void init()
    {
        scratch.emplace();
        server.emplace();
        scratch->writeSkill("s", "Work.");
    }

    void cleanup()
    {
        server.reset();
        scratch.reset();
    }

    void everyProtocolWorks()
    {
        const QByteArray arguments = "'{\\'command\\':\\'expr 40 + 2 | tee n\\'}'";
        const QByteArray item =
            "{'type':'function_call','id':'i','call_id':'a','name':'Bash','arguments':" + arguments
            + '}';
        const QByteArray use = "{'type':'tool_use','id':'a','name':'Bash','input':{}}";
        const QMap<QString, QList<Script>> plays = {
            {"openai", {bash("expr 40 + 2 | tee n"), answering("Done")}},
            {"responses",
             {streaming({"{'type':'response.output_item.done','item':" + item + '}',
                         "{'type':'response.completed','response':{'output':[" + item + "]}}"}),
              streaming({"{'type':'response.output_text.delta','delta':'Done'}",
                         "{'type':'response.completed','response':{}}"})}},
            {"anthropic",
             {streaming({"{'type':'content_block_start','index':0,'content_block':" + use + '}',
                         "{'type':'content_block_delta','index':0,'delta':{'type':'input_json_"
                         "delta','partial_json':"
                             + arguments + "}}",
                         "{'type':'content_block_stop','index':0}",
                         "{'type':'message_delta','delta':{'stop_reason':'tool_use'}}",
                         "{'type':'message_stop'}"}),
              streaming({"{'type':'content_block_start','index':0,'content_block':{'type':'text','"
                         "text':''}}",
                         "{'type':'content_block_delta','index':0,'delta':{'type':'text_delta','"
                         "text':'Done'}}",
                         "{'type':'message_delta','delta':{'stop_reason':'end_turn'}}",
                         "{'type':'message_stop'}"})}}};
        for (const auto [protocol, scripts] : plays.asKeyValueRange()) {
            server->play(scripts);
            CliRun chat(call({"chat", "Go", "--work", "--protocol", protocol, "--save-files",
                              scratch->path(protocol)}));
            QVERIFY2(chat.exitCode() == 0, qPrintable(chat.err()));
            QCOMPARE(compactJson(chat.json()["changes"]),
                     "[{\"change\":\"added\",\"path\":\"n\"}]");
            QVERIFY(server->posts.back().body.contains("\"42\""));
            QCOMPARE(scratch->read(protocol + "/n"), "42\n");
        }
    }

    void moreFilesThanARunKeepsAreAllSaved()
    {
        server->onPost = inEachThread({bash("for i in $(seq 150); do echo $i >$i; done")});
        QCOMPARE(
            CliRun(call({"chat", "Go", "--work", "--save-files", scratch->path("out")})).exitCode(),
            0);
        QCOMPARE(QDir(scratch->path("out")).entryList(QDir::Files).size(), 150);
    }

    void aProjectChangesOnlyOnRequest()
    {
        scratch->write("project/a", "before");
        server->onPost = inEachThread({bash("printf after | tee a .envrc")});
        const QStringList chat = call({"chat", "Go", "--project", scratch->path("project")});
        CliRun first(chat);
        QCOMPARE(first.exitCode(), 0);
        QCOMPARE(scratch->read("project/a"), "before");
        const QString id = QString::number(first.json()["id"].toInteger());
        QCOMPARE(CliRun({"apply", id, ".envrc"}).exitCode(), 0);
        QCOMPARE(scratch->read("project/a") + scratch->read("project/.envrc"), "beforeafter");
        QCOMPARE(CliRun({"apply", id, "--undo"}).exitCode(), 0);
        QCOMPARE(CliRun({"apply", id, "typo"}).exitCode(), 2);

        CliRun applying(chat + QStringList{"--apply"});
        QCOMPARE(applying.exitCode(), 1);
        VERIFY_CONTAINS(applying.err(), "Not applied: .envrc");
        QCOMPARE(scratch->read("project/a"), "after");
        QVERIFY(!scratch->has("project/.envrc"));
    }

    void aSetupFileCannotTurnItOn()
    {
        const QString file = scratch->write("setup.yaml", "skillwright_setup: 2\nwork: true\n");
        CliRun compare(call({"compare", "Go", "--variant", "none", "--variant", file}));
        QCOMPARE(compare.exitCode(), 2);
        VERIFY_CONTAINS(compare.err(), "--work");
        QCOMPARE(server->postCount(), 0);
    }

    void everyArmHasTheSameToolsInAFolderOfItsOwn()
    {
        scratch->write("home/skills/s/evals/files/in.bin", QByteArray("\0\xff", 2));
        scratch->write("home/skills/s/evals/evals.json",
                       casesJson(2, "'files': ['evals/files/in.bin'], 'checks': [{'type': "
                                    "'contains', 'value': 'Done'}]"));
        server->onPost = inEachThread({bash("ls; touch mine")});
        CliRun eval(call({"eval", "s", "--work", "--repeat", "1"}));
        QVERIFY2(eval.exitCode() == 0, qPrintable(eval.err()));
        QCOMPARE(server->postCount(), 8);
        for (const Exchange &request : server->posts) {
            QCOMPARE(request.json()["tools"], server->posts[0].json()["tools"]);
            if (request.dialogue().size() > 1)
                QCOMPARE(request.dialogue().last(), "tool: in.bin");
        }
    }

    void aFlowHandsFilesOn()
    {
        const QString flow = scratch->write(
            "f.yaml",
            "skillwright_flow: 1\nsteps:\n  one: {skill: s}\n  two: {skill: s, input: '${one}'}\n");
        server->play(
            {writing("a", "first"), answering("Made"), bash("cat a >b"), answering("Done")});
        CliRun run(call({"flow", flow, "Go", "--work", "--save-files", scratch->path("out")}));
        QVERIFY2(run.exitCode() == 0, qPrintable(run.err()));
        QCOMPARE(scratch->read("out/b"), "first");
    }

    void aStepHasItsOwnLimits()
    {
        const QString flow = scratch->write(
            "f.yaml", "skillwright_flow: 1\nsteps:\n  one: {skill: s, max_rounds: 2}\n");
        server->onPost = bash("true");
        CliRun run(call({"flow", flow, "Go", "--work"}));
        QCOMPARE(run.exitCode(), 1);
        VERIFY_CONTAINS(run.json()["error"].toString(), "2 rounds");
    }
};

SW_SUITE(WorkTest)
#include "work_test.moc"
