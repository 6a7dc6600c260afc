#pragma once

#include "core/share/sourceoffer.h"

namespace sw {

inline const QString marketplaceFile = QStringLiteral(".claude-plugin/marketplace.json");

/// Claude Code's list of plugins.
struct Marketplace
{
    QSet<QString> folders; ///< Of the plugins in the source itself.
    QList<Referral> referrals;
    QStringList notes;

    /// `root` is the folder in `source` that has it. An empty file gives an empty one.
    static Marketplace read(const FileData &file, const QString &root, const Source &source);
};

} // namespace sw
