#pragma once

#include "core/improve/experiment.h"
#include "core/improve/skillsection.h"

namespace sw {

/// What leaving one section out did.
struct SectionEffect
{
    enum class Kind { None, Helps, Hurts, Unknown };

    SkillSection section;
    Kind kind = Kind::Unknown;     ///< Unknown after errors.
    QStringList cases;             ///< The titles of those behind a mark.
    bool doesSkillFailAll = false; ///< Then no section could be seen to help.

    /// Such as "5 cases need this".
    QString text() const;
};

struct CoverageReport
{
    static bool exists(const ExperimentStore &store, const QString &skillPath);
    /// The last one of that skill, as far as its sections are still as they were.
    static CoverageReport load(const ExperimentStore &store, const Skill &skill);

    QList<SectionEffect> sections;
    double rate = 0; ///< Of the whole skill.
    QString error;   ///< The first, if there was any.

    /// With `sections: [{heading, line, tokens, effect, cases}]`.
    QJsonObject toJson() const;
};

/// Runs the cases with each section left out in turn, against one set of the full skill's answers.
/// A section that shows a difference, but not a clear one, is run again on those cases alone. Each
/// pass allows for the number of its tests and has half the risk, so a skill whose sections do
/// nothing gets a mark at most 5% of the time.
class Coverage final : public Experiment
{
    Q_OBJECT

public:
    static constexpr QLatin1StringView kind{"coverage-steps"};

    struct Options
    {
        int repeats = 2; ///< In the first pass.
        EvalBudget budget;
        bool resumes = false;
    };

    /// Of the first pass. Fails if the skill has no sections, or too many.
    static Result<qsizetype> requestCount(const Scorer &scorer, int repeats);

    Coverage(Scorer scorer, const Options &options, ExperimentStore store);

    /// Valid once it has finished without an error.
    const CoverageReport &report() const { return m_report; }

private:
    struct Suspect
    {
        qsizetype section = 0;
        Verdict verdict = Verdict::Unclear; ///< On the full skill.
        QList<qsizetype> cases;
    };

    Skill without(qsizetype section) const;
    void sample(const Skill &skill, const QList<qsizetype> &cases, int firstDraw, int repeats,
                const Scorer::Done &then);
    void screen(qsizetype section);
    void recheckFullSkill();
    void recheck(qsizetype suspect);
    void mark(const Suspect &suspect);

    const int m_repeats;
    CoverageReport m_report;
    // Of the pass that is under way.
    QList<qsizetype> m_cases;
    Scoring m_full;
    QList<Suspect> m_suspects;
    int m_recheckRepeats = 0;
};

} // namespace sw
