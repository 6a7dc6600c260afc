#include "core/skill/versionrange.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace sw {
namespace {

QVersionNumber padded(const QVersionNumber &number)
{
    return {number.majorVersion(), number.minorVersion(), number.microVersion()};
}

/// The leading segments that `^` or `~` holds fixed.
QVersionNumber fixedPart(const QString &relation, const QVersionNumber &number)
{
    const QList<int> segments = number.segments();
    const auto firstNonZero =
        std::ranges::find_if(segments, [](int segment) { return segment != 0; });
    return QVersionNumber(
        segments.mid(0, relation == u'~' ? 2 : firstNonZero - segments.begin() + 1));
}

bool holds(const QString &relation, const QVersionNumber &bound, bool isPreRelease,
           const QVersionNumber &version)
{
    // A pre-release comes just before its stable version.
    const bool within = !isPreRelease && bound.isPrefixOf(version);
    const bool above = !within && version >= padded(bound);
    if (relation == u'^' || relation == u'~')
        return (within || above) && fixedPart(relation, bound).isPrefixOf(version);
    if (within)
        return relation.isEmpty() || relation.endsWith(u'=');
    return relation.startsWith(above ? u'>' : u'<');
}

} // namespace

Result<VersionRange> VersionRange::parse(const QString &text)
{
    static const QRegularExpression term(
        uR"(\G[\s,]*(\^|~|[<>]=?|={0,2})\s*v?(\d+(?:\.\d+){0,2})(?:\.[x*])*(-[\w.-]+)?)"_s);
    VersionRange range;
    const QString trimmed = text.trimmed();
    range.m_spelling = trimmed;
    qsizetype end = trimmed == u'*' ? 1 : 0;
    for (const QRegularExpressionMatch &match : term.globalMatch(trimmed)) {
        end = match.capturedEnd();
        const QString relation = match.captured(1);
        range.m_terms.append(
            {relation, QVersionNumber::fromString(match.captured(2)), match.hasCaptured(3)});
        if (match.capturedLength() == trimmed.size()
            && (relation.isEmpty() || relation.startsWith(u'=')))
            range.m_spelling = trimmed.sliced(match.capturedStart(2));
    }
    if (end != trimmed.size())
        return fail(Tr::tr("“%1” is not a version range such as 1.2.0, ^1.2 or >=1.0.").arg(text));
    return range;
}

bool VersionRange::contains(const QString &version) const
{
    if (m_terms.isEmpty() || version == m_spelling || version == u'v' + m_spelling)
        return true;
    const QVersionNumber number = stableVersion(version);
    return !number.isNull() && std::ranges::all_of(m_terms, [&](const Term &term) {
        return holds(term.relation, term.number, term.isPreRelease, number);
    });
}

QVersionNumber stableVersion(QStringView version)
{
    if (version.startsWith(u'v'))
        version = version.sliced(1);
    qsizetype suffix = 0;
    const QVersionNumber number = QVersionNumber::fromString(version, &suffix);
    const bool isStable = !number.isNull() && (suffix == version.size() || version[suffix] == u'+');
    return isStable ? padded(number) : QVersionNumber();
}

} // namespace sw
