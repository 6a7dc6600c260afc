#include "core/improve/experiment.h"

#include "core/base/json.h"
#include "core/base/log.h"
#include "core/run/runner.h"

#include <QJsonArray>

namespace sw {

namespace {

QJsonObject scoringToJson(const Scoring &scoring)
{
    QJsonArray tallies;
    for (const Tally &tally : scoring.tallies)
        tallies.append(QJsonArray{tally.passed, tally.failed, tally.errors + tally.pending});
    return {{"tallies", tallies},
            {"failures", QJsonArray::fromStringList(scoring.failures.mid(0, 8))},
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

QJsonObject Experiment::resumable(const ExperimentStore &store, const Scorer &scorer,
                                  const QString &kind)
{
    const QJsonObject stored = store.load(scorer.skill.path, kind);
    return stored["fingerprint"] == scorer.fingerprint ? stored["options"].toObject()
                                                       : QJsonObject();
}

Experiment::Experiment(Scorer scorer, const QString &kind, QJsonObject options,
                       const EvalBudget &budget, bool resumes, ExperimentStore store)
    : m_scorer(std::move(scorer))
    , m_store(store)
    , m_kind(kind)
    , m_spending({.budget = budget})
    , m_options(std::move(options))
{
    if (resumes && !resumable(m_store, m_scorer, kind).isEmpty())
        m_steps = m_store.load(m_scorer.skill.path, kind).value("steps").toObject();
}

void Experiment::enter(const QString &stage)
{
    m_stage = stage;
    emit progressed();
}

void Experiment::score(const Skill &skill, const QList<qsizetype> &cases, int repeats,
                       const Scorer::Done &then)
{
    const qsizetype casesInStep =
        std::max<qsizetype>({8, m_scorer.jobs, m_scorer.cases.size() / 10});
    scorePart(skill, cases.mid(0, casesInStep), repeats, [=, this](const Scoring &first) {
        if (cases.size() <= casesInStep) {
            then(first);
            return;
        }
        score(skill, cases.sliced(casesInStep), repeats, [first, then](const Scoring &rest) {
            then({first.tallies + rest.tallies, first.failures + rest.failures,
                  first.error.isEmpty() ? rest.error : first.error});
        });
    });
}

Scorer::Done Experiment::asReference(const Scorer::Done &then)
{
    return [this, then](const Scoring &scoring) {
        if (std::ranges::all_of(scoring.tallies, &Tally::graded))
            then(scoring);
        else
            abandon({scoring.error});
    };
}

void Experiment::scorePart(const Skill &skill, const QList<qsizetype> &cases, int repeats,
                           const Scorer::Done &then)
{
    QJsonArray input = {skill.text, repeats};
    for (const qsizetype index : cases)
        input.append(index);
    const QString key = nextKey(input);
    if (replay(key, [then](const QJsonValue &step) { then(scoringFromJson(step)); }))
        return;
    const Result<> started =
        m_scorer.score(skill, cases, repeats, this, [=, this](const Scoring &scoring) {
            if (!isRunning())
                return;
            m_spending.spend({.status = AnswerStatus::Complete, .usage = scoring.usage});
            // An outage, as opposed to a case that goes wrong by itself.
            if (scoring.tallies.isEmpty()
                || (cases.size() >= 4 && std::ranges::none_of(scoring.tallies, &Tally::graded))) {
                abandon({scoring.error});
                return;
            }
            const QJsonObject step = scoringToJson(scoring);
            if (std::ranges::all_of(scoring.tallies, &Tally::graded))
                remember(key, step);
            then(scoringFromJson(step));
        });
    if (!started)
        abandon(started.error());
}

/// The same input gets another key each time, and so fresh answers.
QString Experiment::nextKey(const QJsonValue &input)
{
    const QString hash = hashOf(input).left(24);
    return hash + QString::number(m_timesAsked[hash]++);
}

void Experiment::ask(Runner &runner, const RunRequest &request,
                     const std::function<void(const Result<QString> &)> &then)
{
    const QString key = nextKey(request.question.text);
    const auto take = [then](const QJsonValue &step) {
        then(step["error"].toString().isEmpty() ? Result<QString>(step["answer"].toString())
                                                : fail(step["error"].toString()));
    };
    if (replay(key, take))
        return;
    auto started = runner.start(request);
    if (!started) {
        abandon(started.error());
        return;
    }
    adoptJob(this, std::move(*started), [this, key, take](const ActiveRun &ended) {
        const Run &run = ended.run();
        if (!isRunning())
            return;
        if (!run.isGradable()) {
            abandon({run.error});
            return;
        }
        const QJsonObject step{{"answer", run.answer()}, {"error", run.error}};
        m_spending.spend(run);
        remember(key, step);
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

bool Experiment::replay(const QString &key, const std::function<void(const QJsonValue &)> &take)
{
    if (m_steps.contains(key)) {
        startLater([take, step = m_steps.value(key)] { take(step); });
        return true;
    }
    const Result<> affordable = m_spending.checkBudget();
    if (!affordable)
        abandon(affordable.error());
    return !affordable;
}

void Experiment::remember(const QString &key, const QJsonObject &result)
{
    m_steps.insert(key, result);
    logIfFailed(
        lcRun, "store an experiment's step",
        m_store.save(
            m_scorer.skill.path, m_kind,
            {{"fingerprint", m_scorer.fingerprint}, {"options", m_options}, {"steps", m_steps}}));
}

} // namespace sw
