#include "core/improve/experiment.h"

#include "core/base/json.h"
#include "core/base/log.h"
#include "core/run/runner.h"

namespace sw {

namespace {

QJsonObject scoringToJson(const Scoring &scoring)
{
    QJsonArray tallies;
    for (const Tally &tally : scoring.tallies)
        tallies.append(QJsonArray{tally.passed, tally.failed, tally.errors + tally.pending});
    return {{"tallies", tallies},
            {"failures", QJsonArray::fromStringList(scoring.failures.mid(0, 50))},
            {"error", scoring.error}};
}

Scoring scoringFromJson(const QJsonValue &json)
{
    Scoring scoring{{}, json["failures"].toVariant().toStringList(), json["error"].toString()};
    for (const QJsonValue tally : json["tallies"].toArray())
        scoring.tallies.append({tally[0].toInteger(), tally[1].toInteger(), tally[2].toInteger()});
    return scoring;
}

} // namespace

bool Experiment::canResume(const ExperimentStore &store, const Scorer &scorer, const QString &kind)
{
    return store.load(scorer.skill.path, kind).value("fingerprint") == scorer.fingerprint;
}

Experiment::Experiment(Scorer scorer, const QString &kind, const EvalBudget &budget, bool resumes,
                       ExperimentStore store)
    : m_scorer(std::move(scorer))
    , m_store(store)
    , m_kind(kind)
    , m_spending({.budget = budget})
{
    if (resumes && canResume(m_store, m_scorer, kind))
        m_steps = m_store.load(m_scorer.skill.path, kind).value("steps").toArray();
}

void Experiment::enter(const QString &stage)
{
    m_stage = stage;
    emit progressed();
}

void Experiment::score(const Skill &skill, const QList<qsizetype> &cases, int repeats,
                       const Scorer::Done &then)
{
    QJsonArray state = {skill.text, repeats};
    for (const qsizetype index : cases)
        state.append(index);
    const QString input = hashOf(state);
    if (replay(input, [then](const QJsonValue &step) { then(scoringFromJson(step)); }))
        return;
    const Result<> started =
        m_scorer.score(skill, cases, repeats, this, [this, input, then](const Scoring &scoring) {
            if (!isRunning())
                return;
            if (std::ranges::none_of(scoring.tallies, &Tally::graded)) {
                abandon({scoring.error});
                return;
            }
            const QJsonObject step = scoringToJson(scoring);
            remember(input, step, scoring.usage);
            then(scoringFromJson(step));
        });
    if (!started)
        abandon(started.error());
}

void Experiment::ask(Runner &runner, const RunRequest &request,
                     const std::function<void(const Result<QString> &)> &then)
{
    const QString input = hashOf(request.question.text);
    const auto take = [then](const QJsonValue &step) {
        then(step["error"].toString().isEmpty() ? Result<QString>(step["answer"].toString())
                                                : fail(step["error"].toString()));
    };
    if (replay(input, take))
        return;
    auto started = runner.start(request);
    if (!started) {
        abandon(started.error());
        return;
    }
    adoptJob(this, std::move(*started), [this, input, take](const ActiveRun &ended) {
        const Run &run = ended.run();
        if (!isRunning())
            return;
        if (!run.isGradable()) {
            abandon({run.error});
            return;
        }
        const QJsonObject step{{"answer", run.answer()}, {"error", run.error}};
        remember(input, step, run.usage);
        take(step);
    });
}

void Experiment::conclude()
{
    logIfFailed(lcRun, "forget an experiment's steps",
                m_store.save(m_scorer.skill.path, m_kind, {}));
    finish();
}

void Experiment::abandon(const Error &error)
{
    m_error = error;
    finish();
}

void Experiment::onStop()
{
    m_error = {tr("Stopped."), "stopped"};
}

bool Experiment::replay(const QString &input, const std::function<void(const QJsonValue &)> &take)
{
    if (m_next < m_steps.size() && m_steps.at(m_next)["input"] == input) {
        startLater([take, step = m_steps.at(m_next++)] { take(step); });
        return true;
    }
    const Result<> affordable = m_spending.checkBudget();
    if (!affordable)
        abandon(affordable.error());
    return !affordable;
}

void Experiment::remember(const QString &input, QJsonObject result,
                          const std::optional<Usage> &usage)
{
    m_spending.spend({.status = AnswerStatus::Complete, .usage = usage});
    while (m_steps.size() > m_next)
        m_steps.removeLast();
    result.insert("input", input);
    m_steps.append(result);
    ++m_next;
    logIfFailed(lcRun, "store an experiment's step",
                m_store.save(m_scorer.skill.path, m_kind,
                             {{"fingerprint", m_scorer.fingerprint}, {"steps", m_steps}}));
}

} // namespace sw
