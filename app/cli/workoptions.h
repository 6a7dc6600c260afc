#pragma once

#include "core/base/result.h"
#include "core/run/setup.h"

class QCommandLineParser;

namespace sw::cli {

void declareWorkOptions(QCommandLineParser &parser);
bool wantsWork(const QCommandLineParser &parser);

/// Gives every Setup the work folder and the project of the options. A Setup file cannot turn them
/// on by itself.
[[nodiscard]] Result<> applyWorkOptions(const QCommandLineParser &parser, QList<Setup> &setups);

} // namespace sw::cli
