#pragma once

#include "core/cases/newcases.h"
#include "core/run/runrequest.h"

namespace sw {

class Runner;

/// A conversation as a test case, for the user to look over.
struct CaseProposal
{
    /// `turns` are oldest first, and `skill` is to get the case.
    static CaseProposal of(const QList<Turn> &turns, const SkillInfo &skill, const Runner &runner);

    TestCase test;
    QMap<QString, QByteArray> inputs; ///< By their paths from the skill's folder.
    QStringList notes;

    /// `edited` with those of the inputs that it still names. Fails if it names a file that is
    /// neither among them nor the skill's, since an input would be lost.
    Result<NewCases> accepted(const TestCase &edited, const SkillInfo &skill) const;
};

} // namespace sw
