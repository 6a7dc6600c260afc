#pragma once

#include "core/share/bundle.h"

#include <QJsonObject>

#include <stop_token>

namespace sw {

/// Where skills come from.
struct Source
{
    QString location; ///< A git address, or the absolute path of a folder or an archive.
    bool isGit = false;
    QString ref;  ///< A branch, a tag or a commit; empty for the repository's default.
    QString path; ///< Only this folder in it.

    /// `#ref` may follow an address. A folder counts as a repository if it is bare, or has a ref.
    static Result<Source> parse(const QString &text, const QString &ref = {},
                                const QString &path = {});

    /// A branch can look like one too.
    bool mayNameCommit() const;

    QString label() const;

    QJsonObject toJson() const;
    static Source fromJson(const QJsonValue &json);
};

struct Fetched
{
    Source source;
    QString commit; ///< Empty unless it is from git.
    QList<Package> packages;
};

/// Writes nothing but a temporary folder for git. This blocks.
Result<Fetched> fetch(const Source &source, const std::stop_token &stop = {});

} // namespace sw
