#pragma once

#include "core/eval/evalstore.h"
#include "core/eval/judging.h"
#include "core/run/runner.h"

#include <deque>

namespace sw {

/// Runs a plan, a few requests at a time, and stores each result as it comes. Destroying it stops
/// it.
class Evaluation final : public QObject
{
    Q_OBJECT

public:
    /// With a `resumedId` it does only what is pending there, or was an error. Nothing is sent
    /// before control returns to the event loop.
    static Result<std::unique_ptr<Evaluation>> start(EvalPlan plan, Runner &runner, EvalStore store,
                                                     qint64 resumedId = 0);

    qint64 id() const { return m_report.id; }
    const EvalPlan &plan() const { return m_plan; }
    qsizetype requestCount() const { return m_requestCount; }
    qsizetype requestsDone() const { return m_requestsDone; }
    bool isOver() const { return m_isOver; }

    /// Why it ended early, unless it was stopped.
    const QString &error() const { return m_error; }

    /// Answers that are under way stay pending.
    void stop();

signals:
    void progressed();
    void finished();

private:
    using Then = std::function<void(const Run &)>;

    Evaluation(EvalPlan plan, Runner &runner, EvalStore store, EvalReport report);

    void queueWhatIsLeft();
    void startMore();
    void ask(Result<AnswerPlan> plan, const Then &then);
    void answer(const TrialPlace &place);
    bool checksChoice(const TrialPlace &place) const;
    void answerAfter(const TrialPlace &place, const QList<Grade> &earlier);
    QList<Grade> gradesOf(const Run &run, const TrialPlace &place) const;
    void judge(const TrialPlace &place);
    void prefer(const TrialPlace &place);
    QString answerAt(const TrialPlace &place);
    void require(const Result<> &stored);

    const EvalPlan m_plan;
    Runner &m_runner;
    EvalStore m_store;
    EvalReport m_report;
    std::deque<TrialPlace> m_trialsLeft;
    std::deque<TrialPlace> m_pairsLeft;
    QList<ActiveRun *> m_running;
    int m_answersUnderWay = 0;
    qsizetype m_requestCount = 0;
    qsizetype m_requestsDone = 0;
    QString m_error;
    bool m_isOver = false;
};

} // namespace sw
