#pragma once

#include "core/library/catalog.h"

#include <QCommandLineParser>

#include <memory>

namespace sw {
class Services;
}

/// What most commands read from their command line: the library, a message and numbers.
namespace sw::cli {

class Console;

void declareLibraryOption(QCommandLineParser &parser);
void declareIncludeOption(QCommandLineParser &parser);
void declareMessageArgument(QCommandLineParser &parser);

/// Scans the `--library` folders, or else the user's library.
Result<Catalog> readCatalog(const QCommandLineParser &parser, const Console &console);
/// For a command on all skills, whose caller may have meant the current folder.
void noteIfOnlyExamples(const Catalog &catalog, const Console &console);

/// The one argument, or standard input for `-`.
Result<QString> readMessage(const QStringList &arguments);

/// An option's value, which must satisfy `rule`.
Result<double> readNumber(const QCommandLineParser &parser, const QString &option,
                          const ValueRule &rule);

Result<std::unique_ptr<Services>> openServices(const Console &console);

/// `error` with its remedy phrased in command-line options.
Error withCliRemedy(const Error &error);

} // namespace sw::cli
