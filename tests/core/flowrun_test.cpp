#include "core/flow/flowbackend.h"
#include "core/run/runner.h"
#include "core/sandbox/circuitbreaker.h"
#include "core/services/services.h"
#include "tests/support/chatrig.h"
#include "tests/support/scriptrig.h"

using namespace sw;
using namespace sw::test;

class FlowRunTest final : public QObject
{
    Q_OBJECT

    std::optional<ChatRig> rig;

    static FlowFile fileWith(const QString &steps)
    {
        return FlowFile::parse("skillwright_flow: 1\nsteps:\n" + steps, "f").value();
    }

    RunRequest request(const QString &steps, const QString &message = "Hi")
    {
        const Arm arm{{.target = Target::flow("f")},
                      rig->provider,
                      {},
                      std::make_shared<FlowBackend>(fileWith(steps))};
        return {arm, {message}, rig->skills()};
    }

    std::unique_ptr<ActiveRun> start(const RunRequest &request)
    {
        return rig->services->runner().start(request).value();
    }

    /// As it was stored.
    Run finish(const std::unique_ptr<ActiveRun> &run)
    {
        if (!QTest::qWaitFor([&] { return run->isFinished(); }, 30'000))
            throw std::runtime_error("the flow did not end");
        return RunStore(*rig->observer).load(run->run().id).value();
    }

    Run run(const QString &steps, const QString &message = "Hi")
    {
        return finish(start(request(steps, message)));
    }

    static QString states(const Run &run)
    {
        QStringList texts;
        for (const StepRecord &step : run.steps())
            texts.append(stateText(step));
        return texts.join("; ");
    }

    /// Answers "<first word of the skill's text>(<message>)", or what `answers` has for that word.
    void answerBySkill(const QHash<QString, QString> &answers = {})
    {
        rig->server.onPost = [answers](const Exchange &request) {
            const QString word = request.systemPrompt().section("\n\n", 1, 1).section(u' ', 0, 0);
            if (answers.value(word) == "400")
                return request.respond(400, R"({"error":{"message":"No good"}})");
            request.answer(
                answers.value(word, word + u'(' + request.dialogue().last().mid(6) + u')'));
        };
    }

private slots:
    void init()
    {
        rig.emplace();
        for (const QString name : {"a", "b", "c"})
            rig->scratch.writeSkill(name, name.toUpper());
        answerBySkill();
    }

    void cleanup() { rig.reset(); }

    void aFieldFeedsAMessageAndAParameter()
    {
        rig->scratch.writeSkill("b", "B {n} {tags}",
                                "parameters: {n: {type: integer}, tags: {type: array}}");
        answerBySkill({{"A", "```json\n{\"n\": 3, \"list\": [{\"t\": \"/c {message}\"}], \"tags\": "
                             "[\"x\", \"y\"]}\n```"}});
        const Run done = run("  a: {skill: a}\n  b: {skill: b, input: '{a.list.0.t}', values: {n: "
                             "'{a.n}', tags: '{a.tags}'}}");
        QCOMPARE(rig->server.posts.back().systemPrompt(), "# Skill: b\n\nB 3 x, y");
        QCOMPARE(done.text(), "B(/c {message})");
        QCOMPARE(done.status, AnswerStatus::Complete);
        QCOMPARE(done.usage->inputTokens, 24);
        QCOMPARE(done.steps()[1].usage->outputTokens, 3);
    }

    void parallelStepsRunAtOnceAndMerge()
    {
        rig->server.onPost = [](const Exchange &) {};
        const auto active =
            start(request("  a: {skill: a}\n  b: {skill: b}\n  c: {skill: c, input: '{b}+{a}'}"));
        QTRY_COMPARE(rig->server.postCount(), 2);
        QCOMPARE(states(active->run()), "running; running; waiting");
        answerBySkill();
        rig->server.onPost(rig->server.posts[1]);
        rig->server.onPost(rig->server.posts[0]);
        QCOMPARE(finish(active).text(), "C(B(Hi)+A(Hi))");
    }

    void aReviewSendsBackUntilItAccepts()
    {
        rig->server.play({answering("v1"),
                          answering(R"({"verdict": "revise", "feedback": "Add WHERE"})"),
                          answering("v2"), answering("ACCEPT"), answering("end")});
        const Run done =
            run("  a: {skill: a}\n  c: {skill: c, input: '{a}'}\n  b: {skill: b, reviews: a}");
        QCOMPARE(states(done), "done, round 2; done; done, round 2");
        QCOMPARE(rig->server.posts[2].dialogue().first(2),
                 (QStringList{"user: Hi", "assistant: v1"}));
        VERIFY_CONTAINS(rig->server.posts[2].dialogue().last(), "Add WHERE");
        QCOMPARE(rig->server.posts[4].dialogue(), QStringList{"user: v2"});
        QCOMPARE(done.text(), "v2");
    }

    void aReviewIsBounded()
    {
        answerBySkill({{"B", "Revise: no"}});
        const Run done = run("  a: {skill: a}\n  b: {skill: b, reviews: a, rounds: 2}");
        QCOMPARE(rig->server.postCount(), 4);
        VERIFY_CONTAINS(done.error, "did not accept “a” by round 2");
        QVERIFY(done.text().isEmpty() && done.failedOnOutput);
    }

    void aBadStepStopsOnlyWhatNeedsIt_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("cause");
        QTest::newRow("failed") << "400" << "No good";
        QTest::newRow("invalid") << "[1]" << "does not fit the output schema";
        QTest::newRow("insufficient")
            << R"({"status": "insufficient", "missing": ["date"]})" << "lacks: date";
    }

    void aBadStepStopsOnlyWhatNeedsIt()
    {
        QFETCH(QString, answer);
        QFETCH(QString, cause);
        answerBySkill({{"A", answer}});
        const Run done = run("  a: {skill: a, output: {type: object}}\n  b: {skill: b}\n"
                             "  c: {skill: c, input: '{a}{b}'}\n  d: {skill: c, input: '{c}'}");
        QCOMPARE(states(done), "failed; done; skipped; skipped");
        QCOMPARE(done.steps()[1].output, "B(Hi)");
        QCOMPARE(done.status, AnswerStatus::Failed);
        VERIFY_CONTAINS(done.error, "The step “a” failed.");
        VERIFY_CONTAINS(done.error, cause);
        QCOMPARE(done.failedOnOutput, answer != "400");
    }

    void aScriptStepPassesOnItsOutputAndFiles()
    {
        writeScript(rig->scratch, "one.sh", "echo \"$# $1\"; cat >kept.txt");
        writeScript(rig->scratch, "two.sh", "cat - kept.txt");
        const Run done = run("  one: {skill: tool, script: one.sh, arguments: ['{message}']}\n"
                             "  two: {skill: tool, script: two.sh, input: '{one}|'}",
                             "a; b");
        QCOMPARE(done.text(), "1 a; b|a; b");
        QCOMPARE(done.files().value(0).name, "kept.txt");
    }

    void stepsShareNeitherAFileNorAKey()
    {
        writeScript(rig->scratch, "a.sh", "echo $1 >out; cat */out 2>/dev/null; echo $2");
        const QString key = "sk-ant-api03-" + QString("Zq7xK2mW9v").repeated(5);
        const Run done = run("  a: {skill: tool, script: a.sh, arguments: [A]}\n"
                             "  b: {skill: tool, script: a.sh, arguments: [B]}\n"
                             "  c: {skill: tool, script: a.sh, input: '{a}{b}', arguments: [C, "
                             + key + "]}");
        QVERIFY(done.text().startsWith("A\nB\n") && !done.text().contains(key));
        QCOMPARE(done.files().size(), 3);
    }

    void referencesCountWithinAList()
    {
        rig->scratch.writeSkill("b", "B {tags}", "parameters: {tags: {type: array}}");
        run("  b: {skill: b, values: {tags: ['{a}', x]}}\n  a: {skill: a}");
        VERIFY_CONTAINS(rig->server.posts.back().systemPrompt(), "B A(Hi), x");
    }

    void aRerunKeepsOnlyWhatIsUnchanged()
    {
        const QString steps =
            "  a: {skill: a}\n  b: {skill: b, input: '{a}'}\n  c: {skill: c, input: '{b}'}";
        const Run first = run(steps);
        const auto rerun = [&](const QString &message) {
            const auto backend = std::make_shared<FlowBackend>(fileWith(steps));
            backend->rerunFrom("b", first.steps());
            RunRequest again = request(steps, message);
            again.arm.backend = backend;
            return finish(start(again));
        };
        const Run second = rerun("Hi");
        QCOMPARE(states(second), "kept; done; done");
        QCOMPARE(second.usage->inputTokens, 24);
        QCOMPARE(rerun("Bye").text(), "C(B(A(Bye)))");
        rig->scratch.writeSkill("a", "X");
        QCOMPARE(rerun("Hi").text(), "C(B(X(Hi)))");
    }

    void runsAtOnceShareNothing()
    {
        writeScript(rig->scratch, "a.sh", "cat >>f; sleep 0.1; cat f");
        std::vector<std::unique_ptr<ActiveRun>> runs;
        for (int i = 0; i < 8; ++i)
            runs.push_back(
                start(request("  s: {skill: tool, script: a.sh}\n  a: {skill: a, input: '{s}'}",
                              QString::number(i))));
        for (int i = 0; i < 8; ++i)
            QCOMPARE(finish(runs[i]).text(), u"A(%1)"_s.arg(i));
    }

    void aStepTimesOutAndIsRetriedIfIdempotent()
    {
        rig->server.onPost = [](const Exchange &) {};
        VERIFY_CONTAINS(run("  a: {skill: a, timeout: 1}").error, "limit of 1 s");
        QCOMPARE(rig->server.postCount(), 1);
        rig->scratch.writeSkill("a", "A", ownFields("idempotent: true"));
        rig->server.play({[](const Exchange &) {}, answering("no JSON"), answering("{}")});
        const Run done = run("  a: {skill: a, timeout: 1, output: {type: object}}");
        QCOMPARE(done.text(), "{}");
        VERIFY_CONTAINS(done.steps()[0].notes.join(u' '), "Attempt 3 of 3");
    }

    void aFailingStepIsPausedExceptInATest()
    {
        answerBySkill({{"A", "400"}});
        for (int i = 0; i < CircuitBreaker::failuresUntilPause; ++i)
            run("  a: {skill: a}");
        VERIFY_CONTAINS(run("  a: {skill: a}").error, "“a” is paused");
        QCOMPARE(rig->server.postCount(), CircuitBreaker::failuresUntilPause);
        RunRequest test = request("  a: {skill: a}");
        test.purpose = RunRequest::Purpose::Test;
        VERIFY_CONTAINS(finish(start(test)).error, "No good");
    }

    void stoppingKeepsWhatIsDoneAndDeletingLeavesNothing()
    {
        rig->server.play({answering("one"), [](const Exchange &) {}});
        const auto active = start(request(
            "  a: {skill: a}\n  b: {skill: b, input: '{a}'}\n  c: {skill: c, input: '{b}'}"));
        QTRY_COMPARE(rig->server.postCount(), 2);
        active->stop();
        QCOMPARE(states(finish(active)), "done; stopped; stopped");
        QTRY_VERIFY(!rig->server.posts[1].isOpen());
        VERIFY_OK(RunStore(*rig->observer).remove({active->run().id}));
        QCOMPARE(rig->stored("SELECT count(*) FROM runs"), "0");
    }
};

SW_SUITE(FlowRunTest)
#include "flowrun_test.moc"
