#include "core/cases/pluginmocks.h"

#include "core/base/folderlisting.h"
#include "core/base/inputlimits.h"
#include "core/base/textfile.h"
#include "core/base/tr.h"
#include "core/cases/criteria.h"
#include "core/cases/foreigncases.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace sw {

namespace {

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

QMap<QString, QString> readFixtures(const PluginSuite &suite, const QString &server)
{
    QMap<QString, QString> fixtures;
    QDirIterator files(suite.folder.filePath(server + "/fixtures"), QDir::Files,
                       QDirIterator::Subdirectories);
    while (files.hasNext() && fixtures.size() < limits::skillFolderEntries) {
        const QString path = suite.folder.relativeFilePath(files.next());
        if (const Result<TextFile> file = suite.locate(path).and_then(
                [](const QString &full) { return TextFile::read(full, limits::skillFileBytes); }))
            fixtures.insert(path.sliced(server.size() + 1), file->text());
    }
    return fixtures;
}

/// `server` is its folder within the suite.
Result<> addMock(const PluginSuite &suite, const QString &server, const QString &tool,
                 const QJsonObject &mock, TestCase &test)
{
    const QString plugin =
        suite.pluginName.isEmpty() ? QString() : "plugin_" + suite.pluginName + u'_';
    QJsonObject json{{"name", u"mcp__%1%2__%3"_s.arg(plugin, lastComponentOf(server), tool)},
                     {"result", mock["result"]},
                     {"error", mock["error"]},
                     {"expect", schemaForExpect(mock["expect"].toObject())}};
    const QJsonValue listed =
        suite.locate(server + "/_tools.json").and_then(readDataFile).value_or(QJsonValue());
    for (const QJsonValue real : itemsOf(listed.isObject() ? listed["tools"] : listed)) {
        if (real["name"] == tool) {
            json.insert("description", real["description"]);
            json.insert("input_schema", real["inputSchema"]);
        }
    }
    return ToolStandIn::fromJson(json).map([&](ToolStandIn standIn) {
        if (standIn.result.contains("{{file:"))
            standIn.fixtures = readFixtures(suite, server);
        for (const QString &name : standIn.fixtures.keys())
            test.settings.sentFiles.append(server + u'/' + name);
        test.standIns.tools.removeIf(
            [&](const ToolStandIn &other) { return other.name == standIn.name; });
        test.standIns.tools.append(standIn);
    });
}

} // namespace

Result<> addPluginMocks(const PluginSuite &suite, const QString &folder, TestCase &test)
{
    for (const QString &name : suite.foldersIn(folder)) {
        const QString server = folder + u'/' + name;
        for (const QString &file :
             QDir(suite.folder.filePath(server)).entryList({"*.md"}, QDir::Files, QDir::Name)) {
            const Result<QJsonObject> mock =
                suite.locate(server + u'/' + file).and_then([](const QString &path) {
                    return readPluginFile(path, "result");
                });
            if (!mock)
                return fail(mock.error());
            if (mock->value("type") == "agent" || file == "_server.md")
                test.limitations.append(
                    Tr::tr("The mock %1 is left out, since a model would have to play it.")
                        .arg(name + u'/' + file));
            else if (const Result<> added = addMock(suite, server, file.chopped(3), *mock, test);
                     !added)
                return added;
        }
    }
    return {};
}

} // namespace sw
