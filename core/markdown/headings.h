#pragma once

#include "core/base/result.h"
#include "core/markdown/change.h"

namespace sw::md {

struct Heading
{
    QString title;
    int level = 1;
    qsizetype line = 0; ///< Its index.
    /// The heading with all up to the next that is no deeper, without the blank lines at the end.
    TextRange section;

    bool operator==(const Heading &) const = default;
};

QList<Heading> headingsOf(const Source &source);

/// The heading of the same level and parent that comes before or after that one; -1 if there is
/// none.
qsizetype siblingOf(const QList<Heading> &headings, qsizetype index, bool isBefore);

/// Moves a section to where another starts or, if that comes later, ends. Nothing if one is within
/// the other.
Result<Change> moveSection(const Source &source, const Heading &moved, const Heading &target);

/// The heading that `#anchor` leads to, by GitHub's rule.
std::optional<Heading> headingForAnchor(const Source &source, const QString &anchor);

} // namespace sw::md
