#include "core/eval/triggertest.h"

#include "core/base/log.h"
#include "core/base/tr.h"
#include "core/cases/casefile.h"
#include "core/run/offers.h"
#include "core/run/runner.h"

namespace sw {

namespace {

class RankingJob final : public Job
{
public:
    RankingJob(Router &router, const RouteRequest &request)
    {
        router.rank(request, this, [this](const Ranking &found) {
            ranking = found;
            finish();
        });
    }

    Ranking ranking;
};

} // namespace

Result<TriggerPlan> TriggerPlan::forSkill(const QString &path) const
{
    const Result<ResolvedSkill> loaded =
        checkIsOffered(path, skills).and_then([&] { return skills.load({path, true}); });
    const Result<TriggerFile> file = loaded.and_then([](const ResolvedSkill &found) {
        return TriggerFile::readAs(found.skill,
                                   found.skill.unsavedText(triggersPathOf(found.skill)));
    });
    if (!file)
        return fail(file.error());
    const Skill &skill = loaded->skill;
    const QList<TriggerCase> cases =
        file->cases()
        + triggersAmongTestCases(skill, skill.unsavedText(casesPathOf(skill)), file->cases());
    if (cases.isEmpty())
        return fail(Tr::tr("“%1” has no trigger cases. They go in %2.")
                        .arg(loaded->skill.name, file->path()),
                    "no-cases");
    TriggerPlan plan = *this;
    plan.tested = RouteDocument::of(loaded->skill);
    for (const TriggerCase &test : cases)
        plan.cases.append({loaded->skill.name, test});
    return plan;
}

QList<TriggerResult> libraryTriggerCases(const SkillSet &skills, QStringList &problems)
{
    QList<TriggerResult> cases;
    for (const Offer &offer : offersFor({}, skills)) {
        if (offer.isAlwaysActive)
            continue;
        const SkillInfo &skill = skills.catalog.entryAt(offer.path)->skill;
        const Result<TriggerFile> file = TriggerFile::read(skill);
        if (!file) {
            problems.append(file.error().message);
            continue;
        }
        for (const TriggerCase &test :
             file->cases() + triggersAmongTestCases(skill, {}, file->cases())) {
            if (test.shouldTrigger)
                cases.append({offer.name, test});
        }
    }
    return cases;
}

Result<std::unique_ptr<TriggerTest>> TriggerTest::start(TriggerPlan plan, Runner &runner)
{
    if (plan.cases.isEmpty())
        return fail(tr("No skill has trigger cases yet."), "no-cases");
    if (plan.chooser) {
        Arm &arm = *plan.chooser;
        arm.setup.model = chooseModel(arm.setup, {}, arm.provider);
        if (const Result<> usable = checkModel(arm.setup.model, arm.provider); !usable)
            return fail(usable.error());
        // A missing client would otherwise fail each case by itself.
        if (const auto first =
                arm.setup.target.clientId().isEmpty()
                    ? RunPlan()
                    : runner.plan(choiceRequest(arm, plan.cases.first().test.query, plan.skills));
            !first)
            return fail(first.error());
    }
    return std::unique_ptr<TriggerTest>(new TriggerTest(std::move(plan), runner));
}

TriggerTest::TriggerTest(TriggerPlan plan, Runner &runner)
    : m_plan(std::move(plan))
    , m_runner(runner)
    , m_report{QDateTime::currentDateTime(),
               m_plan.chooser.value_or(Arm()).setup.model,
               m_plan.tested ? m_plan.tested->skill.contentHash() : QString(),
               {},
               m_plan.cases}
    , m_routing(routeRequestFor({}, m_plan.skills))
    , m_queue(m_plan.jobs)
{
    for (TriggerResult &result : m_report.results)
        result.trials.resize(m_plan.chooser ? m_plan.repeats : 1);
    if (m_plan.tested)
        m_routing.drafts.append(*m_plan.tested);
    m_routing.waitsForIndex = true;
    for (qsizetype number = 0; number < m_plan.trialCount(); ++number)
        m_queue.enqueue(this, [this, number] {
            return m_plan.chooser ? askModel(number) : askRanking(number);
        });
    connect(&m_queue, &JobQueue::drained, this, &TriggerTest::finish);
    startLater([this] { m_queue.start(); });
}

TriggerTest::~TriggerTest()
{
    stopSilently();
    logIfFailed(lcRun, "delete the runs of a trigger test",
                RunStore(m_runner.store()).remove(m_runIds));
}

Job *TriggerTest::askModel(qsizetype number)
{
    RunRequest request =
        choiceRequest(m_plan.chooser.value_or(Arm()), resultOf(number).test.query, m_plan.skills);
    if (m_plan.tested)
        request.routedAs = {*m_plan.tested};
    auto started = m_runner.start(request);
    if (!started) {
        record(number, {.isDone = true, .error = started.error().message});
        return nullptr;
    }
    m_runIds.append((*started)->run().id);
    return adoptJob(this, std::move(*started), [this, number](const ActiveRun &ended) {
        const Run &run = ended.run();
        const bool isListed = run.routing.listed.contains(resultOf(number).skill);
        record(number, {true, run.routing.chosen, isListed, run.error, run.id}, run.notes());
    });
}

Job *TriggerTest::askRanking(qsizetype number)
{
    m_routing.text = m_routing.options.heldOut = resultOf(number).test.query;
    return adoptJob(
        this, std::make_unique<RankingJob>(m_runner.router(), m_routing),
        [this, number](const RankingJob &ended) {
            const Ranking &ranking = ended.ranking;
            const Match best = ranking.matches.value(0);
            const bool isListed = ranking.names().contains(resultOf(number).skill);
            record(number, {true, best.isNear ? QStringList(best.name) : QStringList(), isListed},
                   ranking.notes);
        });
}

void TriggerTest::record(qsizetype number, const TriggerTrial &trial, const QStringList &notes)
{
    if (!isRunning())
        return;
    resultOf(number).trials[number / m_plan.cases.size()] = trial;
    m_report.notes += notes;
    m_report.notes.removeDuplicates();
    ++m_done;
    emit progressed();
}

} // namespace sw
