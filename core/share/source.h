#pragma once

#include "core/base/result.h"

#include <QJsonObject>
#include <QStringList>

namespace sw {

/// Where skills come from.
struct Source
{
    QString location; ///< A git address, or the absolute path of a folder or an archive.
    bool isGit = false;
    QString ref;  ///< A branch, a tag or a commit; empty for the repository's default.
    QString path; ///< Restricts the source to this folder.
    QString page; ///< From a browser URL: a ref and a path, not yet split.

    // What the user has agreed to.
    QStringList followed; ///< Submodule and LFS addresses that may be fetched.
    QStringList included; ///< Files to install although normally left out.

    /// Parses what a user pastes; docs/sharing.md has the forms. A local folder counts as a
    /// repository if it is bare or a ref is given.
    static Result<Source> parse(const QString &text, const QString &ref = {},
                                const QString &path = {});

    /// Resolves an address found in this source, which may be relative to the source's own. Fails
    /// for a local one, since an untrusted source must not make us read the user's repositories.
    Result<QString> addressNamed(const QString &address) const;

    /// Whether `ref` looks like a commit hash. A branch's name can, too.
    bool mayNameCommit() const;
    QString label() const;

    QJsonObject toJson() const;
    static Source fromJson(const QJsonValue &json);
};

[[nodiscard]] Result<> checkRef(const QString &ref);

} // namespace sw
