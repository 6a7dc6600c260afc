#include "core/compare/comparisonsession.h"

#include "core/run/runner.h"

#include <QRandomGenerator>

namespace sw {

ComparisonSession::ComparisonSession(Runner &runner, ComparisonStore &store)
    : m_runner(runner)
    , m_store(store)
{
}

ActiveRun *ComparisonSession::activeRun(int columnId, int repeat) const
{
    const Thread *thread = m_active.value({columnId, repeat});
    return thread ? thread->activeRun() : nullptr;
}

void ComparisonSession::startNew(const QList<Setup> &setups)
{
    stop();
    m_comparison = {.isBlind = m_comparison.isBlind};
    for (const Setup &setup : setups)
        m_comparison.columns.append({++m_lastColumnId, setup});
    setWork(WorkChoice::sharedBy(setups));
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
    setWork(WorkChoice::sharedBy(m_comparison.setups()));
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
    setWork(WorkChoice::sharedBy(m_comparison.setups()));
}

void ComparisonSession::setWork(const WorkChoice &work)
{
    changeSetups(std::bind_front(&WorkChoice::appliedTo, work));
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
    saveAndNotify();
}

void ComparisonSession::followUp(const QString &message, const SkillSet &skills)
{
    m_comparison.questions.append({message});
    for (Thread *thread : std::as_const(m_active))
        thread->followUp({message});
    for (ComparedSetup &each : m_comparison.columns)
        catchUp(each, skills);
    saveAndNotify();
}

void ComparisonSession::rerun(int columnId, const SkillSet &skills)
{
    stopColumn(columnId);
    if (column(columnId).canBeVotedOn()) {
        m_comparison.id = 0;
        if (m_comparison.vote) {
            m_comparison.vote.reset();
            shuffleIfBlind();
        }
    }
    column(columnId).threads.clear();
    catchUp(column(columnId), skills);
    saveAndNotify();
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
        if (Thread *thread = m_active.value({columnId, repeat}))
            thread->stop();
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
            continue; // A running thread has the follow-ups queued.
        column.threads[repeat].removeIf(std::not_fn(&Run::isGradable));
        if (const Result<> started = startThread({column.id, repeat}, skills); !started)
            column.error = started.error().message;
    }
}

/// Asks the messages that the thread has no answer to.
Result<> ComparisonSession::startThread(const ThreadId &id, const SkillSet &skills)
{
    const QList<Question> &questions = m_comparison.questions;
    QList<Turn> history;
    for (const Run &run : std::as_const(runsOf(id)))
        history.append({questions.at(history.size()), run});

    Setup setup = column(id.first).setup;
    const auto backend = m_runner.backendFor(setup, skills.catalog);
    if (!backend)
        return fail(backend.error());
    // A thread stays with its provider: a new default must not send its history elsewhere.
    if (setup.provider.isEmpty() && !history.isEmpty() && (*backend)->sendsHistory())
        setup.provider = history.first().run.provider;
    auto started = armOf(setup, m_runner.providers()).and_then([&](const Arm &arm) {
        return Thread::start(m_runner,
                             {.arm = arm,
                              .question = questions.at(history.size()),
                              .skills = skills,
                              .history = history,
                              .sharedSkills = skillsOfAll(m_comparison.setups(), skills)});
    });
    if (!started)
        return fail(started.error());

    Thread *thread = adoptJob(this, std::move(*started), [this, id](const Thread &ended) {
        m_active.remove(id);
        if (ended.error().isEmpty()) {
            emit changed();
        } else {
            column(id.first).error = ended.error();
            saveAndNotify();
        }
    });
    m_active.insert(id, thread);
    runsOf(id).append(thread->latest().run());
    for (const Question &question : questions.sliced(history.size() + 1))
        thread->followUp(question);
    connect(thread, &Thread::answered, this,
            [this, id, thread] { runsOf(id).last() = thread->latest().run(); });
    connect(thread, &Thread::advanced, this, [this, id, thread] {
        runsOf(id).append(thread->latest().run());
        saveAndNotify();
    });
    return {};
}

void ComparisonSession::shuffleIfBlind()
{
    if (m_comparison.isBlind)
        std::shuffle(m_comparison.columns.begin(), m_comparison.columns.end(),
                     *QRandomGenerator::global());
}

void ComparisonSession::saveAndNotify()
{
    const Result<> stored = m_comparison.hasAnswers() ? m_store.save(m_comparison) : Result<>();
    emit changed();
    if (!stored)
        emit storageFailed(stored.error().message);
}

} // namespace sw
