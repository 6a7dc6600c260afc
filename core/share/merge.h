#pragma once

#include "core/versions/fileset.h"

namespace sw {

/// The user's changes and a source's, both since `base`, put together.
struct Merge
{
    /// Both are the same where there is no conflict.
    FileSet preferringMine;
    FileSet preferringTheirs;

    static Merge of(const FileSet &base, const FileSet &mine, const FileSet &theirs);

    /// The files in which both changed the same lines, or the same thing that is no text.
    QStringList conflicts() const { return changedNames(preferringMine, preferringTheirs); }
};

} // namespace sw
