#pragma once

#include "core/base/job.h"
#include "core/cases/check.h"
#include "core/eval/grade.h"
#include "core/eval/trialrecord.h"
#include "core/work/workdir.h"

namespace sw {

/// Grades by the checks that read a trial's files or run a command among them. Each sees the work
/// folder as the model left it, and leaves it so.
class FolderChecks final : public Job
{
    Q_OBJECT

public:
    struct Context
    {
        TrialRecord record;
        Fixture fixture;
        std::shared_ptr<const ScratchFolder> evals;
        QList<Skill> skills; ///< Commands get their packages.
        QStringList secretVariables;
    };

    static bool handles(const Check &check)
    {
        return check.readsFiles() || check.type == Check::Type::Command;
    }

    FolderChecks(QList<Check> checks, Context context, Runner &runner);

    /// One for each check, once the job has finished without being stopped.
    const QList<Grade> &grades() const { return m_grades; }

private:
    void gradeNext();
    void readFiles(const Check &check);
    void openFolder(const Check &check);
    void runCommand(const Check &check, const std::shared_ptr<WorkDir> &folder);
    void take(const Grade &grade);

    const QList<Check> m_checks;
    const Context m_context;
    Runner &m_runner;
    QList<Grade> m_grades;
};

} // namespace sw
