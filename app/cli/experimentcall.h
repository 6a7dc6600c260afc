#pragma once

#include "app/cli/evalcall.h"
#include "core/improve/experiment.h"

namespace sw::cli {

/// What `coverage` and `improve` share.
void declareExperimentCall(QCommandLineParser &parser);
/// Checks the options, opens the services, and hands all that to `run`.
Result<ExitStatus> withExperimentCall(const QCommandLineParser &parser, const Console &console,
                                      Result<ExitStatus> (*run)(const EvalCall &));

/// The named skill on the model of the options.
Result<Arm> candidateOf(const EvalCall &call);
Result<Scorer> testCaseScorer(const EvalCall &call, const Arm &candidate);
/// The options of the series that `--resume` goes on with; else empty.
QJsonObject resumedOptions(const EvalCall &call, const Scorer &scorer, const QString &kind);

/// Runs it to its end, with a line for each stage. Fails with its error, and says if it can be
/// resumed.
Result<> runExperiment(Experiment &experiment, const Console &console);

} // namespace sw::cli
