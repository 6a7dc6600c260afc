#pragma once

#include <QStringList>

#include <optional>

namespace sw {

/// `word` as one argument, whatever it holds.
QString shellQuoted(QString word);

/// The simple commands of a line of shell, without their quotes. Nothing if it has a substitution
/// or a subshell, which could run any.
std::optional<QStringList> simpleCommandsOf(const QString &command);

} // namespace sw
