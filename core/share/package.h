#pragma once

#include "core/share/sourceoffer.h"

namespace sw {

/// The files of one skill in a source. Symlinks are replaced by copies.
struct Package
{
    /// A Git LFS file or a submodule that the user has not agreed to fetch.
    struct Missing
    {
        QString name;
        bool isSubmodule = false;
        Result<QString> address; ///< An error if it cannot be fetched.

        QString text() const;
    };

    QString path; ///< The skill's folder in the source.
    QString folderName;
    FileSet files;
    Omissions leftOut;
    QList<Missing> missing;
    QStringList warnings;
    QStringList namesakes; ///< The paths of the source's other skills of this name.

    /// Fetches only the addresses in Source::followed, and takes only the private files in
    /// Source::included. This blocks.
    static Result<Package> read(const SourceOffer &offer, const OfferedSkill &skill,
                                const std::stop_token &stop = {});

    /// The addresses from which the missing parts can be fetched.
    QStringList addresses() const;
};

} // namespace sw
