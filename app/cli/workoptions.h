#pragma once

#include "app/cli/console.h"
#include "core/base/result.h"
#include "core/run/setup.h"

class QCommandLineParser;

namespace sw {
class Services;
} // namespace sw

namespace sw::cli {

void declareWorkOptions(QCommandLineParser &parser);
bool wantsWork(const QCommandLineParser &parser);
/// The permissions, the MCP servers and the client's program.
[[nodiscard]] Result<> applyToolOptions(const QCommandLineParser &parser, const Console &console,
                                        Services &services);

/// Gives every Setup the work folder and the project of the options. A Setup file cannot turn them
/// on by itself.
[[nodiscard]] Result<> applyWorkOptions(const QCommandLineParser &parser, QList<Setup> &setups);

} // namespace sw::cli
