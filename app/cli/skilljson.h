#pragma once

#include "core/library/catalog.h"

#include <QJsonObject>

namespace sw::cli {

QJsonObject diagnosticJson(const Diagnostic &diagnostic);

/// A skill as `list --json` and `lint --json` print it.
QJsonObject skillJson(const CatalogEntry &entry, const QList<Diagnostic> &diagnostics);

} // namespace sw::cli
