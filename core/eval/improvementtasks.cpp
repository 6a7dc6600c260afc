#include "core/eval/improvementtasks.h"

#include "core/base/log.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/eval/evaluation.h"
#include "core/run/runner.h"

namespace sw {
namespace {

constexpr qsizetype longestQuote = 1500;

Scoring scoringOf(const TriggerReport &report, const SkillSet &skills)
{
    Scoring scoring;
    for (const TriggerResult &result : report.results) {
        scoring.tallies.append(result.tally());
        if (result.tally().errors > 0 && scoring.error.isEmpty())
            scoring.error = result.diagnosis();
        if (result.tally().failed == 0)
            continue;
        QString failure = u"<request>%1</request>\n%2"_s.arg(
            firstCodePoints(result.test.query, longestQuote),
            result.test.shouldTrigger ? "The skill should have been chosen, and was not."
                                      : "The skill was chosen, and should not have been.");
        for (const QString &name : result.takers().keys()) {
            if (const Result<ResolvedSkill> competitor = skills.peek({name});
                competitor && name != result.skill)
                failure += u" \"%1\" was chosen: %2"_s.arg(
                    name, firstCodePoints(competitor->skill.description, longestQuote));
        }
        scoring.failures.append(failure);
    }
    return scoring;
}

Scoring scoringOf(const EvalReport &report, const RunStore &runs)
{
    Scoring scoring{.error = report.errors().value(0).message};
    for (const CaseResult &result : report.cases) {
        scoring.tallies.append(result.tally(Side::Candidate));
        const QList<Trial> &trials = result.trials.front();
        if (const auto failed = std::ranges::find(trials, Outcome::Failed, &Trial::outcome);
            failed != trials.end()) {
            scoring.failures.append(
                u"<request>%1</request>\n<answer>%2</answer>\nIt failed these checks:\n%3"_s.arg(
                    firstCodePoints(result.prompt, longestQuote),
                    firstCodePoints(runs.load(failed->runId).value_or(Run()).answer(),
                                    longestQuote),
                    firstCodePoints(failed->problems(), longestQuote)));
        }
    }
    return scoring;
}

} // namespace

Result<ImprovementTask> descriptionTask(const TriggerPlan &plan, const Arm &proposer,
                                        Runner &runner)
{
    const Skill skill = plan.tested.value_or(RouteDocument()).skill;
    ImprovementTask task{
        .skill = skill,
        .field = "description",
        .brief = u"A model reads only the descriptions of skills to choose one for a request. "
                 "A good one says what the skill does, when to use it and when not, in the words "
                 "that users would write, within 1,000 characters. "
                 "The skill's instructions begin:\n\n<instructions>\n%1\n</instructions>"_s.arg(
                     firstCodePoints(skill.instructions, longestQuote)),
        .proposer = proposer,
        .requestsForACase = plan.chooser ? 1 : 0,
        .repeats = plan.repeats};
    QList<std::pair<bool, QString>> kinds;
    for (const TriggerResult &each : plan.cases)
        kinds.emplace_back(each.test.shouldTrigger, each.test.query);
    if (const Result<> split = task.split(kinds); !split)
        return fail(split.error());

    // Routing indexes the requests of the trigger file, and none of the test cases.
    const QList<TriggerCase> own =
        TriggerFile::readAs(skill, skill.unsavedText(triggersPathOf(skill)))
            .value_or(TriggerFile())
            .cases();
    QStringList indexed;
    for (const qsizetype index : std::as_const(task.train)) {
        if (kinds[index].first && own.contains(plan.cases[index].test))
            indexed.append(plan.cases[index].test.query);
    }
    task.score = [plan, indexed, &runner](const Skill &candidate, const QList<qsizetype> &cases,
                                          int repeats, QObject *owner,
                                          const ImprovementTask::Scored &scored) {
        TriggerPlan part = plan;
        part.skills.drafts.insert(candidate.path, candidate);
        part.tested = {candidate, indexed};
        part.repeats = repeats;
        part.cases.clear();
        for (const qsizetype index : cases)
            part.cases.append(plan.cases[index]);
        return TriggerTest::start(part, runner).map([&](std::unique_ptr<TriggerTest> started) {
            adoptJob(owner, std::move(started), [scored](const TriggerTest &test) {
                scored(scoringOf(test.report(), test.plan().skills));
            });
        });
    };
    return task;
}

Result<ImprovementTask> instructionsTask(EvalPlan::Request request, const SkillSet &skills,
                                         Runner &runner, const EvalStore &store)
{
    if (!runner.usesSetupSkills(request.candidate.setup, skills.catalog))
        return fail(
            Tr::tr("Improve changes one skill. Make that the candidate, in place of the flow."));
    request.baseline.reset();
    request.options.checksChoice = false;
    request.options.budget = {};
    request.candidate.setup.skills.first().usesDraft = true;
    const Result<EvalPlan> plan = EvalPlan::create(request, skills, runner);
    if (!plan)
        return fail(plan.error());
    if (const QStringList problems = plan->problems(); !problems.isEmpty())
        return fail(problems.first(), "cases");
    const qsizetype count = plan->cases().size();
    ImprovementTask task{
        .skill = plan->skill(),
        .field = "instructions",
        .brief =
            u"The skill's purpose: %1 Keep every {placeholder}, and all that already works."_s.arg(
                plan->skill().description),
        .proposer = plan->arm(Side::Candidate),
        .requestsForACase =
            (plan->workload().requests / plan->options().repeats + count - 1) / count,
        .repeats = plan->options().repeats};
    task.proposer.setup.maxTokens.reset(); // That limit is for answers.
    task.score = [request, skills, count, &runner,
                  store](const Skill &candidate, const QList<qsizetype> &cases, int repeats,
                         QObject *owner, const ImprovementTask::Scored &scored) {
        SkillSet changed = skills;
        changed.drafts.insert(candidate.path, candidate);
        EvalPlan::Request repeated = request;
        repeated.options.repeats = repeats;
        return EvalPlan::create(repeated, changed, runner)
            .and_then([&](const EvalPlan &whole) -> Result<std::unique_ptr<Evaluation>> {
                if (whole.cases().size() != count)
                    return fail(Tr::tr("The test cases changed meanwhile."));
                return Evaluation::start(whole.unlistedPart(cases), runner, store);
            })
            .map([&](std::unique_ptr<Evaluation> started) {
                QObject::connect(started.get(), &QObject::destroyed,
                                 [store = store, id = started->id()]() mutable {
                                     logIfFailed(lcRun, "delete an unlisted evaluation",
                                                 store.remove(id));
                                 });
                adoptJob(owner, std::move(started),
                         [store, scored, size = cases.size()](const Evaluation &ended) {
                             const Result<EvalReport> report = ended.error().isEmpty()
                                                                   ? store.load(ended.id())
                                                                   : fail(ended.error());
                             scored(report ? scoringOf(*report, store.runs())
                                           : failedScoring(size, report.error().message));
                         });
            });
    };
    QList<std::pair<bool, QString>> kinds;
    for (const TestCase &test : plan->cases())
        kinds.emplace_back(true, test.prompt);
    return task.split(kinds).map([&] { return task; });
}

} // namespace sw
