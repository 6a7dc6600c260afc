#include "app/cli/commands.h"
#include "app/cli/evalall.h"
#include "app/cli/evaltext.h"
#include "app/cli/modeloptions.h"
#include "app/cli/options.h"
#include "app/cli/recording.h"
#include "app/cli/setupoptions.h"
#include "app/cli/workoptions.h"
#include "core/base/tr.h"
#include "core/eval/evaluation.h"
#include "core/eval/reportjson.h"
#include "core/services/services.h"

#include <QFileInfo>

namespace sw::cli {
namespace {

Result<EvalPlan> planFromCall(const EvalCall &call)
{
    const auto &[parser, console, services, skills, options, minPass] = call;
    const Result<Setup> against = setupOfSpec(parser.value("against"), console);
    if (!against)
        return fail(against.error());
    const SkillChoice tested{parser.positionalArguments().first()};
    QList<Setup> setups = {parser.isSet("flow")
                               ? Setup{.target = Target::flow(parser.value("flow"))}
                               : Setup{.skills = {tested}},
                           *against};
    findFlowsAmong(setups, skills.catalog);
    Result<> valid = checkOutCommits(setups, tested, skills, services.home());
    if (valid)
        valid = applyValues(parser, skills, setups);
    if (valid)
        valid = applyWorkOptions(parser, setups);
    if (!valid)
        return fail(valid.error());

    QList<Arm> arms;
    for (const Setup &setup : std::as_const(setups)) {
        const Result<Arm> arm = armFromOptions(parser, services, setup);
        if (!arm)
            return fail(arm.error());
        warnOfWithheldScripts(setup, skills, console);
        recordSkillsOf(setup, skills, services);
        arms.append(*arm);
    }
    const Result<std::optional<Arm>> judge = call.judge(arms.first());
    if (!judge)
        return fail(judge.error());
    const EvalPlan::Request request{
        arms.first(), parser.isSet("no-baseline") ? std::nullopt : std::optional(arms.last()),
        *judge, options, tested};
    return EvalPlan::create(request, skills, services.runner()).map_error(withCliRemedy);
}

ExitStatus concludeEvaluation(const EvalCall &call, const EvalReport &report)
{
    if (call.console.wantsJson())
        call.console.printJson(reportToJson(report));
    else
        call.console.print(reportText(report));
    QStringList reasons = call.writeReports(
        std::bind_front(exportReport, std::cref(report), call.services.evaluations().runs()));
    if (report.pendingCount() > 0)
        reasons.append(Tr::tr("It is unfinished. Go on with --resume."));
    if (report.errorCount() > 0)
        reasons.append(
            report.hasWorkLeft()
                ? Tr::tr("There were errors. --resume repeats failed requests and judgements.")
                : Tr::tr("There were errors."));
    if (report.difference().value_or(PairedDifference()).isWorse())
        reasons.append(Tr::tr("The skill is worse than the baseline."));
    if (report.tally(Side::Candidate).rate().value_or(0) < call.minPass - 1e-9)
        reasons.append(Tr::tr("The pass rate is below --min-pass."));
    return call.statusFor(reasons);
}

Result<ExitStatus> evaluateOne(const EvalCall &call)
{
    const Console &console = call.console;
    const Result<EvalPlan> plan = planFromCall(call);
    if (const QString name = call.parser.positionalArguments().first();
        !plan && plan.error().code == "not-found" && QFileInfo(name).isDir())
        return fail(
            Tr::tr("%1 is no skill. For the skills within it, use --all --library %1.").arg(name),
            "not-found");
    if (!plan)
        return fail(plan.error());
    for (const QString &remark : plan->remarks())
        console.note(Tr::tr("warning: %1").arg(remark));
    for (const QString &problem : plan->problems())
        console.note(Tr::tr("error: %1").arg(problem));
    const Workload workload = plan->workload();
    if (call.parser.isSet("dry-run")) {
        if (console.wantsJson())
            console.printJson(workloadToJson(workload, plan->problems()));
        else
            console.print(workloadText(workload, workload.requests) + u'\n');
        return plan->problems().isEmpty() ? ExitStatus::Success : ExitStatus::WorkFailed;
    }
    EvalStore &store = call.services.evaluations();
    const bool resumes = call.parser.isSet("resume");
    auto started = (resumes ? store.resumable(*plan) : 0).and_then([&](qint64 resumedId) {
        if (resumes && resumedId == 0)
            console.note(
                Tr::tr("No earlier run had these skills and models, so this one starts afresh."));
        return Evaluation::start(*plan, call.services.runner(), store, resumedId);
    });
    if (!started)
        return fail(started.error());
    Evaluation &evaluation = **started;
    console.note(workloadText(workload, evaluation.requestCount()));
    call.waitFor(evaluation,
                 [&] { return std::pair(evaluation.requestsDone(), evaluation.requestCount()); });
    if (!evaluation.error().isEmpty())
        console.note(evaluation.error());
    const qint64 id = evaluation.id();
    started->reset();
    const Result<EvalReport> report = store.load(id);
    if (!report)
        return console.giveUp(report.error(), evalCommand().refusalShape);
    return concludeEvaluation(call, *report);
}

Result<ExitStatus> evaluate(const QCommandLineParser &parser, const Console &console)
{
    return withEvalCall(parser, console, parser.isSet("all") ? evaluateAll : evaluateOne);
}

} // namespace

Command evalCommand()
{
    return {"eval",
            Tr::tr("Run the test cases of one skill or of all, against a baseline."),
            declareEvalCall,
            evaluate,
            {{"candidate", QJsonValue()},
             {"baseline", QJsonValue()},
             {"delta", QJsonValue()},
             {"verdict", QJsonValue()},
             {"verdict_on_cases", QJsonValue()},
             {"skills", QJsonArray()}}};
}

} // namespace sw::cli
