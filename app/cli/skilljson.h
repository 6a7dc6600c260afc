#pragma once

#include "core/library/catalog.h"

#include <QJsonObject>

namespace sw::cli {

/// A skill as `list --json` and `lint --json` print it.
QJsonObject skillJson(const CatalogEntry &entry, const QList<Diagnostic> &diagnostics);

} // namespace sw::cli
