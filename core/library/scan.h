#pragma once

#include "core/library/catalog.h"

#include <functional>
#include <memory>
#include <stop_token>

namespace sw {

struct ScanOptions
{
    Catalog known; ///< Its entries are taken over where their files are unchanged.
    std::shared_ptr<Environment> environment = std::make_shared<Environment>();
    std::stop_token stop; ///< After a request the result is incomplete.
    std::function<void(const QString &folder)> entering;
    QString releasesFolder;
};

/// Reads every skill in `sources`; of two with one name, the earlier wins. This blocks, and is safe
/// on any thread.
Catalog scanSources(const QList<LibrarySource> &sources, const ScanOptions &options = {});

} // namespace sw
