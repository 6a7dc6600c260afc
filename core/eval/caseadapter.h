#pragma once

#include "core/eval/caseinputs.h"
#include "core/eval/skillonly.h"
#include "core/run/backend.h"

namespace sw {

/// Fits cases, as their authors wrote them, to a skill and to the arms of one evaluation.
class CaseAdapter final
{
public:
    /// The arguments must outlive it. The arms have their backends.
    CaseAdapter(const Skill &skill, const SkillSet &skills, const QList<Arm> &arms);

    /// Whether skills can be on offer in these arms. A flow always runs its own.
    bool canOffer() const { return m_canOffer; }

    /// Changes `test` into what will run, with what is not honoured among its `limitations`, and
    /// reads its files. Fails if it cannot run. Error code if it could with a work folder:
    /// "needs-work".
    Result<CaseInputs> adapt(TestCase &test);

private:
    Result<> check(const TestCase &test) const;
    void adaptLoading(TestCase &test) const;
    void adaptScripts(TestCase &test, bool lacksOtherSkill);
    bool hasWorkFolder() const { return m_arms.first().setup.usesWorkFolder; }

    const Skill &m_skill;
    const SkillSet &m_skills;
    const QList<Arm> &m_arms;
    const bool m_canOffer;
    const QStringList m_files; ///< The skill's.
    const SkillOnlyRule m_rule;
    CaseReader m_reader;
};

} // namespace sw
