#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <chrono>
#include <functional>
#include <stop_token>

namespace sw {

/// Runs git, blocking, and configured so that no repository or URL can make it run another program.
struct Git
{
    QString folder;
    bool mayConnect = false;
    std::stop_token stop;

    /// Polled while git runs. An error kills git.
    std::function<Result<>()> watch;

    /// If set, git's standard output is appended to this file instead of being returned.
    QString outputFile;

    /// With `mayConnect`, git is killed after this long without output, so pass it `--progress`.
    std::chrono::milliseconds idleTimeout = std::chrono::seconds(60);

    /// Lets the repository's hooks run. Only for what the user has asked git to do.
    bool isTrusted = false;

    /// Returns git's standard output.
    Result<QByteArray> run(const QStringList &arguments, const QByteArray &input = {}) const;
};

/// The root of the checkout that holds `path`, found without running git; empty if there is none.
QString repositoryAbove(QString path);

/// Such as "In git: modified". Empty outside a checkout.
QString gitStatusOf(const QString &path);

} // namespace sw
