#include "app/cli/answering.h"
#include "app/cli/commands.h"
#include "app/cli/modeloptions.h"
#include "app/cli/options.h"
#include "app/cli/setupoptions.h"
#include "app/cli/workoptions.h"
#include "core/base/tr.h"
#include "core/flow/flowbackend.h"
#include "core/flow/flowcheck.h"
#include "core/flow/flowstore.h"
#include "core/run/runner.h"
#include "core/run/runtext.h"
#include "core/services/services.h"

namespace sw::cli {
namespace {

void declareFlowCall(QCommandLineParser &parser)
{
    parser.addPositionalArgument("FILE", Tr::tr("A flow's file, or its name in the library."));
    parser.addOption({"check", Tr::tr("Only look for problems. No message is needed.")});
    declareAnswerOptions(parser);
}

Result<Flow> withGivenValues(Flow flow, const QCommandLineParser &parser, const SkillSet &skills)
{
    if (!parser.isSet("set"))
        return flow;
    QList<Setup> setups;
    for (const FlowStep &step : std::as_const(flow.steps))
        setups.append(step.isScript() ? Setup() : step.setup);
    return applyValues(parser, skills, setups).map([&] {
        for (qsizetype i = 0; i < setups.size(); ++i) {
            if (!flow.steps[i].isScript())
                flow.steps[i].setup = setups[i];
        }
        return flow;
    });
}

Result<ExitStatus> check(const QCommandLineParser &parser, const Console &console)
{
    const Result<Catalog> catalog = readCatalog(parser, console);
    return catalog.and_then(std::bind_front(FlowFile::find, parser.positionalArguments().first()))
        .map([&](const FlowFile &file) {
            QStringList problems;
            for (const FlowProblem &problem : checkFlow(file.flow(), {*catalog}))
                problems.append(file.errorAt(problem.step, problem.text()).message);
            if (console.wantsJson())
                console.printJson(QJsonObject{{"problems", QJsonArray::fromStringList(problems)}});
            else if (!problems.isEmpty())
                console.print(problems.join(u'\n') + u'\n');
            return problems.isEmpty() ? ExitStatus::Success : ExitStatus::WorkFailed;
        });
}

Result<ExitStatus> runFlow(const QCommandLineParser &parser, const Console &console)
{
    const qsizetype words = parser.positionalArguments().size();
    if (words > 0 && parser.isSet("check"))
        return check(parser, console);
    if (words != 2 && !(words == 1 && parser.isSet("attach")))
        return fail(Tr::tr("Give a flow and one message, in quotes, or - for standard input."));
    const Result<Request> request = Request::read(parser, console, true);
    const Result<FlowFile> file =
        request ? FlowFile::find(parser.positionalArguments().first(), request->skills.catalog)
                : fail(request.error());
    if (!file)
        return fail(file.error());
    Services &services = *request->services;
    const Result<Flow> flow = withGivenValues(file->flow(), parser, request->skills);
    QList<Setup> setups = {{.target = Target::flow(file->path())}};
    Result<Arm> arm = applyWorkOptions(parser, setups).and_then([&] {
        return armFromOptions(parser, services, setups.first());
    });
    if (!flow || !arm)
        return fail(flow ? arm.error() : flow.error());
    arm->backend = std::make_shared<FlowBackend>(*file, *flow);
    const Result<RunPlan> plan =
        services.runner().plan({*arm, request->question, request->skills}).map_error(withCliRemedy);
    if (!plan)
        return fail(plan.error());

    const Run run = answerAll(services.runner(), {*plan}, console, false).first();
    if (!console.wantsJson())
        console.print(run.text());
    if (const Result<> listed =
            run.id == 0 ? Result<>()
                        : services.flowRuns().add(file->path(), request->question.text, run.id);
        !listed)
        console.note(Tr::tr("warning: %1").arg(listed.error().message));
    return conclude(parser, console, run, services.runner());
}

} // namespace

Command flowCommand()
{
    return {"flow", Tr::tr("Run a pipeline of skills and scripts."), declareFlowCall, runFlow,
            runToJson({.status = AnswerStatus::Failed})};
}

} // namespace sw::cli
