#pragma once

#include "core/share/sourceoffer.h"

namespace sw {

inline const QString marketplaceFile = QStringLiteral(".claude-plugin/marketplace.json");

/// Claude Code's list of plugins.
struct Marketplace
{
    QSet<QString> folders; ///< The folders of the plugins within the source itself.
    QList<ExternalSource> externalSources;
    QStringList notes;

    /// `root` is the folder in `source` that holds the file. An empty file lists no plugins.
    static Marketplace read(const FileData &file, const QString &root, const Source &source);
};

} // namespace sw
