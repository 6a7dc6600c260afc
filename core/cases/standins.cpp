#include "core/cases/standins.h"

#include "core/base/json.h"
#include "core/base/jsonlayout.h"
#include "core/base/pattern.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/skill/parameter.h"

#include <QJsonArray>

namespace sw {

namespace {

/// A result may be written as JSON in place of text.
QString textOrJson(const QJsonValue &value)
{
    return value.isArray() ? QString::fromUtf8(compactJson(value)) : formatValue(value);
}

Result<QString> readCallPattern(const QJsonValue &value)
{
    if (value.isArray() || value.isObject())
        return fail(Tr::tr("The arguments of a stand-in are one pattern, as text."));
    const QString pattern = formatValue(value);
    if (const auto compiled = compilePattern(pattern); !compiled)
        return fail(Tr::tr("The pattern %1 is invalid: %2.")
                        .arg(firstCodePoints(pattern, 200), compiled.error().message));
    return pattern;
}

Result<QJsonValue> readMember(const QJsonValue &json, const QString &key, const ValueRule &rule)
{
    return Parameter{.rule = rule}
        .resolve(formatValue(json[key]).isEmpty() ? QJsonValue() : json[key])
        .map_error([&](const Error &error) { return Error{key + ": " + error.message}; });
}

QJsonObject withoutDefaults(QJsonObject json)
{
    for (const QString &key : json.keys()) {
        if (QJsonArray{"", 0, false, QJsonObject()}.contains(json.value(key)))
            json.remove(key);
    }
    return json;
}

QString argumentAt(QJsonValue arguments, const QString &path)
{
    for (const QString &step : path.split(u'.'))
        arguments = arguments.isArray() ? std::as_const(arguments)[step.toInt()]
                                        : std::as_const(arguments)[step];
    return textOrJson(arguments);
}

} // namespace

Result<ProgramStandIn> ProgramStandIn::fromJson(const QJsonValue &json)
{
    static const QRegularExpression programName(uR"(\A\w[\w.+@-]{0,100}\z)"_s,
                                                QRegularExpression::UseUnicodePropertiesOption);
    const QString name = json["name"].toString().trimmed();
    if (!name.contains(programName))
        return fail(Tr::tr("A stand-in needs the name of its program, such as gh, without a folder "
                           "or arguments."));
    const Result<QString> arguments = readCallPattern(json["args"]);
    const Result<QJsonValue> status =
        readMember(json, "exit_code", {.type = ValueType::Integer, .minimum = 0, .maximum = 255});
    if (!arguments || !status)
        return fail(arguments ? status.error() : arguments.error());
    return ProgramStandIn{name, *arguments, textOrJson(json["stdout"]), textOrJson(json["stderr"]),
                          int(toDouble(*status))};
}

QJsonObject ProgramStandIn::toJson() const
{
    return withoutDefaults({{"name", name},
                            {"args", arguments},
                            {"stdout", output},
                            {"stderr", errorOutput},
                            {"exit_code", exitStatus}});
}

Result<ToolStandIn> ToolStandIn::fromJson(const QJsonValue &json)
{
    static const QRegularExpression toolName(uR"(\A[\w-]{1,128}\z)"_s);
    const QString name = json["name"].toString().trimmed();
    if (!name.contains(toolName))
        return fail(
            Tr::tr("A stand-in needs the name of its tool, in Latin letters, digits, _ and -."));
    const Result<QString> input = readCallPattern(json["input"]);
    if (!input)
        return fail(input.error());
    const Result<QJsonValue> schema = readMember(json, "input_schema", {ValueType::Object});
    const Result<QJsonValue> expected = readMember(json, "expect", {ValueType::Object});
    const Result<QJsonValue> isError = readMember(json, "error", {ValueType::Boolean});
    for (const Result<QJsonValue> &member : {schema, expected, isError}) {
        if (!member)
            return fail(member.error());
    }
    return ToolStandIn{name,
                       formatValue(json["description"]),
                       schema->toObject(),
                       textOrJson(json["result"]),
                       *input,
                       isError->toBool(),
                       expected->toObject()};
}

QJsonObject ToolStandIn::toJson() const
{
    return withoutDefaults({{"name", name},
                            {"description", description},
                            {"input_schema", inputSchema},
                            {"result", result},
                            {"input", input},
                            {"error", isError},
                            {"expect", expectedInput}});
}

Result<QString> ToolStandIn::resultFor(const QJsonValue &arguments) const
{
    static const QRegularExpression placeholder(
        uR"(\{\{\s*(?:input\.([\w.-]+)|file:((?:[^{}]|\{input\.[\w.-]+\})+?))\s*\}\})"_s);
    static const QRegularExpression inPath(uR"(\{input\.([\w.-]+)\})"_s);
    const auto rangeOf = [](const QRegularExpressionMatch &match) {
        return TextRange{match.capturedStart(), match.capturedLength()};
    };
    QList<RangeEdit> edits;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(result)) {
        if (match.hasCaptured(1)) {
            edits.append({rangeOf(match), argumentAt(arguments, match.captured(1))});
            continue;
        }
        const QString written = match.captured(2);
        QList<RangeEdit> pathEdits;
        for (const QRegularExpressionMatch &field : inPath.globalMatch(written))
            pathEdits.append({rangeOf(field), argumentAt(arguments, field.captured(1))});
        const QString path = withEdits(written, pathEdits);
        if (!fixtures.contains(path))
            return fail(u"The stand-in has no file \"%1\"."_s.arg(firstCodePoints(path, 200)));
        edits.append({rangeOf(match), fixtures[path]});
    }
    return withEdits(result, edits);
}

bool inputMatches(const QString &arguments, const QString &pattern)
{
    if (pattern.isEmpty())
        return true;
    const Result<QRegularExpression> expression = compilePattern(pattern);
    const Result<QJsonValue> json = parseExactJson(arguments.toUtf8());
    return expression
           && (arguments.contains(*expression) || compactJsonText(arguments).contains(*expression)
               || (json && QString::fromUtf8(compactJson(*json)).contains(*expression)));
}

} // namespace sw
