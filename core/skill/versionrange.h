#pragma once

#include "core/base/result.h"

#include <QVersionNumber>

namespace sw {

/// A set of acceptable skill versions: `1.2.0`, `1.2` (any 1.2.x), `^1.2`, `~1.2.3`, `*`, or
/// comparisons that must all hold, such as `>=1.2 <2`.
class VersionRange final
{
public:
    static Result<VersionRange> parse(const QString &text);

    /// A pre-release such as `2.0.0-beta` is only in the range that spells it out.
    bool contains(const QString &version) const;

private:
    struct Term
    {
        QString relation;
        QVersionNumber number;
        bool isPreRelease = false;
    };

    QString m_spelling; ///< The range as written; an exact version loses its `=` or `v`.
    QList<Term> m_terms;
};

/// The numbers of a version, padded to three; null unless it is a stable version.
QVersionNumber stableVersion(QStringView version);

} // namespace sw
