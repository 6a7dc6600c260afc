#pragma once

#include "core/eval/evalplan.h"
#include "core/eval/statistics.h"
#include "core/run/runner.h"

namespace sw {

/// How one text of a skill fared on some cases.
struct Scoring
{
    QList<Tally> tallies; ///< By case.
    QStringList failures; ///< Descriptions of the failed cases, for the proposer.
    QString error;        ///< The first, if there was any.
};

/// For a scoring that could not be made at all.
Scoring failedScoring(qsizetype cases, const QString &error);

/// What is to be improved, and how it is scored.
struct ImprovementTask
{
    using Scored = std::function<void(const Scoring &)>;

    Skill skill;
    QString field; ///< "description" or "instructions".
    QString brief; ///< Tells the proposer what makes a good text for the field.
    Arm proposer;
    /// The cases that the model learns from, and candidates are chosen on.
    QList<qsizetype> train;
    QList<qsizetype> heldOut;       ///< The cases that the winner is reported on.
    qsizetype requestsForACase = 1; ///< In one repeat.
    int repeats = 1;

    /// Calls back later. The work ends with `owner`.
    std::function<Result<>(const Skill &, const QList<qsizetype> &cases, int repeats,
                           QObject *owner, Scored)>
        score;

    /// Splits the cases 60 to 40 into `train` and `heldOut`, deterministically and stratified by
    /// kind. Fails if there are too few.
    [[nodiscard]] Result<> split(const QList<std::pair<bool, QString>> &kindsAndTexts);

    /// More than `repeats` where the held-out cases are too few for a verdict otherwise.
    int heldOutRepeats() const { return std::max(repeats, defaultRepeats(heldOut.size(), true)); }
    qsizetype mostRequests() const;
};

/// A new text for a field, with the evidence for it.
struct Proposal
{
    QString field;
    QString before;
    QString after;

    /// Mean rates over the cases that have one with both texts.
    struct Rates
    {
        double before = 0;
        double after = 0;
        PairedDifference difference;
    };
    Rates train;
    Rates heldOut;
    qsizetype heldOutErrors = 0; ///< Held-out cases that were left out because of errors.

    QString headline() const;
    QString detail() const;
};

/// Has a model propose texts, a round at a time, and picks the best.
class Improvement final : public Job
{
    Q_OBJECT

public:
    static constexpr int rounds = 3;

    Improvement(ImprovementTask task, Runner &runner);

    /// Such as "Scoring the present text…".
    const QString &stage() const { return m_stage; }
    /// Valid once the job has finished. The error code is "no-gain" if all went well and the
    /// present text stays the best.
    const Result<Proposal> &outcome() const { return m_outcome; }

private:
    struct Candidate
    {
        Skill skill;
        Scoring scoring;
    };

    void onStop() override;
    void enter(const QString &stage);
    void score(const Skill &skill, const QList<qsizetype> &cases, int repeats,
               const ImprovementTask::Scored &then);
    void propose();
    void tryProposal(const Run &run);
    void scoreHeldOut();
    void conclude(const Result<Proposal> &outcome);
    Question proposalQuestion() const;
    QString textOf(const Skill &skill) const;

    const ImprovementTask m_task;
    Runner &m_runner;
    Candidate m_original;
    Candidate m_best;
    QStringList m_rejected;
    QString m_lastProblem; ///< Why the last faulty proposal could not be scored.
    int m_round = 0;
    Result<Proposal> m_outcome;
    QString m_stage;
};

} // namespace sw
