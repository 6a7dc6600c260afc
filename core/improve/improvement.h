#pragma once

#include "core/improve/casesplit.h"
#include "core/improve/experiment.h"
#include "core/improve/proposal.h"

namespace sw {

/// What is to be improved, by which model, and on which cases.
struct ImprovementTask
{
    /// Fails as CaseSplit::of() does.
    static Result<ImprovementTask> create(Scorer scorer, ImprovedField field, const Arm &proposer,
                                          const ExperimentStore &store);

    Scorer scorer;
    ImprovedField field = ImprovedField::Instructions;
    Arm proposer;
    CaseSplit split;

    /// For Experiment::resumable().
    QString kind() const { return "improve-" + fieldNameOf(field); }
};

/// Has a model propose a few small edits in each round, and keeps those that do better on the
/// practice cases. The held-out cases are run once, at the end.
class Improvement final : public Experiment
{
    Q_OBJECT

public:
    static constexpr int maxRounds = 30;

    struct Options
    {
        int rounds = 4;
        int repeats = 2;
        bool aimsAtFewerTokens = false;
        EvalBudget budget;
        bool resumes = false;
    };

    /// The first is the present text.
    struct Round
    {
        QString edits;
        std::optional<double> rate; ///< On the practice cases, if it was scored.
        qsizetype tokens = 0;
        QString rejection; ///< Empty if it was kept.
        bool hadNoEdit = false;
    };

    static qsizetype mostRequests(const ImprovementTask &task, const Options &options);

    Improvement(ImprovementTask task, const Options &options, Runner &runner,
                ExperimentStore store);

    const QList<Round> &rounds() const { return m_rounds; }
    /// Once it has finished without an error: nothing if no edit was kept.
    const std::optional<Proposal> &proposal() const { return m_proposal; }
    /// For when there is neither an error nor a proposal.
    QString whyNothing() const;

private:
    void propose();
    Result<Skill> candidateOf(const ProposedEdits &edits) const;
    void tryEdits(const ProposedEdits &edits);
    void endRound(const Round &round);
    void scoreHeldOut();
    QList<PairedTally> byMessage(const QList<PairedTally> &heldOut) const;
    Question question() const;
    QString textOf(const Skill &skill) const;

    const ImprovementTask m_task;
    const Options m_options;
    Runner &m_runner;
    Skill m_best;
    Scoring m_bestScoring;
    QStringList m_tried;
    QList<Round> m_rounds;
    std::optional<Proposal> m_proposal;
};

} // namespace sw
