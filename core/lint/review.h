#pragma once

#include "core/base/textfile.h"
#include "core/lint/clients.h"
#include "core/lint/finding.h"

namespace sw {

struct ClientReport
{
    const Client *client = nullptr;
    Findings findings;

    /// Error if it will not load, Warning if it loads with a catch, else Hint.
    Severity worst() const;
};

/// All that lint has to say of a skill. Each list is in the order of its lines.
struct Review
{
    Findings findings; ///< Those of loading included.
    QList<ClientReport> clients;

    /// The findings with those of one client, whose verdict alone decides what is an error. An
    /// empty id gives just the findings.
    Findings findingsFor(const QString &clientId) const;
};

/// Looks for linked files, so it does not belong on the GUI thread.
Review reviewSkill(const Skill &skill, bool isPlainUtf8);

/// A skill's text and file format after fixes.
struct Fixed
{
    QString text;
    TextFile format;
    QStringList codes; ///< Of what was mended.
};

/// Applies the fixes that need no choice. With a client, also those that only it asks for.
Fixed withSafeFixes(const TextFile &file, const QString &path, const QString &clientId);

} // namespace sw
