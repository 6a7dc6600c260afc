#include "core/eval/suiterun.h"

#include "core/eval/multiplicity.h"
#include "core/eval/suitestore.h"

#include <QDeadlineTimer>

namespace sw {

Result<EvalPlan> planFor(const SuiteMember &member, const SuiteRequest &request,
                         const SkillSet &skills, const Runner &runner)
{
    if (!member.error.isEmpty())
        return fail(member.error);
    return EvalPlan::create(request.requestFor(member), skills, runner);
}

SuiteRun::SuiteRun(SuiteRequest request, QList<SuiteMember> members, SkillSet skills,
                   Runner &runner, EvalStore store, QList<Result<EvalPlan>> plans)
    : m_request(std::move(request))
    , m_members(std::move(members))
    , m_skills(std::move(skills))
    , m_runner(runner)
    , m_store(store)
    , m_queue(std::make_shared<TrialQueue>(m_request.options))
    , m_plans(std::move(plans))
    , m_report{QDateTime::currentDateTime(), m_request.scope, m_request.arm.setup,
               m_request.judge ? std::optional(m_request.judge->setup) : std::nullopt,
               m_request.options}
{
    for (const SuiteMember &member : m_members)
        m_report.rows.append(
            {.name = member.skill.name, .path = member.skill.path, .remarks = member.remarks});
    startLater([this] { startNext(); });
}

SuiteRun::~SuiteRun()
{
    stopSilently();
}

SuiteReport SuiteRun::report() const
{
    SuiteReport report = m_report;
    for (const auto [index, evaluation] : m_running.asKeyValueRange())
        (m_isRechecking ? report.rows[index].recheck : report.rows[index].report) =
            evaluation->report();
    report.decide();
    return report;
}

qsizetype SuiteRun::requestCount() const
{
    qsizetype count = m_endedRequests + m_unsentRequests;
    for (const Evaluation *evaluation : m_running)
        count += evaluation->requestCount();
    return count;
}

qsizetype SuiteRun::requestsDone() const
{
    qsizetype count = m_endedRequests;
    for (const Evaluation *evaluation : m_running)
        count += evaluation->requestsDone();
    return count;
}

void SuiteRun::onStop()
{
    save();
}

void SuiteRun::startNext()
{
    constexpr qint64 longestHoldMs = 10;
    const QDeadlineTimer deadline(longestHoldMs);
    for (; m_started < m_members.size() && !deadline.hasExpired(); ++m_started) {
        if (m_plans.size() == m_started)
            m_plans.append(planFor(m_members[m_started], m_request, m_skills, m_runner));
        const Result<EvalPlan> &plan = m_plans.at(m_started);
        SuiteRow &row = m_report.rows[m_started];
        if (plan) {
            row.remarks += plan->remarks();
            startEvaluation(m_started, *plan);
        } else {
            row.error = plan.error().message;
        }
    }
    emit progressed();
    if (m_started < m_members.size()) {
        startLater([this] { startNext(); });
        return;
    }
    save();
    advance();
}

void SuiteRun::startEvaluation(qsizetype index, const EvalPlan &plan)
{
    SuiteRow &row = m_report.rows[index];
    auto started =
        (m_request.resumes ? m_store.resumable(plan) : 0).and_then([&](qint64 resumedId) {
            return Evaluation::start(plan, m_runner, m_store, resumedId, m_queue);
        });
    if (!started) {
        row.error = started.error().message;
        return;
    }
    (m_isRechecking ? row.recheck : row.report).id = (*started)->id();
    const Evaluation *evaluation = adoptJob(
        this, std::move(*started), std::bind_front(&SuiteRun::takeEvaluation, this, index));
    connect(evaluation, &Job::progressed, this, &Job::progressed);
    m_running.insert(index, evaluation);
}

void SuiteRun::takeEvaluation(qsizetype index, const Evaluation &ended)
{
    m_running.remove(index);
    m_endedRequests += ended.requestsDone();
    m_unsentRequests += ended.requestCount() - ended.requestsDone();
    SuiteRow &row = m_report.rows[index];
    const Result<EvalReport> stored = m_store.load(ended.id());
    (m_isRechecking ? row.recheck : row.report) = stored.value_or(ended.report());
    if (ended.isOverBudget())
        m_error = ended.error();
    else
        row.error = stored ? ended.error() : stored.error().message;
    if (isRunning())
        advance();
}

void SuiteRun::advance()
{
    if (m_started < m_members.size() || !m_running.isEmpty())
        return;
    m_report.decide();
    if (!std::exchange(m_isRechecking, true)) {
        for (qsizetype index = 0; index < m_report.rows.size(); ++index) {
            const EvalReport &first = m_report.rows[index].report;
            if (m_report.rows[index].isSuspect)
                startEvaluation(
                    index, m_plans[index]->recheckOf(
                               first.id,
                               recheckRepeats(first.difference().value_or(PairedDifference()).cases,
                                              first.repeats)));
        }
    }
    save();
    if (m_running.isEmpty())
        finish();
}

void SuiteRun::save()
{
    if (const Result<> saved = saveSuite(m_report, m_store); !saved)
        m_error = saved.error().message;
}

} // namespace sw
