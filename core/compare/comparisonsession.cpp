#include "core/compare/comparisonsession.h"

#include "core/flow/flowrun.h"

#include <QRandomGenerator>

namespace sw {

ComparisonSession::ComparisonSession(Runner &runner, ComparisonStore &store)
    : m_runner(runner)
    , m_store(store)
{
}

void ComparisonSession::startNew(const QList<Setup> &setups)
{
    stop();
    m_comparison = {.isBlind = m_comparison.isBlind};
    for (const Setup &setup : setups)
        m_comparison.columns.append({++m_lastColumnId, setup});
    emit changed();
}

Result<> ComparisonSession::open(qint64 id)
{
    stop();
    return m_store.load(id).map([this](const Comparison &stored) {
        m_comparison = stored;
        for (const ComparedSetup &each : stored.columns)
            m_lastColumnId = std::max(m_lastColumnId, each.id);
        emit changed();
    });
}

void ComparisonSession::insertColumn(qsizetype position, const Setup &setup)
{
    m_comparison.columns.insert(position, {++m_lastColumnId, setup});
    emit changed();
}

void ComparisonSession::removeColumn(int columnId)
{
    stopColumn(columnId);
    m_comparison.columns.removeAt(m_comparison.indexOf(columnId));
    emit changed();
}

void ComparisonSession::replaceSetup(int columnId, const Setup &setup)
{
    stopColumn(columnId);
    column(columnId) = {columnId, setup};
    if (m_comparison.vote == columnId)
        m_comparison.vote = Comparison::replacedColumn;
    emit changed();
}

void ComparisonSession::changeSetups(const std::function<Setup(const Setup &)> &change)
{
    for (ComparedSetup &each : m_comparison.columns)
        each.setup = change(each.setup);
    emit changed();
}

void ComparisonSession::setBlind(bool isBlind)
{
    m_comparison.isBlind = isBlind;
    if (m_comparison.isConcealed())
        shuffleIfBlind();
    emit changed();
}

void ComparisonSession::ask(const Question &question, int repeats, const SkillSet &skills)
{
    stop();
    m_comparison = {.questions = {question},
                    .repeats = repeats,
                    .columns = columns(),
                    .isBlind = m_comparison.isBlind};
    shuffleIfBlind();
    // In the shuffled order, so that not even a server's queue tells which is which.
    for (ComparedSetup &each : m_comparison.columns) {
        each.threads.clear();
        catchUp(each, skills);
    }
    storeAndTell();
}

void ComparisonSession::followUp(const QString &message, const SkillSet &skills)
{
    m_comparison.questions.append({message});
    for (ComparedSetup &each : m_comparison.columns)
        catchUp(each, skills);
    storeAndTell();
}

void ComparisonSession::rerun(int columnId, const SkillSet &skills)
{
    stopColumn(columnId);
    if (column(columnId).canBeVotedOn()) {
        m_comparison.id = 0;
        if (std::exchange(m_comparison.vote, {}))
            shuffleIfBlind();
    }
    column(columnId).threads.clear();
    catchUp(column(columnId), skills);
    storeAndTell();
}

void ComparisonSession::stop()
{
    for (const ComparedSetup &each : QList(columns()))
        stopColumn(each.id);
}

Result<> ComparisonSession::vote(int columnIdOrTie)
{
    Comparison voted = m_comparison;
    voted.vote = columnIdOrTie;
    return m_store.saveVote(voted).map([&] {
        m_comparison = voted;
        emit changed();
    });
}

void ComparisonSession::stopColumn(int columnId)
{
    for (int repeat = 0; repeat < Comparison::maxRepeats; ++repeat) {
        if (ActiveRun *run = activeRun(columnId, repeat))
            run->stop();
    }
}

void ComparisonSession::catchUp(ComparedSetup &column, const SkillSet &skills)
{
    if (!column.hasAnswer())
        column.label = labelOf(column.setup, skills);
    column.error.clear();
    column.threads.resize(m_comparison.repeats);
    for (int repeat = 0; repeat < m_comparison.repeats; ++repeat) {
        if (activeRun(column.id, repeat))
            continue; // It goes on by itself.
        column.threads[repeat].removeIf(std::not_fn(&Run::isGradable));
        askNext({column.id, repeat}, skills);
    }
}

void ComparisonSession::askNext(const Thread &thread, const SkillSet &skills)
{
    ComparedSetup &asked = column(thread.first);
    QList<Run> &runs = asked.threads[thread.second];
    QList<Turn> history;
    for (const Run &run : std::as_const(runs))
        history.append({m_comparison.questions.at(history.size()), run});
    // A thread stays with its provider: a new default must not send its history elsewhere.
    Setup setup = asked.setup;
    if (setup.provider.isEmpty() && setup.flow.isEmpty() && !runs.isEmpty())
        setup.provider = runs.first().provider;
    auto started =
        armOf(setup, m_runner.providers())
            .and_then([&](const Arm &arm) {
                return planAnswer(arm, m_comparison.questions.at(runs.size()), skills, history);
            })
            .and_then([this](const AnswerPlan &plan) { return startAnswer(plan, m_runner); });
    if (!started) {
        asked.error = started.error().message;
        return;
    }
    ActiveRun *run = *m_active.insert(thread, started->release());
    run->setParent(this);
    runs.append(run->run());
    connect(run, &ActiveRun::finished, this, [this, run, thread, skills] {
        m_active.remove(thread);
        run->deleteLater();
        QList<Run> &answers = column(thread.first).threads[thread.second];
        answers.last() = run->run();
        if (!run->run().isGradable() || answers.size() == m_comparison.questions.size())
            return emit changed();
        askNext(thread, skills);
        storeAndTell();
    });
}

void ComparisonSession::shuffleIfBlind()
{
    if (m_comparison.isBlind)
        std::shuffle(m_comparison.columns.begin(), m_comparison.columns.end(),
                     *QRandomGenerator::global());
}

void ComparisonSession::storeAndTell()
{
    const Result<> stored = m_comparison.hasAnswers() ? m_store.save(m_comparison) : Result<>();
    emit changed();
    if (!stored)
        emit storageFailed(stored.error().message);
}

} // namespace sw
