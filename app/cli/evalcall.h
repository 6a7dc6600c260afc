#pragma once

#include "app/cli/console.h"
#include "core/base/job.h"
#include "core/eval/evalexport.h"
#include "core/eval/evalplan.h"

class QCommandLineParser;

namespace sw {
class Services;
}

namespace sw::cli {

/// What `eval` has read from its command line, for one skill or for all.
struct EvalCall
{
    const QCommandLineParser &parser;
    const Console &console;
    Services &services;
    SkillSet skills;
    EvalOptions options;
    double minPass = 0;

    /// The judge that the options name, if they name one.
    Result<std::optional<Arm>> judge(const Arm &candidate) const;
    /// Calls `write` for each report that was asked for, and returns why any failed.
    QStringList
    writeReports(const std::function<Result<>(ReportFormat, const QString &)> &write) const;
    /// Prints `reasons`. With any, the work has failed.
    ExitStatus statusFor(const QStringList &reasons) const;
    /// Runs `job` to its end, with a line from `progress` now and then.
    void waitFor(Job &job, const std::function<std::pair<qsizetype, qsizetype>()> &progress) const;
};

void declareJudgeAndBudget(QCommandLineParser &parser);
Result<EvalBudget> readBudget(const QCommandLineParser &parser);

void declareEvalCall(QCommandLineParser &parser);

/// Checks the options, opens the services, and hands all that to `evaluate`.
Result<ExitStatus> withEvalCall(const QCommandLineParser &parser, const Console &console,
                                Result<ExitStatus> (*evaluate)(const EvalCall &));

QJsonObject workloadToJson(const Workload &workload, const QStringList &problems);

} // namespace sw::cli
