#pragma once

#include "app/cli/console.h"
#include "core/flow/flowplan.h"
#include "core/run/runner.h"
#include "core/run/runstore.h"

#include <QCommandLineParser>

namespace sw {
class Services;
}

/// What `chat`, `compare` and `flow` share.
namespace sw::cli {

void declareAnswerOptions(QCommandLineParser &parser);

/// The input that these commands read before planning a run.
struct Request
{
    Question question;
    SkillSet skills;
    std::unique_ptr<Services> services;

    static Result<Request> read(const QCommandLineParser &parser, const Console &console,
                                bool hasFlow);
};

/// Starts all the plans, and waits for all the answers. `streamsText` is for a single plan.
QList<Run> answerAll(Runner &runner, const QList<RunPlan> &plans, const Console &console,
                     bool streamsText);

/// Prints one run, and delivers its files.
ExitStatus conclude(const QCommandLineParser &parser, const Console &console, const Run &run,
                    const Runner &runner);

/// Whether the answer is incomplete, or its output is at fault.
bool hasProblem(const Run &run);
QString outcomeText(const Run &run);

/// Returns false if a file could not be saved.
bool deliverFilesOf(const Run &run, const Runner &runner, const QCommandLineParser &parser,
                    const Console &console);

} // namespace sw::cli
