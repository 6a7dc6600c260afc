#pragma once

#include <QByteArray>

#include <cstdio>
#include <functional>

class QObject;

/// What only the operating system can say about the standard streams.
namespace sw::cli {

bool isTerminal(std::FILE *stream);

/// While `owner` lives, calls back from the event loop with standard input as it comes, and with
/// no bytes at its end.
void watchStandardInput(QObject *owner, const std::function<void(const QByteArray &)> &received);

} // namespace sw::cli
