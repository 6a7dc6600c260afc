#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <chrono>
#include <functional>
#include <stop_token>

namespace sw {

/// Runs git so that nothing in a repository or an address makes it run anything else. It blocks.
struct Git
{
    QString folder;
    bool mayConnect = false;
    std::stop_token stop;

    /// Asked now and then. An error ends git.
    std::function<Result<>()> watch;

    /// If set, what it prints is appended to this file, and not returned.
    QString outputFile;

    /// While it may connect, it is ended after this long without a word. So ask for its progress.
    std::chrono::milliseconds patience = std::chrono::seconds(60);

    /// Returns what it printed.
    Result<QByteArray> run(const QStringList &arguments, const QByteArray &input = {}) const;
};

/// Such as "In git: modified". Empty outside a checkout.
QString gitStatusOf(const QString &path);

} // namespace sw
