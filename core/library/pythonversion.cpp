#include "core/library/pythonversion.h"

#include "core/base/tr.h"

#include <QHash>
#include <QRegularExpression>
#include <QSysInfo>
#include <QVersionNumber>

namespace sw {
namespace {

struct Version
{
    enum Stage { Development, Alpha, Beta, Candidate, Final, Post };

    QVersionNumber release;
    Stage stage = Final;
    int serial = 0;

    explicit Version(const QString &text)
    {
        static const QRegularExpression suffix(uR"(^[._-]?(dev|a|b|rc|c|post)[a-z]*[._-]?(\d*))"_s);
        static const QHash<QString, Stage> stages = {{"dev", Development}, {"a", Alpha},
                                                     {"b", Beta},          {"rc", Candidate},
                                                     {"c", Candidate},     {"post", Post}};
        const QString plain = text.section(u'!', -1).toLower().mid(text.startsWith(u'v') ? 1 : 0);
        qsizetype end = 0;
        release = QVersionNumber::fromString(plain, &end);
        const QRegularExpressionMatch match = suffix.match(plain.sliced(end));
        stage = stages.value(match.captured(1), Final);
        serial = match.captured(2).toInt();
    }

    int compare(const Version &other) const
    {
        if (const int order =
                QVersionNumber::compare(release.normalized(), other.release.normalized()))
            return order;
        return stage == other.stage ? serial - other.serial : stage - other.stage;
    }

    bool startsWith(const QList<int> &prefix) const
    {
        QList<int> segments = release.segments();
        segments.resize(prefix.size());
        return segments == prefix;
    }
};

bool meets(const Version &have, const QString &comparison, const QString &wanted)
{
    const Version bound(wanted);
    const QList<int> segments = bound.release.segments();
    const int order = have.compare(bound);
    if (comparison.startsWith("==") || comparison == "!=")
        return (wanted.endsWith(u'*') ? have.startsWith(segments) : order == 0)
               == (comparison != "!=");
    if (comparison == "~=")
        return order >= 0 && have.startsWith(segments.mid(0, segments.size() - 1));
    return (order < 0 && comparison.startsWith(u'<')) || (order > 0 && comparison.startsWith(u'>'))
           || (order == 0 && comparison.endsWith(u'='));
}

bool comparisonHolds(const QString &comparison, const QString &pythonVersion)
{
    static const QRegularExpression parts(uR"(^\s*(\w+)\s*([<>=!~]+)\s*["']([^"']*)["']\s*$)"_s);
    static const QHash<QString, QString> platform = {
        {"sys_platform", "linux"},
        {"platform_system", "Linux"},
        {"os_name", "posix"},
        {"platform_machine", QSysInfo::currentCpuArchitecture().replace("arm64", "aarch64")},
        {"implementation_name", "cpython"},
        {"platform_python_implementation", "CPython"}};
    const QRegularExpressionMatch match = parts.match(comparison);
    const QString name = match.captured(1);
    if (name == "python_version" || name == "python_full_version") {
        const Version have(name == "python_version" ? pythonVersion.section(u'.', 0, 1)
                                                    : pythonVersion);
        return meets(have, match.captured(2), match.captured(3));
    }
    return platform.contains(name)
           && (platform[name] == match.captured(3)) == (match.captured(2) == "==");
}

} // namespace

bool PythonRequirement::isOfInterpreter() const
{
    const QString key = normalisedDistribution(name);
    return key == "python" || key == "python3";
}

std::optional<PythonRequirement> parsePythonRequirement(const QString &text)
{
    static const QRegularExpression syntax(
        uR"(^([A-Za-z0-9][\w.-]*+)\s*+(\[[\w,. -]*+\])?\s*+(?:\(?((?:\s*+[<>=!~]{1,3}\s*+[\w.*+!-]++\s*+,?)*+)\)?|(@)[^;]*+)\s*+(?:;(.*))?\z)"_s);
    const QRegularExpressionMatch parts = syntax.match(text);
    if (!parts.hasMatch())
        return {};
    return PythonRequirement{parts.captured(1), parts.captured(2), parts.captured(3).remove(u' '),
                             parts.hasCaptured(4), parts.captured(5)};
}

QString normalisedDistribution(QString name)
{
    static const QRegularExpression separators(u"[-_.]+"_s);
    return name.replace(separators, "-").toLower();
}

bool meetsSpecifiers(const QString &version, const QString &specifiers)
{
    static const QRegularExpression specifier(uR"(([<>=!~]+)\s*([^\s,]+))"_s);
    const Version have(version);
    for (const QRegularExpressionMatch &match : specifier.globalMatch(specifiers)) {
        if (!meets(have, match.captured(1), match.captured(2)))
            return false;
    }
    return true;
}

bool markerHolds(const QString &marker, const QString &pythonVersion)
{
    static const QRegularExpression innermost(uR"(\(([^()]*+)\))"_s);
    static const QRegularExpression either(uR"(\bor\b)"_s);
    static const QRegularExpression both(uR"(\band\b)"_s);
    constexpr qsizetype maxLength = 500;
    if (marker.size() > maxLength)
        return false;
    if (const QRegularExpressionMatch group = innermost.match(marker); group.hasMatch()) {
        const QString verdict =
            markerHolds(group.captured(1), pythonVersion) ? " true " : " false ";
        return markerHolds(
            QString(marker).replace(group.capturedStart(), group.capturedLength(), verdict),
            pythonVersion);
    }
    return std::ranges::any_of(marker.split(either), [&](const QString &alternative) {
        return std::ranges::all_of(alternative.split(both), [&](const QString &comparison) {
            return comparison.trimmed() == "true" || comparisonHolds(comparison, pythonVersion);
        });
    });
}

} // namespace sw
