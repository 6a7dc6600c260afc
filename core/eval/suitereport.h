#pragma once

#include "core/eval/evalreport.h"
#include "core/eval/suitesurvey.h"

namespace sw {

/// How one skill fared in a run of all. In the order of the table: the worst first.
enum class Standing { Worse, Error, Unfinished, Unclear, NoBaseline, Better };

struct SuiteRow
{
    QString name;
    QString path;
    QString error; ///< Why it could not be run, or was stopped.
    QStringList remarks;
    EvalReport report;  ///< Its id is 0 if it has not been started.
    EvalReport recheck; ///< The second run of a suspect.

    // SuiteReport::decide() sets the rest.
    Standing standing = Standing::Unfinished;
    bool isSuspect = false;
    /// As the report's own, but with allowance for the number of skills.
    std::optional<PairedDifference> difference;

    bool hasRun() const { return report.id != 0; }
    qsizetype errorCount() const { return report.errorCount() + recheck.errorCount(); }
    qsizetype pendingCount() const { return report.pendingCount() + recheck.pendingCount(); }

    bool needsLook() const { return standing <= Standing::Error || isSuspect || errorCount() > 0; }

    /// Such as "▼ Worse".
    QString standingText() const;
    /// What that rests on.
    QString detail() const;
};

struct SuiteReport
{
    QDateTime started;
    SuiteScope scope;
    Setup setup; ///< Of SuiteRequest::arm.
    std::optional<Setup> judge;
    EvalOptions options;
    QList<SuiteRow> rows;

    /// The table for one evaluation, with its own verdicts.
    static SuiteReport of(const EvalReport &report);

    /// Gives each row its standing. There are no verdicts until every first run is complete.
    void decide();
    /// The indexes of the rows, the worst first.
    QList<qsizetype> order() const;

    qsizetype count(Standing standing) const;
    bool hasWorkLeft() const;
    EvalUsage spending() const;
    /// The title of that arm's column, such as "HEAD" or "Now".
    QString armTitle(Side side) const;
    /// The titles, and then the cells of each row in order().
    QList<QStringList> table() const;
    /// Such as "12 skills · 1 worse · 3 better".
    QString headline() const;
};

} // namespace sw
