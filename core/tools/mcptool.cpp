#include "core/tools/mcptool.h"

#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/log.h"
#include "core/base/tr.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace sw {

namespace {

/// Providers take only these characters in a tool's name, and at most 64 of them.
QString asToolName(const QString &text, qsizetype limit)
{
    static const QRegularExpression other(uR"([^\w-])"_s);
    const QString safe = QString(text).replace(other, "_");
    const bool isDistinct = safe.size() <= limit && safe == QString(text).replace(u' ', u'_');
    return isDistinct ? safe : safe.left(limit - 7) + u'_' + hashOf(text).left(6);
}

ToolResult resultOfContent(const QJsonValue &reply)
{
    static const QStringList pictures = {"image/png", "image/jpeg", "image/gif", "image/webp"};
    if (reply["resultType"].toString("complete") != "complete")
        return errorResult({"The server asks for input that cannot be given here."});
    ToolResult result{.isError = reply["isError"].toBool()};
    QStringList parts;
    for (const QJsonValue block : reply["content"].toArray()) {
        const QString type = block["type"].toString();
        if (type == "text")
            parts.append(block["text"].toString());
        else if (type == "image" && pictures.contains(block["mimeType"].toString()))
            result.images.append({block["mimeType"].toString(),
                                  QByteArray::fromBase64(block["data"].toString().toLatin1())});
        else if (type == "resource_link")
            parts.append(u"[A link to %1]"_s.arg(block["uri"].toString()));
        else
            parts.append(block["resource"]["text"].toString(
                u"[Content of the type \"%1\" is left out.]"_s.arg(type.left(40))));
    }
    if (parts.isEmpty() && !reply["structuredContent"].isUndefined())
        parts.append(QString::fromUtf8(compactJson(reply["structuredContent"])));
    result.text = parts.join(u'\n');
    if (result.text.isEmpty())
        result.text = result.images.isEmpty() ? "[It gave nothing.]" : "[It gave a picture.]";
    if (result.isError)
        result.text.prepend("Error: ");
    return result;
}

class McpCall final : public ToolJob
{
public:
    McpCall(McpServers &servers, std::shared_ptr<McpConnection> connection, ToolSpec tool,
            QJsonObject arguments)
        : m_servers(servers)
        , m_connection(std::move(connection))
        , m_tool(std::move(tool))
        , m_arguments(std::move(arguments))
    {
        startLater([this] { m_servers.isAllowed(serverName(), m_tool.name) ? call() : ask(); });
    }

    bool awaitsConsent() const override { return m_awaitsConsent; }

private:
    const QString &serverName() const { return m_connection->server().name; }

    void ask()
    {
        m_awaitsConsent = true;
        emit progressed();
        emit m_servers.consentNeeded(
            adoptJob(this, std::make_unique<McpConsent>(serverName(), m_tool, m_arguments),
                     [this](const McpConsent &consent) {
                         m_awaitsConsent = false;
                         if (!isRunning())
                             return;
                         if (consent.answer() == McpConsent::Answer::Always)
                             logIfFailed(lcRun, "remember a consent",
                                         m_servers.setAllowed(serverName(), m_tool.name, true));
                         if (consent.answer() == McpConsent::Answer::No)
                             conclude({.result = errorResult({"The user did not allow this call."}),
                                       .wasWithheld = true});
                         else
                             call();
                     }));
    }

    void call()
    {
        emit progressed();
        m_connection->callTool(m_tool, m_arguments, this, [this](const Result<QJsonValue> &reply) {
            if (!reply) {
                conclude({{u"Error: The MCP server \"%1\" failed. %2"_s.arg(serverName(),
                                                                            reply.error().message),
                           true, ToolResult::Topic::Mcp}});
                return;
            }
            ToolResult result = resultOfContent(*reply);
            result.text =
                keepingBothEnds(m_connection->withoutSecrets(result.text), limits::mcpCharacters);
            result.topic = ToolResult::Topic::Mcp;
            result.declaration = {{"description", m_tool.description},
                                  {"input_schema", m_tool.parameters}};
            conclude({result});
        });
    }

    McpServers &m_servers;
    const std::shared_ptr<McpConnection> m_connection;
    const ToolSpec m_tool;
    const QJsonObject m_arguments;
    bool m_awaitsConsent = false;
};

} // namespace

QString McpTool::prefixFor(const QString &server)
{
    return "mcp__" + asToolName(server, 32) + "__";
}

McpTool::McpTool(McpServers &servers, std::shared_ptr<McpConnection> connection, ToolSpec tool)
    : m_servers(servers)
    , m_connection(std::move(connection))
    , m_tool(std::move(tool))
{
}

QString McpTool::name() const
{
    const QString prefix = prefixFor(m_connection->server().name);
    return prefix + asToolName(m_tool.name, 64 - prefix.size());
}

std::optional<ToolSpec> McpTool::spec() const
{
    return ToolSpec{name(), m_tool.description, asObjectSchema(m_tool.parameters)};
}

std::unique_ptr<ToolJob> McpTool::start(const ToolCall &call)
{
    const Result<QJsonValue> arguments = argumentsOf(call);
    if (!arguments)
        return refusedJob(arguments.error());
    return std::make_unique<McpCall>(m_servers, m_connection, m_tool, arguments->toObject());
}

} // namespace sw
