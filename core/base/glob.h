#pragma once

#include <QRegularExpression>

namespace sw {

/// Matches whole paths. `*` and `?` stay within a name, `**` crosses folders, and `[a-z]` and
/// `{a,b}` are choices. It is invalid if a bracket or brace is left open.
QRegularExpression globExpression(QStringView pattern);

} // namespace sw
