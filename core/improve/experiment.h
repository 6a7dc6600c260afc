#pragma once

#include "core/eval/trialqueue.h"
#include "core/improve/experimentstore.h"
#include "core/improve/scorer.h"

namespace sw {

/// A series of scorings of one skill. It goes in steps of a few cases, and each result is stored
/// until the series ends, so one that was stopped goes through those again at no cost, and then
/// carries on.
class Experiment : public Job
{
    Q_OBJECT

public:
    /// Such as "Scoring the present text…".
    const QString &stage() const { return m_stage; }
    /// Why it ended without a result. With the code "stopped" or "budget" it can be resumed.
    const std::optional<Error> &error() const { return m_error; }

    /// The options of an unfinished series of that kind, on the same skill, cases and models. Empty
    /// if there is none.
    static QJsonObject resumable(const ExperimentStore &store, const Scorer &scorer,
                                 const QString &kind);

protected:
    /// The budget is checked between steps, and counts only what is not replayed.
    Experiment(Scorer scorer, const QString &kind, QJsonObject options, const EvalBudget &budget,
               bool resumes, ExperimentStore store);

    void enter(const QString &stage);
    void score(const Skill &skill, const QList<qsizetype> &cases, int repeats,
               const Scorer::Done &then);
    /// For what all else is measured against. It ends the series unless every case was graded.
    Scorer::Done asReference(const Scorer::Done &then);
    /// `then` gets the answer, or why it is not complete. If there is no answer at all, the series
    /// ends.
    void ask(Runner &runner, const RunRequest &request,
             const std::function<void(const Result<QString> &)> &then);
    void conclude();
    void abandon(const Error &error);

    const Scorer m_scorer;
    const ExperimentStore m_store;

private:
    void onStop() override;
    void scorePart(const Skill &skill, const QList<qsizetype> &cases, int repeats,
                   const Scorer::Done &then);
    QString nextKey(const QJsonValue &input);
    /// Returns whether the step is taken care of, by a stored result or by the budget.
    bool replay(const QString &key, const std::function<void(const QJsonValue &)> &take);
    void remember(const QString &key, const QJsonObject &result);

    const QString m_kind;
    TrialQueue m_spending;
    const QJsonObject m_options;
    QJsonObject m_steps;
    QHash<QString, int> m_timesAsked;
    QString m_stage;
    std::optional<Error> m_error;
};

} // namespace sw
