#include "core/cases/plugingraders.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/textfile.h"
#include "core/base/tr.h"
#include "core/base/yaml.h"
#include "core/cases/criteria.h"
#include "core/cases/foreigncases.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace sw {

namespace {

/// The options of a check that reads what a grader's `target` names.
Result<QJsonObject> optionsForTarget(const QJsonValue &target)
{
    static const QHash<QString, QString> scopes = {{"last_message", "answer"},
                                                   {"trace", "steps"},
                                                   {"files", "new-files"},
                                                   {"mock_calls", "stand-in-calls"}};
    if (isGiven(target["path"]))
        return QJsonObject{{"path", target["path"]}};
    if (isGiven(target) && !scopes.contains(target.toString()))
        return fail(Tr::tr("There is no target “%1”.").arg(formatValue(target)));
    return QJsonObject{{"in", scopes.value(target.toString())}};
}

Result<QJsonObject> regexGraderAsCheck(const QJsonObject &grader)
{
    const QString flags = formatValue(grader["flags"]);
    const QString match = grader["match"].toString("contains");
    if (match != "contains" && match != "not_contains" && !match.startsWith("count:"))
        return fail(Tr::tr("“match” must be contains, not_contains or count:N."));
    QString pattern = formatValue(grader["pattern"]);
    // JavaScript's way to say any character, which PCRE reads as an open class.
    pattern.replace("[^]", R"([\s\S])");
    for (const QChar flag : u"ms"_s) {
        if (flags.contains(flag) && !pattern.isEmpty())
            pattern.prepend(u"(?%1)"_s.arg(flag));
    }
    return optionsForTarget(grader["target"]).map([&](QJsonObject check) {
        check.insert("type", "regex");
        check.insert("value", pattern);
        check.insert("ignore_case", flags.contains(u'i'));
        check.insert("negate", match == "not_contains");
        for (const char *bound : {"min", "max"})
            check.insert(bound, match.section(u':', 1).trimmed());
        return check;
    });
}

Result<QJsonObject> graderAsCheck(const QJsonObject &grader)
{
    const QString type = grader["type"].toString();
    if (type == "regex")
        return regexGraderAsCheck(grader);
    if (type == "tool_used")
        return QJsonObject{{"type", type},
                           {"value", grader["tool"]},
                           {"input", grader["input_match"]},
                           {"min", grader["min"]},
                           {"max", grader["max"]}};
    if (type == "file_exists")
        return QJsonObject{{"type", type},
                           {"value", grader["path"]},
                           {"in", "new-files"},
                           {"negate", grader["exists"] == false}};
    if (type != "tool_order")
        return fail(Tr::tr("There is no grader of the type “%1”.").arg(type));
    QJsonArray calls;
    for (const QJsonValue &call : {grader["before"], grader["after"]})
        calls.append(call.isObject() ? QJsonObject{{"tool", call["tool"]},
                                                   {"input", formatValue(call["input_match"])}}
                                     : call);
    return QJsonObject{{"type", type}, {"value", calls}, {"first", true}};
}

/// Our judge sees all that a grader can focus on, so the sentence says where to look.
QString leadForFocus(const QJsonValue &focus)
{
    static const QHash<QString, QString> leads = {{"trace", "Of the steps: "},
                                                  {"files", "Of the names of the new files: "},
                                                  {"mock_calls", "Of the calls to MCP tools: "}};
    return isGiven(focus["path"]) ? u"Of the file %1: "_s.arg(formatValue(focus["path"]))
                                  : leads.value(focus.toString(), "Of the answer: ");
}

/// A rule of `expect`, as a JSON Schema.
QJsonObject schemaForRule(const QJsonValue &rule)
{
    static const QStringList types = {"string", "number", "integer", "boolean", "array", "object"};
    static const QRegularExpression slashed(uR"(\A/(.*)/(i?)\z)"_s);
    const QString text = rule.toString();
    if (types.contains(text))
        return {{"type", text}};
    if (const QRegularExpressionMatch match = slashed.match(text); match.hasMatch())
        return {
            {"pattern", QString((match.capturedLength(2) > 0 ? "(?i)" : "") + match.captured(1))}};
    return {{"enum", rule.isArray() ? rule.toArray() : QJsonArray() << rule}};
}

QJsonObject schemaForExpect(const QJsonObject &expect)
{
    QJsonArray all;
    for (auto rule = expect.begin(); rule != expect.end(); ++rule) {
        QJsonObject schema = schemaForRule(*rule);
        for (QStringList steps = rule.key().split(u'.'); !steps.isEmpty(); steps.removeLast())
            schema = {{"properties", QJsonObject{{steps.last(), schema}}},
                      {"required", QJsonArray{steps.last()}}};
        all.append(schema);
    }
    return all.isEmpty() ? QJsonObject() : QJsonObject{{"allOf", all}};
}

/// A link could lead to any of the user's files, and the text goes to a model.
QMap<QString, QString> readFixtures(const QDir &server)
{
    QMap<QString, QString> fixtures;
    QDirIterator files(server.filePath("fixtures"), QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext() && fixtures.size() < limits::skillFolderEntries) {
        const QString path = files.next();
        if (const Result<TextFile> file = leadsInto(path, server.path())
                                              ? TextFile::read(path, limits::skillFileBytes)
                                              : fail(QString()))
            fixtures.insert(server.relativeFilePath(path), file->text());
    }
    return fixtures;
}

Result<ToolStandIn> standInForMock(const QJsonObject &mock, const QString &name, const QDir &server)
{
    const QString tool = name.section("__", -1);
    const QJsonValue listed =
        server.exists("_tools.json")
            ? readDataFile(server.filePath("_tools.json")).value_or(QJsonValue())
            : QJsonValue();
    QJsonObject json{{"name", name},
                     {"result", mock["result"]},
                     {"error", mock["error"]},
                     {"expect", schemaForExpect(mock["expect"].toObject())}};
    for (const QJsonValue real : itemsOf(listed.isObject() ? listed["tools"] : listed)) {
        if (real["name"] == tool) {
            json.insert("description", real["description"]);
            json.insert("input_schema", real["inputSchema"]);
        }
    }
    return ToolStandIn::fromJson(json).map([&](ToolStandIn standIn) {
        if (standIn.result.contains("{{file:"))
            standIn.fixtures = readFixtures(server);
        return standIn;
    });
}

} // namespace

Result<QJsonObject> readPluginFile(const QString &path, const QString &bodyKey)
{
    static const QRegularExpression frontMatter(
        uR"(\A\s*---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|\z))"_s);
    return TextFile::read(path, limits::skillFileBytes)
        .and_then([&](const TextFile &file) {
            const QRegularExpressionMatch match = frontMatter.match(file.text());
            return parseYaml(match.captured(1), 2).map([&](const YamlNode &yaml) {
                QJsonObject json = yaml.toJson().toObject();
                const QString body = file.text().sliced(match.capturedLength()).trimmed();
                if (!body.isEmpty())
                    json.insert(bodyKey, body);
                return json;
            });
        })
        .map_error([&](const Error &error) {
            return Error{QFileInfo(path).fileName() + ": " + error.message, {}, error.line};
        });
}

Result<> addPluginGrader(const QJsonObject &grader, const QString &caseFolder, TestCase &test)
{
    // A case passes only if all its graders do, so their weights change nothing.
    static const QStringList known = {
        "name",          "type",    "weight", "arm",   "body",   "criteria", "focus",
        "baseline_file", "pattern", "flags",  "match", "target", "tool",     "input_match",
        "min",           "max",     "before", "after", "path",   "exists",   "description"};
    test.unusedKeys += otherKeysOf(grader, known, "graders.");
    const QString arm = grader["arm"].toString();
    const QString type = grader["type"].toString();
    if (type == "llm" || type == "baseline") {
        const QString criteria = grader["criteria"].toString(grader["body"].toString());
        if (criteria.trimmed().isEmpty() && type == "llm")
            return fail(Tr::tr("It has no criteria."));
        const QString lead =
            type == "llm" ? leadForFocus(grader["focus"])
                          : u"Does at least as well as the transcript evals/%1/%2 by this: "_s.arg(
                                caseFolder, grader["baseline_file"].toString());
        test.expectations.append((arm == "with-only" ? skillOnlyMark : QString()) + lead
                                 + criteria.trimmed());
        return {};
    }
    return graderAsCheck(grader).and_then(Check::fromJson).map([&](Check check) {
        check.label = grader["name"].toString();
        if (!arm.isEmpty())
            check.isSkillOnly = arm == "with-only";
        test.checks.append(check);
    });
}

Result<> addPluginMocks(const QString &folder, const QString &serverPrefix, TestCase &test)
{
    for (const QFileInfo &server : QDir(folder).entryInfoList(
             QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Name)) {
        const QDir files(server.filePath());
        for (const QFileInfo &file :
             files.entryInfoList({"*.md"}, QDir::Files | QDir::NoSymLinks, QDir::Name)) {
            const Result<QJsonObject> mock = readPluginFile(file.filePath(), "result");
            if (mock && (mock->value("type") == "agent" || file.fileName() == "_server.md")) {
                test.limitations.append(
                    Tr::tr("The mock %1 is left out, since a model would have to play it.")
                        .arg(server.fileName() + u'/' + file.fileName()));
                continue;
            }
            const QString name =
                "mcp__" + serverPrefix + server.fileName() + "__" + file.completeBaseName();
            const Result<ToolStandIn> standIn = mock.and_then(
                [&](const QJsonObject &json) { return standInForMock(json, name, files); });
            if (!standIn)
                return fail(standIn.error());
            test.standIns.tools.removeIf(
                [&](const ToolStandIn &other) { return other.name == name; });
            test.standIns.tools.append(*standIn);
        }
    }
    return {};
}

} // namespace sw
