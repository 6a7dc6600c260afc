#pragma once

#include "core/base/textfile.h"
#include "core/lint/clients.h"
#include "core/lint/finding.h"

namespace sw {

/// Hint if there are none.
Severity worstOf(const Findings &findings);

struct ClientReport
{
    const Client *client = nullptr;
    Findings findings;

    /// Error if the skill will not load, Warning if it loads with problems, else Hint.
    Severity worst() const { return worstOf(findings); }
};

/// All lint results for a skill. Each list is sorted by line.
struct Review
{
    Findings findings; ///< Includes the parser's diagnostics.
    QList<ClientReport> clients;

    /// `findings` merged with one client's, which alone can be errors. An empty id gives just
    /// `findings`.
    Findings findingsFor(const QString &clientId) const;
};

/// Looks for linked files on disk, so keep it off the GUI thread.
Review reviewSkill(const Skill &skill, const TextFile &format = {});

/// A skill's text and file format after fixes.
struct FixResult
{
    QString text;
    TextFile format;
    QStringList codes; ///< The codes of the findings that were fixed.
};

/// Applies the fixes that need no choice, including those specific to `clientId` if it is given.
FixResult withSafeFixes(const TextFile &file, const QString &path, const QString &clientId);

} // namespace sw
