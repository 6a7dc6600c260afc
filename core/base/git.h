#pragma once

#include "core/base/result.h"

#include <QStringList>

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

    /// Returns what it printed.
    Result<QByteArray> run(const QStringList &arguments, const QByteArray &input = {}) const;
};

/// Such as "In git: modified". Empty outside a checkout.
QString gitStatusOf(const QString &path);

} // namespace sw
