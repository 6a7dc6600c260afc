#pragma once

#include <QString>

#include <optional>

namespace sw {

/// Such as `requests[socks]>=2; os_name == "posix"`.
struct PythonRequirement
{
    QString name;
    QString extras; ///< With their brackets.
    QString specifiers;
    bool hasAddress = false;
    QString marker;

    bool isOfInterpreter() const;
};

std::optional<PythonRequirement> parsePythonRequirement(const QString &text);

/// A distribution's name, normalised for comparison as in PEP 503.
QString normalisedDistribution(QString name);

/// Whether `version` meets specifiers such as `>=1.2,!=1.4.*`, by the rules of PEP 440.
/// The version is an installed one, so a pre-release counts.
bool meetsSpecifiers(const QString &version, const QString &specifiers);

/// Whether an environment marker such as `sys_platform == "win32"` holds on Linux with that Python.
/// A marker that cannot be evaluated is false, so that it never makes a skill unavailable.
bool markerHolds(const QString &marker, const QString &pythonVersion);

} // namespace sw
