#include "core/agent/agentbackend.h"
#include "core/compare/comparisonsession.h"
#include "core/compare/comparisonstore.h"
#include "core/eval/evalstore.h"
#include "core/eval/evaluation.h"
#include "core/run/runner.h"
#include "core/run/runtext.h"
#include "core/services/services.h"
#include "core/tools/toolbox.h"
#include "tests/support/chatrig.h"
#include "tests/support/scriptedjudge.h"

using namespace sw;
using namespace sw::test;

namespace {

class DrawJob final : public ToolJob
{
public:
    explicit DrawJob(const QString &what)
    {
        startLater([this, what] {
            emit progressed();
            if (what != "for ever")
                conclude({{.text = "A " + what + u'.', .images = {{"image/png", "pixels"}}},
                          {{"drawing.txt", what.toUtf8()}}});
        });
    }

    QString statusText() const override { return "Drawing…"; }
};

class DrawTool final : public Tool
{
public:
    explicit DrawTool(const ToolContext &) {}

    QString name() const override { return "draw"; }
    std::optional<ToolSpec> spec() const override
    {
        return ToolSpec{name(), "Draws.",
                        objectSchema({{"what", described("string", "A thing.")}}, {"what"})};
    }
    std::unique_ptr<ToolJob> start(const ToolCall &call) override
    {
        return std::make_unique<DrawJob>(call.input()["what"].toString());
    }
};

class ParrotRun final : public ActiveRun
{
public:
    ParrotRun(const QString &answer, Run opened, Runner &runner)
        : ActiveRun(std::move(opened), runner.store())
    {
        startLater([this, answer] {
            record(TextEvent{answer});
            end(AnswerStatus::Complete);
        });
    }
    ~ParrotRun() override { stopSilently(); }
};

/// Answers with its word, the message and the number of earlier turns.
class ParrotBackend final : public Backend
{
public:
    explicit ParrotBackend(QString word)
        : m_word(std::move(word))
    {
    }

    Result<RunPlan> plan(const RunRequest &request) const override
    {
        const QString answer =
            u"%1 %2 after %3"_s.arg(m_word, request.question.text).arg(request.history.size());
        return RunPlan{{.model = "parrot"}, [answer](Run opened, Runner &runner) {
                           return std::make_unique<ParrotRun>(answer, std::move(opened), runner);
                       }};
    }

private:
    const QString m_word;
};

} // namespace

/// A tool and a backend that the product does not know work wherever its own do.
class SeamsTest final : public QObject
{
    Q_OBJECT

    std::optional<ChatRig> rig;
    const Setup parrot{.target = {"parrot", "good"}};

private slots:
    void init()
    {
        rig.emplace();
        Runner &runner = rig->services->runner();
        runner.setBackend({}, agentBackend(builtInTools() << makeTool<DrawTool>));
        runner.setBackend("parrot", [](const QString &word, const Catalog &) {
            return std::make_shared<ParrotBackend>(word);
        });
    }

    void cleanup() { rig.reset(); }

    void aNewToolIsOfferedCalledStoredAndRecalled()
    {
        rig->server.play({calling("draw", R"({"what":"cat"})"), answering("Done")});
        rig->say("Draw");
        QCOMPARE(rig->server.posts[0].tools(), QStringList("draw"));
        VERIFY_CONTAINS(rig->server.posts[1].dialogue().join(u'\n'), "tool: A cat.");
        VERIFY_CONTAINS(rig->server.posts[1].body,
                        "data:image/png;base64," + QByteArray("pixels").toBase64());

        const ToolUse use = rig->lastRun().toolUses().value(0);
        QCOMPARE(describe(use), "Called draw");
        QCOMPARE(use.result.images.value(0).data, "pixels");
        QCOMPARE(rig->services->runner()
                     .store()
                     .contentsOf(rig->lastRun().files())
                     .value()
                     .value(0)
                     .data,
                 "cat");

        rig->say("Again");
        VERIFY_CONTAINS(rig->server.posts[2].dialogue().join(u'\n'), "tool: A cat.");
    }

    void aNewToolIsStoppedWithItsRun()
    {
        rig->server.onPost = calling("draw", R"({"what":"for ever"})");
        VERIFY_OK(rig->session.send({"Draw"}, {}));
        QTRY_COMPARE(rig->session.activeRun()->statusText(), "Drawing…");
        rig->session.stop();
        QCOMPARE(rig->lastRun().status, AnswerStatus::Stopped);
        QCOMPARE(rig->lastRun().toolUses().value(0).result.text, "Error: Stopped.");
    }

    void aSkillsAllowedToolsHoldForANewTool()
    {
        rig->scratch.writeSkill("s", "Go", "allowed-tools: read_skill_file");
        rig->session.setSetup({.skills = {{"s"}}});
        rig->server.play({calling("draw", "{}"), answering("Done")});
        rig->say("Draw");
        QCOMPARE(rig->server.posts[0].tools(), QStringList());
        VERIFY_CONTAINS(rig->lastRun().toolUses().value(0).result.text, "does not allow");
    }

    void aNewBackendAnswersInAChat()
    {
        rig->session.setSetup(parrot);
        rig->say("One");
        rig->say("Two");
        QCOMPARE(rig->lastRun().text(), "good Two after 1");
        QCOMPARE(rig->lastRun().setup.target, parrot.target);
        QCOMPARE(rig->server.postCount(), 0);
    }

    void aNewBackendIsAColumn()
    {
        rig->server.answerWith("A");
        ComparisonSession session(rig->services->runner(), rig->services->comparisons());
        session.startNew({{}, parrot});
        session.ask({"One"}, 1, {});
        session.followUp("Two", {});
        QTRY_COMPARE(session.runningCount(), 0);
        const ComparedSetup stored =
            rig->services->comparisons().load(session.comparison().id).value().columns.at(1);
        QCOMPARE(stored.setup, parrot);
        QCOMPARE(stored.label.title, "good");
        QCOMPARE(stored.threads.value(0).value(1).text(), "good Two after 1");
    }

    void aNewBackendIsAnArm()
    {
        rig->server.answerWith("bad");
        rig->scratch.writeSkill("s", "Go");
        rig->scratch.write("home/skills/s/evals/evals.json", casesJson(3, containsGood));
        Runner &runner = rig->services->runner();
        const EvalPlan::Request request{.candidate = {parrot, rig->provider},
                                        .baseline = Arm{{}, rig->provider},
                                        .casesOf = {"s"}};
        const auto evaluation =
            Evaluation::start(EvalPlan::create(request, rig->skills(), runner).value(), runner,
                              rig->services->evaluations())
                .value();
        QTRY_VERIFY(evaluation->isFinished());
        const EvalReport report = rig->services->evaluations().load(evaluation->id()).value();
        QCOMPARE(report.tally(Side::Candidate).passed, 3);
        QCOMPARE(report.tally(Side::Baseline).failed, 3);
    }

    void aTargetWithoutABackendIsRefused()
    {
        rig->session.setSetup({.target = {"oracle", "x"}});
        VERIFY_FAILS(rig->session.send({"Hi"}, {}), "no backend for “oracle”");
        QCOMPARE(rig->stored("SELECT count(*) FROM runs"), "0");
    }
};

SW_SUITE(SeamsTest)
#include "seams_test.moc"
