#pragma once

#include "core/eval/evalplan.h"

class QCommandLineParser;

namespace sw {
class Services;
}

/// The options that choose a chat model, and say how it is asked.
namespace sw::cli {

void declareModelOptions(QCommandLineParser &parser);

/// The options fill in the fields that `setup` leaves unset.
Result<Arm> armFromOptions(const QCommandLineParser &parser, Services &services, Setup setup);

Result<EvalOptions> readRepeatsAndJobs(const QCommandLineParser &parser);

} // namespace sw::cli
