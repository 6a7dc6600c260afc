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
    QString path; ///< Only this folder in it.
    QString page; ///< From a browser's address: a ref and a path, not yet told apart.

    // What the user has agreed to.
    QStringList followed; ///< Addresses that the source names.
    QStringList included; ///< Files of a skill that would be held back.

    /// Takes what people paste; docs/sharing.md has the forms. A folder counts as a repository if
    /// it is bare, or has a ref.
    static Result<Source> parse(const QString &text, const QString &ref = {},
                                const QString &path = {});

    /// An address that this source names, which may be relative to its own. Fails for one that is
    /// not on a server, since a stranger must not make us read the user's own repositories.
    Result<QString> addressNamed(const QString &address) const;

    /// A branch can look like one too.
    bool mayNameCommit() const;
    QString label() const;

    QJsonObject toJson() const;
    static Source fromJson(const QJsonValue &json);
};

[[nodiscard]] Result<> checkRef(const QString &ref);

} // namespace sw
