#include "core/eval/triggertest.h"

#include "core/base/tr.h"

namespace sw {

Result<TriggerPlan> TriggerPlan::forSkill(const QString &path) const
{
    const Result<ResolvedSkill> loaded =
        checkIsOffered(path, skills).and_then([&] { return skills.load({path, true}); });
    const Result<TriggerFile> file =
        loaded.and_then([](const ResolvedSkill &found) { return TriggerFile::read(found.skill); });
    if (!file)
        return fail(file.error());
    if (file->cases().isEmpty())
        return fail(Tr::tr("“%1” has no trigger cases. They go in %2.")
                        .arg(loaded->skill.name, file->path()),
                    "no-cases");
    TriggerPlan plan = *this;
    plan.tested = RouteDocument::of(loaded->skill);
    for (const TriggerCase &test : file->cases())
        plan.cases.append({loaded->skill.name, test});
    return plan;
}

QList<TriggerResult> libraryTriggerCases(const SkillSet &skills, QStringList &problems)
{
    QList<TriggerResult> cases;
    for (const Offer &offer : offersFor({}, skills)) {
        const Result<TriggerFile> file =
            offer.isAlwaysActive ? TriggerFile()
                                 : TriggerFile::read(skills.catalog.entryAt(offer.path)->skill);
        if (!file)
            problems.append(file.error().message);
        for (const TriggerCase &test : file ? file->cases() : QList<TriggerCase>()) {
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
    if (Arm *arm = plan.chooser ? &*plan.chooser : nullptr) {
        arm->setup.model = chooseModel(arm->setup, {}, arm->provider);
        if (const Result<> usable = checkModel(arm->setup.model, arm->provider); !usable)
            return fail(usable.error());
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
{
    for (TriggerResult &result : m_report.results)
        result.trials.resize(m_plan.chooser ? m_plan.repeats : 1);
    if (m_plan.tested)
        m_routing.drafts.append(*m_plan.tested);
    m_routing.waitsForIndex = true;
    QTimer::singleShot(0, this, &TriggerTest::startMore);
}

TriggerTest::~TriggerTest()
{
    blockSignals(true); // Its owner may be half destroyed.
    stop();
    std::ignore = RunStore(m_runner.store()).remove(m_runIds); // At worst they take some room.
}

void TriggerTest::stop()
{
    if (std::exchange(m_isOver, true))
        return;
    for (ActiveRun *run : findChildren<ActiveRun *>())
        run->stop();
    emit finished();
}

void TriggerTest::startMore()
{
    while (!m_isOver && m_begun < m_plan.trialCount() && m_begun - m_done < m_plan.jobs)
        m_plan.chooser ? askModel(m_begun++) : askRanking(m_begun++);
    if (m_done == m_plan.trialCount())
        stop();
}

void TriggerTest::askModel(qsizetype number)
{
    const Arm arm = m_plan.chooser.value_or(Arm());
    auto started = planChoice(arm.setup, resultOf(number).test.query, m_plan.skills, arm.provider)
                       .and_then([this](RunPlan plan) {
                           if (m_plan.tested)
                               plan.routedAs = {*m_plan.tested};
                           return m_runner.start(plan);
                       });
    if (!started)
        return record(number, {.isDone = true, .error = started.error().message});
    ActiveRun *active = started->release();
    active->setParent(this);
    m_runIds.append(active->run().id);
    connect(active, &ActiveRun::finished, this, [this, active, number] {
        const Run &run = active->run();
        record(number,
               {true, run.chosen, run.listed.contains(resultOf(number).skill), run.error, run.id},
               run.notes);
        active->deleteLater();
        startMore();
    });
}

void TriggerTest::askRanking(qsizetype number)
{
    m_routing.text = m_routing.options.heldOut = resultOf(number).test.query;
    m_runner.router().rank(m_routing, this, [this, number](const Ranking &ranking) {
        const Match best = ranking.matches.value(0);
        const bool isListed = ranking.names().contains(resultOf(number).skill);
        record(number, {true, best.isNear ? QStringList(best.name) : QStringList(), isListed},
               ranking.notes);
        startMore();
    });
}

void TriggerTest::record(qsizetype number, const TriggerTrial &trial, const QStringList &notes)
{
    if (m_isOver)
        return;
    resultOf(number).trials[number / m_plan.cases.size()] = trial;
    m_report.notes += notes;
    m_report.notes.removeDuplicates();
    ++m_done;
    emit progressed();
}

} // namespace sw
