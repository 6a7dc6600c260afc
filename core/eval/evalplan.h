#pragma once

#include "core/cases/casefile.h"
#include "core/run/backend.h"

namespace sw {

enum class Side { Candidate, Baseline };

struct EvalOptions
{
    static constexpr int maxRepeats = 20;
    static constexpr int maxJobs = 64;

    int repeats = 1; ///< 0 leaves it to defaultRepeats(), or to the run that is resumed.
    int jobs = 4;
    bool isPairwise = false;   ///< The judge also says which of the two arms' answers is better.
    bool checksChoice = false; ///< Each case first asks whether the model would pick the skill.
};

/// An evaluation with everything checked and decided, and nothing sent yet. It holds the skills as
/// they were then, so an edit does not change it halfway.
class EvalPlan final
{
public:
    struct Request
    {
        Arm candidate; ///< Its first skill is the one under test.
        std::optional<Arm> baseline;
        std::optional<Arm> judge; ///< By default the candidate's model.
        EvalOptions options;
        SkillChoice casesOf; ///< For a flow as the candidate: the skill whose cases it gets.
    };

    /// Fails, with its line, for a case that cannot be run.
    static Result<EvalPlan> create(const Request &request, SkillSet skills, const Runner &runner);

    const Skill &skill() const { return m_skill; }
    const QList<TestCase> &cases() const { return m_cases; }
    const EvalOptions &options() const { return m_options; }

    /// What the user should know before it runs.
    const QStringList &remarks() const { return m_remarks; }

    /// The name of the skill under test, or of the skill that replaces it in that arm.
    QString skillNameOf(Side side) const;
    /// The schema of the arm's own skill, since another version may answer in another format; else
    /// that of the skill under test.
    QJsonValue outputSchema(Side side = Side::Candidate) const
    {
        return m_outputSchemas.at(int(side));
    }
    bool hasEqualArms() const
    {
        return m_armStates.size() > 1 && m_armStates.first() == m_armStates.last();
    }

    /// Whether the arm's files changed since planning. Skill files and on-demand skills are not
    /// frozen: they are read when a model asks for them.
    bool filesHaveChanged(Side side) const;

    /// Adopts a resumed evaluation's repeats and pairwise setting, so that none of its answers is
    /// dropped.
    void adoptResumedOptions(int repeats, bool isPairwise);
    /// A copy with only these cases. Its evaluation is not listed in the skill's history.
    EvalPlan unlistedPart(const QList<qsizetype> &caseIndexes) const;
    bool isListed() const { return m_isListed; }

    QList<Side> sides() const;
    const Arm &arm(Side side) const { return m_arms.at(int(side)); }
    const Arm &judge() const { return m_judge; }
    const QString &label(Side side) const { return m_labels.at(int(side)); }

    /// The fingerprint and the case keys change with anything that could change an answer or a
    /// grade.
    const QString &fingerprint() const { return m_fingerprint; }
    const QStringList &caseKeys() const { return m_caseKeys; }

    const Question &question(qsizetype index) const { return m_questions.at(index); }
    RunRequest answerRequest(qsizetype index, Side side) const;
    RunRequest choiceRequest(qsizetype index) const;
    RunRequest judgeRequest(const Question &question) const;

    /// For each arm, the number of requests that one answer takes.
    QList<qsizetype> requestsForAnAnswer() const;

private:
    Result<> addArm(Arm arm);
    Result<> addCase(const TestCase &test);
    RunRequest requestFor(const TestCase &test, const Question &question, Side side) const;
    bool isUnderTest(const Skill &skill, const Setup &setup) const;
    void putOnOffer(Setup &setup, SkillSet &skills) const;
    Setup withValuesOf(const TestCase &test, Setup setup) const;

    Skill m_skill;
    SkillSet m_skills;
    QList<Skill> m_sharedSkills;
    QList<Arm> m_arms; ///< With their backends.
    QStringList m_labels;
    Arm m_judge;
    EvalOptions m_options;
    QList<QJsonValue> m_outputSchemas;
    QStringList m_armStates;
    QList<TestCase> m_cases;
    QList<Question> m_questions;
    QStringList m_caseKeys;
    QHash<QString, int> m_timesSeen; ///< By case hash, to give duplicate cases distinct keys.
    qint64 m_attachedBytes = 0;
    QString m_fingerprint;
    QStringList m_remarks;
    bool m_hasExplicitRepeats = true;
    bool m_isListed = true;
};

bool hasAnythingToCheck(const TestCase &test, const QJsonValue &outputSchema);

/// Does not count retries, tool rounds or review rounds. `requestsPerAnswer` has a count for each
/// arm.
qsizetype countRequests(const QList<TestCase> &cases, const Skill &skill,
                        const QList<qsizetype> &requestsPerAnswer, const EvalOptions &options);

} // namespace sw
