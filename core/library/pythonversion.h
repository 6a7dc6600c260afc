#pragma once

#include <QString>

namespace sw {

/// Whether `version` meets specifiers such as `>=1.2,!=1.4.*`, by the rules of PEP 440.
bool meetsSpecifiers(const QString &version, const QString &specifiers);

/// Whether an environment marker such as `sys_platform == "win32"` holds on Linux with that Python.
/// One that cannot be decided here does not, so that it never makes a skill unavailable.
bool markerHolds(const QString &marker, const QString &pythonVersion);

} // namespace sw
