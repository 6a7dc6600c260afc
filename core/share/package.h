#pragma once

#include "core/share/sourceoffer.h"

namespace sw {

/// The files of one skill of a source. Links have become copies.
struct Package
{
    /// A file in Git LFS, or a submodule, which the user has not asked to bring.
    struct Missing
    {
        QString name;
        bool isSubmodule = false;
        Result<QString> address; ///< Fails if it cannot be brought.

        QString text() const;
    };

    QString path; ///< Of its folder in the source.
    QString folderName;
    FileSet files;
    Omissions leftOut;
    QList<Missing> missing;
    QStringList warnings;
    QStringList namesakes; ///< The paths of the source's other skills of this name.

    /// Follows the addresses, and includes the files, that the offer's source allows. This blocks.
    static Result<Package> read(const SourceOffer &offer, const OfferedSkill &skill,
                                const std::stop_token &stop = {});

    /// Where the missing parts can be brought from.
    QStringList addresses() const;
};

} // namespace sw
