#pragma once

#include "core/library/catalog.h"

#include <functional>
#include <memory>
#include <stop_token>

namespace sw {

struct ScanOptions
{
    Catalog known; ///< Entries whose files are unchanged are reused.
    std::shared_ptr<Environment> environment = std::make_shared<Environment>();
    std::stop_token stop; ///< If a stop is requested, the result is incomplete.
    std::function<void(const QString &folder)> entering;
    QString releasesFolder;
};

/// Reads every skill in `sources`; of two with the same name, the earlier wins. Blocks, and is safe
/// on any thread.
Catalog scanSources(const QList<LibrarySource> &sources, const ScanOptions &options = {});

/// Whether the skill's file, and the packages that its folder declares, are as the scan read them.
bool isUpToDate(const CatalogEntry &entry);

} // namespace sw
