#pragma once

#include "core/library/catalog.h"
#include "core/versions/fileset.h"

namespace sw {

/// A skill as it goes to others.
struct Outgoing
{
    QString folderName;
    FileSet files;
    QStringList notes;   ///< What was left out or changed, and what others may reject.
    bool isValid = true; ///< By the specification.
};

/// Its files without dotfiles, keys, test cases and installed packages. This blocks.
Result<Outgoing> filesToShare(const CatalogEntry &entry);

/// A skill in the standard form stays byte for byte as it is, unless `makesValid` asks for the
/// changes that the specification needs. This blocks.
Result<Outgoing> packOf(const CatalogEntry &entry, bool makesValid);

} // namespace sw
