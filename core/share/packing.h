#pragma once

#include "core/library/catalog.h"
#include "core/library/privatefiles.h"
#include "core/versions/fileset.h"

namespace sw {

/// A skill's files, prepared for a pack or a delivery.
struct ExportedSkill
{
    QString folderName;
    FileSet files;
    QStringList notes; ///< What was left out or changed, and what others may reject.
    Omissions leftOut;
    bool isValid = true; ///< Meets the specification.
};

/// The skill's files without private ones and test cases, unless `included` names them. This
/// blocks.
Result<ExportedSkill> filesToShare(const CatalogEntry &entry, const QStringList &included);

/// A skill in the standard form stays byte for byte as it is, unless `makesValid` asks for the
/// changes that the specification needs. Error code "keys" if a text file outside `included` seems
/// to hold a key. This blocks.
Result<ExportedSkill> packOf(const CatalogEntry &entry, bool makesValid,
                             const QStringList &included);

} // namespace sw
