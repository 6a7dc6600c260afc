#pragma once

#include "core/base/result.h"

class QCommandLineParser;

namespace sw {
class Services;
}

/// The options that choose an embedding model.
namespace sw::cli {

void declareEmbeddingOptions(QCommandLineParser &parser);

/// Without any of these options the router keeps the model in the settings, if `keepsConfigured`.
Result<> applyEmbeddingOptions(const QCommandLineParser &parser, Services &services,
                               bool keepsConfigured = true);

} // namespace sw::cli
