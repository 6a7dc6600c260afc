#include "app/cli/evalall.h"

#include "app/cli/evaltext.h"
#include "app/cli/modeloptions.h"
#include "app/cli/options.h"
#include "app/cli/setupoptions.h"
#include "app/cli/workoptions.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/eval/reportjson.h"
#include "core/eval/suiterun.h"
#include "core/services/services.h"

#include <QJsonArray>

namespace sw::cli {

namespace {

Result<SuiteRequest> suiteFromCall(const EvalCall &call)
{
    const QCommandLineParser &parser = call.parser;
    QList<Setup> setups = {Setup()};
    const Result<Arm> arm = applyWorkOptions(parser, setups).and_then([&] {
        return armFromOptions(parser, call.services, setups.first());
    });
    const Result<std::optional<Arm>> judge = arm.and_then([&](const Arm &candidate) {
        return checkProvider(candidate.provider).map_error(withCliRemedy).and_then([&] {
            return call.judge(candidate);
        });
    });
    return judge.map([&](const std::optional<Arm> &chosen) {
        return SuiteRequest{{parser.value("changed"), !parser.isSet("no-baseline"),
                             commitOfSpec(parser.value("against"))},
                            *arm,
                            chosen,
                            call.options,
                            parser.isSet("resume")};
    });
}

/// Prints what each plan has to say, and returns that as the JSON of a dry run.
QJsonArray announce(const QList<SuiteMember> &members, const QList<Result<EvalPlan>> &plans,
                    const Console &console)
{
    QJsonArray skills;
    for (qsizetype i = 0; i < members.size(); ++i) {
        const Result<EvalPlan> &plan = plans[i];
        const Skill &skill = members[i].skill;
        const QStringList remarks = members[i].remarks + (plan ? plan->remarks() : QStringList());
        const QStringList problems = plan ? plan->problems() : QStringList();
        for (const QString &remark : remarks)
            console.note(Tr::tr("warning: %1").arg(skill.name + ": " + remark));
        for (const QString &problem : plan ? problems : QStringList(plan.error().message))
            console.note(Tr::tr("error: %1").arg(skill.name + ": " + problem));
        QJsonObject json = workloadToJson(plan ? plan->workload() : Workload(), problems);
        json.insert("name", skill.name);
        json.insert("path", skill.path);
        json.insert("error", plan ? QJsonValue() : plan.error().message);
        json.insert("warnings", QJsonArray::fromStringList(remarks));
        skills.append(json);
    }
    return skills;
}

ExitStatus concludeSuite(const EvalCall &call, const SuiteReport &suite)
{
    if (call.console.wantsJson())
        call.console.printJson(suiteToJson(suite));
    else
        call.console.print(suiteText(suite));
    QStringList reasons = call.writeReports(
        std::bind_front(exportSuite, std::cref(suite), call.services.evaluations().runs()));
    const auto addReason = [&](const QString &form,
                               const std::function<bool(const SuiteRow &)> &applies) {
        QStringList names;
        for (const SuiteRow &row : suite.rows) {
            if (applies(row))
                names.append(row.name);
        }
        if (!names.isEmpty())
            reasons.append(form.arg(abridged(names.join(", "), 500)));
    };
    if (suite.count(Standing::Unfinished) > 0)
        reasons.append(Tr::tr("It is unfinished. Go on with --resume."));
    addReason(Tr::tr("There were errors in: %1."),
              [](const SuiteRow &row) { return !row.error.isEmpty() || row.errorCount() > 0; });
    addReason(Tr::tr("Worse than the baseline: %1."),
              [](const SuiteRow &row) { return row.standing == Standing::Worse; });
    addReason(Tr::tr("The pass rate is below --min-pass in: %1."), [&](const SuiteRow &row) {
        return row.report.tally(Side::Candidate).rate().value_or(1) < call.minPass - 1e-9;
    });
    return call.statusFor(reasons);
}

} // namespace

Result<ExitStatus> evaluateAll(const EvalCall &call)
{
    const Result<SuiteRequest> request = suiteFromCall(call);
    const Result<QList<SuiteMember>> members = request.and_then([&](const SuiteRequest &asked) {
        return surveySuite(asked.scope, call.skills, call.services.home().commitsFolder());
    });
    if (!members)
        return fail(members.error());
    noteIfOnlyExamples(call.skills.catalog, call.console);
    QList<Result<EvalPlan>> plans;
    Workload workload;
    for (const SuiteMember &member : *members) {
        const Result<EvalPlan> plan =
            planFor(member, *request, call.skills, call.services.runner());
        if (!plan && plan.error().code == "no-model")
            return fail(withCliRemedy(plan.error()));
        plans.append(plan.map_error(withCliRemedy));
        workload += plan ? plan->workload() : Workload();
    }
    const QJsonArray announced = announce(*members, plans, call.console);
    if (call.parser.isSet("dry-run")) {
        if (members->isEmpty())
            call.console.note(SuiteReport().headline());
        QJsonObject json = workloadToJson(workload, {});
        json.remove("case_errors");
        json.insert("skills", announced);
        if (call.console.wantsJson())
            call.console.printJson(json);
        else
            call.console.print(workloadText(workload, workload.requests) + u'\n');
        const bool allRun = std::ranges::all_of(
            plans, [](const Result<EvalPlan> &plan) { return plan && plan->problems().isEmpty(); });
        return allRun ? ExitStatus::Success : ExitStatus::WorkFailed;
    }

    if (!request->resumes)
        call.console.note(workloadText(workload, workload.requests));
    SuiteRun run(*request, *members, call.skills, call.services.runner(),
                 call.services.evaluations(), plans);
    call.waitFor(run, [&] { return std::pair(run.requestsDone(), run.requestCount()); });
    if (!run.error().isEmpty())
        call.console.note(run.error());
    return concludeSuite(call, run.report());
}

} // namespace sw::cli
