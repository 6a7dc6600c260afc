#pragma once

#include "core/run/offers.h"

class QCommandLineParser;

namespace sw {
class Services;
} // namespace sw

namespace sw::cli {

void declareContextOption(QCommandLineParser &parser);
/// The catalog of the client that `option` names, at `--context`.
Result<ClientCatalog> readClientCatalog(const QCommandLineParser &parser, const QString &option,
                                        const SkillSet &skills);

void declareClientOptions(QCommandLineParser &parser);
/// Puts `setup` in the client of `--client`, unless it has a target.
Result<Setup> withClientOption(const QCommandLineParser &parser, Setup setup);
/// Takes `--client-program`.
[[nodiscard]] Result<> applyClientProgram(const QCommandLineParser &parser, Services &services);

} // namespace sw::cli
