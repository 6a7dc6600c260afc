#pragma once

#include "core/library/catalog.h"

#include <stop_token>

class QFileInfo;

namespace sw {

/// Reads every skill in `sources`; of two with one name, the earlier wins. This blocks, and is safe
/// on any thread. After a stop request the result is incomplete.
Catalog scanSources(const QList<LibrarySource> &sources, const std::stop_token &stop = {});

/// The order of two files within one source.
bool precedesInScan(const QString &path, const QString &otherPath);

/// Version control data, installed packages and caches: never part of a skill.
bool isToolingFolder(const QFileInfo &folder);

} // namespace sw
