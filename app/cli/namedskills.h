#pragma once

#include "app/cli/console.h"
#include "core/library/catalog.h"

class QCommandLineParser;

namespace sw::cli {

/// The skills at the positional arguments, which are files or folders; without any, the library.
Result<Catalog> readNamedSkills(const QCommandLineParser &parser, const Console &console);

} // namespace sw::cli
