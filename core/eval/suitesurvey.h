#pragma once

#include "core/cases/testcase.h"
#include "core/eval/evalplan.h"

#include <stop_token>

namespace sw {

/// Which skills a run of all takes, and what it holds each against.
struct SuiteScope
{
    QString changedSince; ///< A commit; empty for all skills that have cases.
    bool hasBaseline = true;
    QString baselineCommit; ///< Empty for no skill.

    bool operator==(const SuiteScope &) const = default;
};

struct SuiteMember
{
    Skill skill;
    QList<TestCase> cases;
    QString baselinePath; ///< Its version in SuiteScope::baselineCommit, if that has one.
    QString error;        ///< Why it cannot be run; else empty.
    QStringList remarks;
};

/// The skills that have cases, with their drafts. The bundled ones take part only if there are no
/// others. Versions from a commit go into `commitsFolder`. Fails for an unknown commit, and with
/// the code "no-cases" if no skill has any. This blocks.
Result<QList<SuiteMember>> surveySuite(const SuiteScope &scope, const SkillSet &skills,
                                       const QString &commitsFolder,
                                       const std::stop_token &stop = {});

/// Everything about a run of all skills.
struct SuiteRequest
{
    SuiteScope scope;
    Arm arm; ///< Without skills: the model and the work folder of both arms.
    std::optional<Arm> judge;
    EvalOptions options;
    bool resumes = false;

    EvalPlan::Request requestFor(const SuiteMember &member) const;
};

} // namespace sw
