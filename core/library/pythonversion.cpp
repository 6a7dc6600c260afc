#include "core/library/pythonversion.h"

#include "core/base/tr.h"

#include <QHash>
#include <QRegularExpression>
#include <QSysInfo>

#include <vector>

namespace sw {
namespace {

/// A version by PEP 440.
struct PythonVersion
{
    using Number = qulonglong;
    /// A part of a local version. Numbers come after words.
    using LocalPart = std::tuple<bool, Number, std::string>;

    Number epoch = 0;
    std::vector<Number> release;
    std::optional<std::pair<char, Number>> pre; ///< 'a', 'b' or 'c', and its number.
    std::optional<Number> post;
    std::optional<Number> dev;
    std::vector<LocalPart> local;

    static std::optional<PythonVersion> parse(const QString &text);

    /// Orders versions, without their local part.
    auto key() const
    {
        std::vector<Number> numbers = release;
        while (!numbers.empty() && numbers.back() == 0)
            numbers.pop_back();
        // 1.0.dev1 comes before 1.0a1, and 1.0 after 1.0rc1.
        const std::pair<char, Number> noPre(dev && !post ? '0' : 'z', 0);
        return std::tuple(epoch, numbers, pre.value_or(noPre), post, !dev, dev);
    }

    bool startsWith(const PythonVersion &prefix) const
    {
        std::vector<Number> numbers = release;
        numbers.resize(prefix.release.size());
        return epoch == prefix.epoch && numbers == prefix.release;
    }
};

std::optional<PythonVersion> PythonVersion::parse(const QString &text)
{
    static const QRegularExpression syntax(uR"(^v?(?:(?<epoch>\d+)!)?(?<release>\d+(?:\.\d+)*+)
            (?:[-_.]?(?<pre>alpha|a|beta|b|preview|pre|c|rc)[-_.]?(?<preNumber>\d*))?
            (?<post>-(?<shortPost>\d+)|[-_.]?(?:post|rev|r)[-_.]?(?<postNumber>\d*))?
            (?:[-_.]?dev[-_.]?(?<dev>\d*))?
            (?:\+(?<local>[a-z\d]+(?:[-_.][a-z\d]+)*+))?\z)"_s,
                                           QRegularExpression::ExtendedPatternSyntaxOption);
    static const QRegularExpression separator(u"[-_.]"_s);
    const QRegularExpressionMatch match = syntax.match(text.trimmed().toLower());
    if (!match.hasMatch())
        return {};
    const auto number = [&](QStringView group) { return match.captured(group).toULongLong(); };
    PythonVersion version{number(u"epoch")};
    for (const QString &part : match.captured(u"release").split(u'.'))
        version.release.push_back(part.toULongLong());
    if (const QString stage = match.captured(u"pre"); !stage.isEmpty())
        version.pre.emplace(std::min(stage.front().toLatin1(), 'c'), number(u"preNumber"));
    if (match.hasCaptured(u"post"))
        version.post = number(u"shortPost") + number(u"postNumber");
    if (match.hasCaptured(u"dev"))
        version.dev = number(u"dev");
    for (const QString &part : match.captured(u"local").split(separator, Qt::SkipEmptyParts)) {
        bool isNumber = false;
        const Number value = part.toULongLong(&isNumber);
        version.local.emplace_back(isNumber, value, isNumber ? std::string() : part.toStdString());
    }
    return version;
}

/// `<2.0` excludes the pre-releases of 2.0, unless the bound is itself a pre-release.
bool isBelow(const PythonVersion &have, PythonVersion bound)
{
    if (!bound.pre && !bound.dev)
        bound.dev = 0;
    return have.key() < bound.key();
}

/// `>2.0` excludes the post-releases of 2.0.
bool isAbove(const PythonVersion &have, const PythonVersion &bound)
{
    PythonVersion base = have;
    base.post.reset();
    base.dev.reset();
    return have.key() > bound.key() && base.key() != bound.key();
}

bool meets(const QString &version, const QString &comparison, const QString &wanted)
{
    if (comparison == "===")
        return version.compare(wanted, Qt::CaseInsensitive) == 0;
    const bool isPrefix = wanted.endsWith(".*");
    const std::optional<PythonVersion> have = PythonVersion::parse(version);
    const std::optional<PythonVersion> bound =
        PythonVersion::parse(isPrefix ? wanted.chopped(2) : wanted);
    if (!have || !bound)
        return false;
    if (comparison == "==" || comparison == "!=") {
        const bool isEqual = isPrefix
                                 ? have->startsWith(*bound)
                                 : have->key() == bound->key()
                                       && (bound->local.empty() || have->local == bound->local);
        return isEqual == (comparison == "==");
    }
    if (comparison == "~=") {
        PythonVersion series = *bound;
        series.release.pop_back();
        return have->key() >= bound->key() && have->startsWith(series);
    }
    if (comparison == "<")
        return isBelow(*have, *bound);
    if (comparison == ">")
        return isAbove(*have, *bound);
    if (comparison == "<=")
        return have->key() <= bound->key();
    return comparison == ">=" && have->key() >= bound->key();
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
        const QString have =
            name == "python_version" ? pythonVersion.section(u'.', 0, 1) : pythonVersion;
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
    for (const QRegularExpressionMatch &match : specifier.globalMatch(specifiers)) {
        if (!meets(version, match.captured(1), match.captured(2)))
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
