#pragma once

#include "app/cli/console.h"
#include "core/library/catalog.h"

class QCommandLineParser;

namespace sw::cli {

/// The skills at the positional arguments, which are files or folders; without any, the library.
Result<Catalog> readNamedSkills(const QCommandLineParser &parser, const Console &console);

/// A skill that is named by its path joins the library, and shadows any other of its name.
Catalog including(const QString &path, const Catalog &catalog);

} // namespace sw::cli
