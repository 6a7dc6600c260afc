#include "core/mcp/mcpserver.h"

#include "core/base/json.h"
#include "core/base/jsonlayout.h"
#include "core/base/textfile.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QProcess>
#include <QRegularExpression>
#include <QUrl>

#include <cmath>

namespace sw {

namespace {

const QStringList serverKeys = {"type",     "command",       "args",        "env",     "cwd",
                                "url",      "serverUrl",     "httpUrl",     "headers", "timeout",
                                "disabled", "disabledTools", "excludeTools"};

const QRegularExpression &variableReference()
{
    static const QRegularExpression pattern(uR"(\$\{(?:env:)?(\w+)(?::-([^}]*))?\})"_s);
    return pattern;
}

/// People leave the quotes off a port or a `true`.
Result<QString> wordOf(const QJsonValue &value)
{
    if (value.isObject() || value.isArray() || value.isNull())
        return fail(Tr::tr("Each argument, variable and header must be text."));
    return isText(value) ? value.toString() : QString::fromUtf8(compactJson(value));
}

QJsonObject objectOf(const QMap<QString, QString> &map)
{
    QJsonObject object;
    for (auto each = map.begin(); each != map.end(); ++each)
        object.insert(each.key(), *each);
    return object;
}

bool namesSecret(const QString &name)
{
    static const QRegularExpression label(
        uR"((?:auth(?:orization)?|key|token|secret|pass(?:word|wd|phrase)?|pwd|cookie|credentials?|(?<![a-z])pat)(?![a-z])(?![_-](?:file|path|dir|url)))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(label);
}

} // namespace

Result<McpServer> McpServer::fromJson(const QString &name, const QJsonValue &json)
{
    if (json["type"] == "sse"
        || (json["type"].isUndefined() && QUrl(json["url"].toString()).path().endsWith("/sse")))
        return fail(Tr::tr("It uses the old SSE transport. Give its Streamable HTTP address, which "
                           "often ends in /mcp."));
    const auto isAbsentOr = [&](const char *key, QJsonValue::Type type) {
        return json[key].isUndefined() || json[key].isNull() || json[key].type() == type;
    };
    if (!isAbsentOr("args", QJsonValue::Array) || !isAbsentOr("env", QJsonValue::Object)
        || !isAbsentOr("headers", QJsonValue::Object))
        return fail(Tr::tr("“args” must be a list, and “env” and “headers” must be objects."));
    McpServer server{
        .name = name,
        .command = json["command"].toString(),
        .folder = json["cwd"].toString(),
        .url = json["url"].toString(json["serverUrl"].toString(json["httpUrl"].toString()))};
    Result<> read;
    const auto take = [&](const QJsonValue &value, QString &into) {
        read = read.and_then([&] { return wordOf(value); }).map([&](const QString &word) {
            into = word;
        });
    };
    for (const QJsonValue argument : json["args"].toArray())
        take(argument, server.arguments.emplace_back());
    for (const QString &key : json["env"].toObject().keys())
        take(json["env"][key], server.variables[key]);
    for (const QString &key : json["headers"].toObject().keys())
        take(json["headers"][key], server.headers[key]);
    server.disabledTools = json["disabledTools"].toVariant().toStringList()
                           + json["excludeTools"].toVariant().toStringList();
    if (!json["args"].isArray() && server.command.contains(u' ')
        && !QFile::exists(server.command)) {
        server.arguments = QProcess::splitCommand(server.command);
        server.command = server.arguments.isEmpty() ? QString() : server.arguments.takeFirst();
    }
    // Some programs count it in seconds, and others in milliseconds.
    if (const double given = std::min(toDouble(json["timeout"]), 3'600'000.0); given > 0)
        server.timeout =
            std::chrono::seconds(qint64(std::ceil(given >= 1000 ? given / 1000 : given)));
    return read.and_then([&] { return server.check(); }).map([&] { return server; });
}

QJsonObject McpServer::toJson() const
{
    QJsonObject json{{"timeout", qint64(std::chrono::milliseconds(timeout).count())},
                     {"disabledTools", QJsonArray::fromStringList(disabledTools)}};
    if (command.isEmpty()) {
        json.insert("url", url);
        json.insert("headers", objectOf(headers));
    } else {
        json.insert("command", command);
        json.insert("args", QJsonArray::fromStringList(arguments));
        json.insert("env", objectOf(variables));
        json.insert("cwd", folder);
    }
    return json;
}

Result<> McpServer::check() const
{
    static const QRegularExpression header(uR"(\A[\w-]+:[ -~]*\z)"_s);
    static const QRegularExpression variable(uR"(\A\w+\z)"_s);
    if (name.trimmed().isEmpty())
        return fail(Tr::tr("The server needs a name."));
    if (command.isEmpty() == url.isEmpty())
        return fail(Tr::tr("A server has either a command or a URL."));
    if (const QUrl address(url);
        command.isEmpty() && !url.contains(variableReference())
        && (!address.isValid() || address.host().isEmpty()
            || (address.scheme() != "http" && address.scheme() != "https")))
        return fail(Tr::tr("The URL must start with http:// or https://."));
    for (auto each = headers.begin(); each != headers.end(); ++each) {
        if (!QString(each.key() + u':' + *each).contains(header))
            return fail(Tr::tr("The header “%1” must be one line of ASCII.").arg(each.key()));
    }
    for (const QString &key : variables.keys()) {
        if (!key.contains(variable))
            return fail(Tr::tr("“%1” is not the name of a variable.").arg(key));
    }
    return {};
}

Result<McpServer> McpServer::expanded() const
{
    McpServer server = *this;
    Result<> isSet;
    const auto expand = [&](QString &text) {
        QList<RangeEdit> edits;
        for (const QRegularExpressionMatch &match : variableReference().globalMatch(text)) {
            const QString value = qEnvironmentVariable(qPrintable(match.captured(1)));
            if (namesSecret(match.captured(1)) && !value.isEmpty())
                server.secretsOfVariables.append(value);
            if (value.isEmpty() && !match.hasCaptured(2))
                isSet = fail(Tr::tr("The variable %1 is not set.").arg(match.captured(1)));
            edits.append({{match.capturedStart(), match.capturedLength()},
                          value.isEmpty() ? match.captured(2) : value});
        }
        text = withEdits(text, edits);
    };
    for (QString *text : {&server.command, &server.folder, &server.url})
        expand(*text);
    std::ranges::for_each(server.arguments, expand);
    std::for_each(server.variables.begin(), server.variables.end(), expand);
    std::for_each(server.headers.begin(), server.headers.end(), expand);
    return isSet.and_then([&] { return server.check(); }).map([&] { return server; });
}

QStringList McpServer::secrets() const
{
    static const QRegularExpression pair(uR"(([\w-]++)(?=(?:=|: )([^&;]+)))"_s);
    static const QRegularExpression scheme(uR"(^(?:Bearer|Basic)(?: |$))"_s);
    static const QRegularExpression unlabelled(
        uR"(://[^\s/:@]*:\K[^\s/@]+(?=@)|[\w-]*(?=[a-zA-Z]{0,99}\d)(?=\d{0,99}[a-zA-Z])[a-zA-Z\d]{12}[\w-]*)"_s);
    QList<std::pair<QString, QString>> values = {{{}, url}};
    for (qsizetype i = 0; i < arguments.size(); ++i)
        values.emplace_back(arguments.value(i - 1).startsWith(u'-')
                                    && !arguments[i - 1].contains(u'=')
                                ? arguments[i - 1]
                                : QString(),
                            arguments[i]);
    for (const QMap<QString, QString> &map : {variables, headers})
        std::copy(map.keyValueBegin(), map.keyValueEnd(), std::back_inserter(values));
    QStringList found;
    for (auto [name, value] : values) {
        value.remove(variableReference());
        if (value.startsWith(u'/') && !namesSecret(name))
            continue;
        if (namesSecret(name))
            found.append(QString(value).remove(scheme));
        for (const QRegularExpressionMatch &match : pair.globalMatch(value)) {
            if (namesSecret(match.captured(1)))
                found.append(match.captured(2).remove(scheme));
        }
        for (const QRegularExpressionMatch &match : unlabelled.globalMatch(value))
            found.append(match.captured());
    }
    found.removeAll(QString());
    found.removeDuplicates();
    return found + secretsOfVariables;
}

Result<McpFile> McpFile::read(const QString &path)
{
    const QString workspace =
        QFileInfo(path).absolutePath().remove(QRegularExpression(uR"(/\.(?:vscode|cursor)$)"_s));
    const Result<QJsonValue> json =
        TextFile::read(path, limits::skillFileBytes).and_then([&](const TextFile &file) {
            return parseJsonText(
                QString(file.text())
                    .replace("${workspaceFolder}",
                             QString::fromUtf8(compactJson(workspace)).sliced(1).chopped(1)));
        });
    if (!json && json.error().line > 0)
        return fail(Tr::tr("Line %1 is not valid JSON, which has no comments and no comma at the "
                           "end of a list: %2.")
                        .arg(json.error().line)
                        .arg(json.error().message));
    if (!json)
        return fail(json.error());
    // VS Code has its own key, and a plugin's file may have none.
    const QJsonObject entries =
        (*json)["mcpServers"].toObject((*json)["servers"].toObject(json->toObject()));
    McpFile file;
    for (const QString &name : entries.keys()) {
        const QJsonValue entry = entries[name];
        if (entry["disabled"].toBool()) {
            file.notes.append(Tr::tr("“%1” is disabled, and was left out.").arg(name));
            continue;
        }
        const Result<McpServer> server = McpServer::fromJson(name, entry);
        if (!server) {
            file.problems.append(name + ": " + server.error().message);
            continue;
        }
        file.servers.append(*server);
        QStringList others = entry.toObject().keys();
        others.removeIf([](const QString &key) { return serverKeys.contains(key); });
        if (!others.isEmpty())
            file.notes.append(
                Tr::tr("These keys of “%1” are not used: %2.").arg(name, others.join(", ")));
    }
    if (entries.isEmpty())
        return fail(Tr::tr("The file has no servers under “mcpServers”."));
    return file;
}

} // namespace sw
