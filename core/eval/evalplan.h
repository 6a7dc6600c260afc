#pragma once

#include "core/cases/casefile.h"
#include "core/eval/caseinputs.h"
#include "core/eval/evaloptions.h"
#include "core/eval/workload.h"
#include "core/run/backend.h"

namespace sw {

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

    /// A case that cannot be run gets its `problem`, and the others go on. Error codes: "no-cases",
    /// and "needs-work" if a case needs a work folder and the arms have none.
    static Result<EvalPlan> create(const Request &request, SkillSet skills, const Runner &runner);

    /// What a plan's workload() would be, without reading a file or checking anything.
    static Workload estimate(Request request, const Skill &skill, const QList<TestCase> &cases,
                             const Runner &runner, const Catalog &catalog);

    const Skill &skill() const { return m_skill; }
    /// As they will run; see CaseAdapter.
    const QList<TestCase> &cases() const { return m_cases; }
    const EvalOptions &options() const { return m_options; }

    /// What the user should know before it runs.
    const QStringList &remarks() const { return m_remarks; }
    /// Of the cases that cannot be run, each with its file and line.
    QStringList problems() const;

    /// The name of the skill under test, or of the skill that replaces it in that arm.
    QString skillNameOf(Side side) const;
    /// The schema of the arm's own skill, since another version may answer in another format; else
    /// that of the skill under test.
    QJsonValue outputSchema(Side side = Side::Candidate) const
    {
        return m_outputSchemas.at(int(side));
    }
    /// Whether the arm has the skill under test, in any version.
    bool hasSkill(Side side) const { return m_hasSkill.at(int(side)); }
    /// Whether it has that or another in its place.
    bool hasSkillToOffer(Side side) const;
    bool canRunScripts() const
    {
        return m_skills.offersScripts || m_arms.first().setup.usesWorkFolder;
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
    /// A copy that gets fresh answers, to confirm the verdict of the evaluation `id`.
    EvalPlan recheckOf(qint64 id, int repeats) const;
    /// That id; else 0.
    qint64 recheckedId() const { return m_recheckedId; }

    QList<Side> sides() const;
    const Arm &arm(Side side) const { return m_arms.at(int(side)); }
    const Arm &judge() const { return m_judge; }
    const QString &label(Side side) const { return m_labels.at(int(side)); }

    /// The fingerprint and the case keys change with anything that could change an answer or a
    /// grade.
    const QString &fingerprint() const { return m_fingerprint; }
    const QStringList &caseKeys() const { return m_caseKeys; }

    const CaseInputs &inputs(qsizetype index) const { return m_inputs.at(index); }
    /// Those whose packages every arm gets.
    const QList<Skill> &sharedSkills() const { return m_sharedSkills; }
    /// The case's first message, or a follow-up, as it is written.
    Question question(qsizetype index, qsizetype turn) const;
    /// For the case's next message, after `turns`.
    RunRequest answerRequest(qsizetype index, Side side, const QList<Turn> &turns = {}) const;
    RunRequest choiceRequest(qsizetype index) const;
    RunRequest judgeRequest(const Question &question) const;

    Workload workload() const { return workloadOf(m_cases, m_skill, m_arms, m_judge, m_options); }

private:
    Result<> addArm(Arm arm);
    Result<> addCases(const CaseFile &file);
    void addCase(const TestCase &written, const TestCase &adapted, const CaseInputs &inputs);
    Result<> checkArms(const TestCase &test, const CaseInputs &inputs) const;
    RunRequest requestFor(const TestCase &test, const CaseInputs &inputs, Side side) const;
    Question asArmGetsIt(Question question, Side side) const;
    bool isUnderTest(const Skill &skill, const Setup &setup) const;
    void putOnOffer(const TestCase &test, Setup &setup, SkillSet &skills) const;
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
    QList<bool> m_hasSkill;
    QList<TestCase> m_cases;
    QList<CaseInputs> m_inputs;
    QStringList m_caseKeys;
    QHash<QString, int> m_timesSeen; ///< By case hash, to give duplicate cases distinct keys.
    qint64 m_recheckedId = 0;
    QString m_fingerprint;
    QStringList m_remarks;
    bool m_hasExplicitRepeats = true;
    bool m_isListed = true;
};

} // namespace sw
