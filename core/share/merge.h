#pragma once

#include "core/versions/fileset.h"

namespace sw {

/// A three-way merge of the user's changes and a source's, both made since `base`.
struct Merge
{
    /// The two results differ only in the files that conflict.
    FileSet preferringMine;
    FileSet preferringTheirs;

    static Merge of(const FileSet &base, const FileSet &mine, const FileSet &theirs);

    /// The files in which both sides changed the same lines, or that both changed and are not text.
    QStringList conflicts() const { return changedNames(preferringMine, preferringTheirs); }
};

} // namespace sw
