#include "core/improve/scorer.h"

#include "core/base/json.h"
#include "core/base/log.h"
#include "core/base/textfile.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/eval/armstate.h"
#include "core/eval/evaluation.h"
#include "core/lint/textchecks.h"
#include "core/run/runner.h"
#include "core/skill/skillreader.h"
#include "core/tools/tool.h"

#include <QRegularExpression>

namespace sw {

namespace {

constexpr qsizetype longestQuote = 1500;

Scoring scoringOf(const TriggerReport &report, const SkillSet &skills, const RunStore &runs)
{
    Scoring scoring{.usage = Usage{.cost = 0}};
    for (const TriggerResult &result : report.results) {
        scoring.tallies.append(result.tally());
        for (const TriggerTrial &trial : result.trials) {
            if (trial.runId != 0 && trial.error.isEmpty())
                scoring.usage = scoring.usage + runs.load(trial.runId).value_or(Run()).usage;
        }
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
                    name,
                    firstCodePoints(withKeysReplaced(competitor->skill.description), longestQuote));
        }
        scoring.failures.append(failure);
    }
    return scoring;
}

QString describeFailure(const CaseResult &result, const Trial &trial, const RunStore &runs)
{
    QString steps;
    QString files;
    Run run;
    for (const qint64 id : trial.runIds()) {
        run = runs.load(id).value_or(Run());
        for (const ToolUse &use : run.toolUses())
            steps += u"%1 %2\n→ %3\n"_s.arg(use.call.name, abridged(use.call.arguments, 300),
                                            keepingBothEnds(use.result.text, 400));
        for (const ScriptFile &file :
             runs.contentsOf(run.files().mid(0, 3)).value_or(QList<ScriptFile>()))
            files += u"<file name=\"%1\">%2</file>\n"_s.arg(
                file.name, abridged(TextFile::decode(file.data).value_or(TextFile()).text(), 600));
    }
    return withKeysReplaced(
        u"<request>%1</request>\n%2%3<answer>%4</answer>\nIt failed these checks:\n%5"_s.arg(
            abridged((QStringList(result.prompt) + result.followUps).join(u'\n'), longestQuote),
            steps.isEmpty() ? steps
                            : "<steps>\n" + keepingBothEnds(steps, 2 * longestQuote) + "</steps>\n",
            files, abridged(run.answer(), longestQuote), abridged(trial.problems(), longestQuote)));
}

Scoring scoringOf(const EvalReport &report, const RunStore &runs)
{
    Scoring scoring;
    if (const QList<EvalReport::Fault> faults = report.errors(); !faults.isEmpty())
        scoring.error = Tr::tr("The case “%1” had an error: %2")
                            .arg(faults.first().result->title, faults.first().message);
    if (!report.spending.lacksTokens || !scoring.error.isEmpty())
        scoring.usage = report.spending.usage;
    for (const CaseResult &result : report.cases) {
        scoring.tallies.append(result.tally(Side::Candidate));
        const QList<Trial> &trials = result.trials.front();
        if (const auto failed = std::ranges::find(trials, Outcome::Failed, &Trial::outcome);
            failed != trials.end())
            scoring.failures.append(describeFailure(result, *failed, runs));
    }
    return scoring;
}

ScoredCase scoredCaseOf(const TestCase &test)
{
    static const QRegularExpression syntax(
        uR"(\\[pP]\{\w+\}|\\[a-zA-Z]|\(\?\w*[:)]|\[[^\]]*\]|\{[\d,]+\})"_s);
    ScoredCase scored{test.title(), test.prompt, !test.isNegative(), {test.expectedOutput}};
    for (const Check &check : test.allChecks()) {
        using enum Check::Type;
        if (!check.isNegated
            && (check.type == Contains || check.type == Equals || check.type == FileContains))
            scored.answers.append(formatValue(check.value));
        else if (!check.isNegated && check.type == Regex)
            scored.answers += formatValue(check.value).replace(syntax, " ").split(u'|');
    }
    scored.answers.removeAll(QString());
    return scored;
}

/// The evaluation is no part of the skill's history, and is deleted with its job.
Result<> evaluateUnlisted(const EvalPlan &plan, Runner &runner, const EvalStore &store,
                          QObject *owner, const Scorer::Done &done)
{
    return Evaluation::start(plan, runner, store).map([&](std::unique_ptr<Evaluation> started) {
        QObject::connect(started.get(), &QObject::destroyed,
                         [store = store, id = started->id()]() mutable {
                             logIfFailed(lcRun, "delete an unlisted evaluation", store.remove(id));
                         });
        adoptJob(owner, std::move(started), [store, done](const Evaluation &ended) {
            const Result<EvalReport> report =
                ended.error().isEmpty() ? store.load(ended.id()) : fail(ended.error());
            done(report ? scoringOf(*report, store.runs())
                        : Scoring{.error = report.error().message});
        });
    });
}

} // namespace

double Scoring::rate() const
{
    double sum = 0;
    for (const Tally &tally : tallies)
        sum += tally.rate().value_or(0);
    return sum / double(std::max<qsizetype>(1, std::ranges::count_if(tallies, &Tally::graded)));
}

Result<Scorer> Scorer::byTestCases(EvalPlan::Request request, const SkillSet &skills,
                                   Runner &runner, const EvalStore &store)
{
    if (!runner.usesSetupSkills(request.candidate.setup, skills.catalog))
        return fail(
            Tr::tr("This changes one skill. Make that the candidate, in place of the flow."));
    request.baseline.reset();
    request.options = {.jobs = request.options.jobs};
    request.candidate.setup.skills.first().usesDraft = true;
    const Result<EvalPlan> plan = EvalPlan::create(request, skills, runner);
    if (!plan)
        return fail(plan.error());
    if (const QStringList problems = plan->problems(); !problems.isEmpty())
        return fail(problems.first(), "cases");
    const QStringList keys = plan->caseKeys();
    Scorer scorer{plan->skill(),
                  {},
                  hashOf(plan->fingerprint() + keys.join(u' ')),
                  double(plan->workload().requests) / double(keys.size()),
                  request.options.jobs};
    for (const TestCase &test : plan->cases())
        scorer.cases.append(scoredCaseOf(test));
    scorer.score = [request, skills, count = keys.size(), &runner,
                    store](const Skill &candidate, const QList<qsizetype> &indexes, int repeats,
                           QObject *owner, const Done &done) {
        SkillSet changed = skills;
        changed.drafts.insert(candidate.path, candidate);
        EvalPlan::Request repeated = request;
        repeated.options.repeats = repeats;
        return EvalPlan::create(repeated, changed, runner)
            .and_then([&](const EvalPlan &whole) -> Result<> {
                if (whole.cases().size() != count)
                    return fail(Tr::tr("The test cases changed meanwhile."));
                return evaluateUnlisted(whole.unlistedPart(indexes), runner, store, owner, done);
            });
    };
    return scorer;
}

Scorer Scorer::byTriggerCases(const TriggerPlan &plan, Runner &runner)
{
    Scorer scorer{.skill = plan.tested.value_or(RouteDocument()).skill,
                  .requestsForACase = plan.chooser ? 1.0 : 0.0,
                  .jobs = plan.jobs};
    QJsonArray state = {scorer.skill.contentHash(), plan.skills.fixedCatalog.has_value()};
    if (plan.chooser)
        state.append(stateOf(choiceRequest(*plan.chooser, {}, plan.skills).arm, plan.skills,
                             LibraryDepth::SkillFiles));
    for (const TriggerResult &each : plan.cases) {
        scorer.cases.append({each.test.query, each.test.query, each.test.shouldTrigger});
        state << each.test.query << each.test.shouldTrigger;
    }
    scorer.fingerprint = hashOf(state);
    scorer.score = [plan, &runner](const Skill &candidate, const QList<qsizetype> &indexes,
                                   int repeats, QObject *owner, const Done &done) {
        TriggerPlan part = plan;
        part.skills.drafts.insert(candidate.path, candidate);
        part.tested = {candidate, QStringList()};
        if (auto &listed = part.skills.fixedCatalog; listed && listed->contains(candidate.path)) {
            // The client would cut the new description where it cut the old one.
            QString &shown = (*listed)[candidate.path];
            const bool wasCut =
                shown.size()
                < plan.tested.value_or(RouteDocument()).skill.description.simplified().size();
            shown = wasCut ? candidate.description.left(shown.size()) : candidate.description;
        }
        part.repeats = repeats;
        part.cases.clear();
        for (const qsizetype index : indexes)
            part.cases.append(plan.cases[index]);
        return TriggerTest::start(part, runner).map([&](std::unique_ptr<TriggerTest> started) {
            adoptJob(owner, std::move(started), [done, &runner](const TriggerTest &test) {
                done(scoringOf(test.report(), test.plan().skills, runner.store()));
            });
        });
    };
    return scorer;
}

Skill Scorer::withText(const QString &text) const
{
    Skill changed = parseSkill(text, skill.path);
    changed.unsavedFiles = skill.unsavedFiles;
    return changed;
}

QList<PairedTally> pairsOf(const Scoring &candidate, const Scoring &baseline)
{
    QList<PairedTally> pairs;
    for (qsizetype i = 0; i < candidate.tallies.size(); ++i)
        pairs.append({candidate.tallies[i], baseline.tallies[i]});
    return pairs;
}

} // namespace sw
