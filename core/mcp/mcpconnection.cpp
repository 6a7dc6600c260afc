#include "core/mcp/mcpconnection.h"

#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/llm/httperrors.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace sw {

namespace {

const QString currentRevision = u"2026-07-28"_s;
/// Tools are the same in all of these.
const QStringList handshakeRevisions = {"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"};
const QJsonObject clientInfo = {{"name", "skillwright"}, {"version", SKILLWRIGHT_VERSION}};

QByteArray headerValue(const QString &text)
{
    static const QRegularExpression plain(uR"(\A(?!=\?| )[ -~]*(?<! )\z)"_s);
    return text.contains(plain) ? text.toLatin1() : "=?base64?" + text.toUtf8().toBase64() + "?=";
}

/// A schema can ask that an argument also goes in a header, for a proxy to route by.
void mirrorArguments(const QJsonValue &schema, const QJsonValue &value, Headers &headers)
{
    static const QRegularExpression token(uR"(\A[\w-]+\z)"_s);
    if (value.isObject()) {
        for (const QString &key : schema["properties"].toObject().keys())
            mirrorArguments(schema["properties"][key], value[key], headers);
    } else if (const QString name = schema["x-mcp-header"].toString();
               name.contains(token) && !value.isUndefined() && !value.isNull()
               && !value.isArray()) {
        headers.insert(
            "mcp-param-" + name.toLower().toLatin1(),
            headerValue(isText(value) ? value.toString() : QString::fromUtf8(compactJson(value))));
    }
}

bool opensConnection(const QString &method)
{
    return method == "server/discover" || method == "initialize";
}

} // namespace

McpConnection::McpConnection(McpServer server)
    : m_server(std::move(server))
    // A shorter value is more likely a word, such as "true".
    , m_secrets(m_server.secrets().filter(QRegularExpression(u".{6}"_s)))
{
}

McpConnection::~McpConnection()
{
    for (const auto &[id, request] : std::exchange(m_requests, {}))
        delete request.deadline;
}

QString McpConnection::withoutSecrets(const QString &text) const
{
    return sw::withoutSecrets(text, m_secrets);
}

void McpConnection::listTools(QObject *context, const ToolsDone &done)
{
    listFrom({}, {}, 1, context, done);
}

void McpConnection::callTool(const ToolSpec &tool, const QJsonObject &arguments, QObject *context,
                             const Done &done)
{
    Headers headers = {{"mcp-name", headerValue(tool.name)}};
    mirrorArguments(tool.parameters, arguments, headers);
    submit({"tools/call", {{"name", tool.name}, {"arguments", arguments}}, headers, done}, context);
}

void McpConnection::listFrom(const QString &cursor, QList<ToolSpec> found, int pages,
                             QObject *context, const ToolsDone &done)
{
    const auto takePage = [=, this](const Result<QJsonValue> &page) mutable {
        if (!page) {
            done(fail(page.error()));
            return;
        }
        for (const QJsonValue tool : (*page)["tools"].toArray())
            if (!m_server.disabledTools.contains(tool["name"].toString()))
                found.append({tool["name"].toString(),
                              withoutSecrets(tool["description"].toString()),
                              tool["inputSchema"].toObject()});
        const QString next = (*page)["nextCursor"].toString();
        if (found.size() > limits::mcpTools || pages > limits::mcpTools)
            done(fail(tr("It lists more than %1 tools.").arg(limits::mcpTools)));
        else if (next.isEmpty())
            done(found);
        else
            listFrom(next, found, pages + 1, context, done);
    };
    submit({"tools/list",
            cursor.isEmpty() ? QJsonObject() : QJsonObject{{"cursor", cursor}},
            {},
            takePage},
           context);
}

qint64 McpConnection::enqueue(Request request, QObject *context)
{
    const qint64 id = ++m_lastId;
    request.deadline = new QTimer(context);
    request.deadline->setSingleShot(true);
    request.deadline->callOnTimeout(this, [this, id] { giveUp(id); });
    request.deadline->start(m_server.timeout);
    connect(request.deadline, &QObject::destroyed, this, [this, id] { cancel(id); });
    m_requests.emplace(id, std::move(request));
    return id;
}

void McpConnection::submit(const Request &request, QObject *context)
{
    const qint64 id = enqueue(request, context);
    if (m_state == State::Open)
        send(id);
    else if (m_state == State::Closed)
        open(true);
}

void McpConnection::send(qint64 id)
{
    Request &request = m_requests.at(id);
    request.isSent = true;
    QJsonObject parameters = request.parameters;
    Headers headers;
    if (m_revision == currentRevision || request.method == "server/discover") {
        parameters.insert("_meta",
                          QJsonObject{{"io.modelcontextprotocol/protocolVersion", currentRevision},
                                      {"io.modelcontextprotocol/clientCapabilities", QJsonObject()},
                                      {"io.modelcontextprotocol/clientInfo", clientInfo}});
        headers = request.headers;
        headers.insert("mcp-protocol-version", currentRevision.toLatin1());
        headers.insert("mcp-method", request.method.toLatin1());
    }
    post({{"id", id}, {"method", request.method}, {"params", parameters}}, headers);
}

void McpConnection::post(QJsonObject message, Headers headers)
{
    message.insert("jsonrpc", "2.0");
    if (!m_revision.isEmpty())
        headers.insert("mcp-protocol-version", m_revision.toLatin1());
    m_transport->send(message, headers);
}

void McpConnection::open(bool triesCurrent)
{
    m_state = State::Opening;
    m_hasSentInitialize = false;
    m_transport = McpTransport::create(m_server).release();
    m_transport->setParent(this);
    connect(m_transport, &McpTransport::received, this, &McpConnection::take);
    connect(m_transport, &McpTransport::requestFailed, this, [this](qint64 id, const Error &error) {
        // The server did not carry it out, so it is safe to repeat. Others under way may have been.
        const auto request = m_requests.find(id);
        if (error.code != "expired" || request == m_requests.end())
            settle(id, fail(error));
        else if (m_state == State::Open && m_requests.size() == 1
                 && !std::exchange(request->second.wasRepeated, true))
            reopen();
        else
            close(error.message);
    });
    connect(m_transport, &McpTransport::closed, this, [this](const QString &reason) {
        if (m_state != State::Opening || m_hasSentInitialize) {
            close(reason);
            return;
        }
        // Some older servers crash on a request that they do not know.
        reopen();
    });
    if (!triesCurrent) {
        initialize();
        return;
    }
    const auto takeDiscovery = [this](const Result<QJsonValue> &found) {
        if (found && (*found)["supportedVersions"].toArray().contains(currentRevision))
            finishOpening(currentRevision);
        else if (found || found.error().code == "refused")
            initialize();
        else if (m_state == State::Opening)
            close(found.error().message);
    };
    send(enqueue({"server/discover", {}, {}, takeDiscovery}, m_transport));
    // Others never answer it.
    QTimer::singleShot(
        std::min<std::chrono::milliseconds>(std::chrono::seconds(5),
                                            std::chrono::milliseconds(m_server.timeout) / 2),
        m_transport, [this, transport = m_transport] {
            if (transport == m_transport)
                initialize();
        });
}

void McpConnection::initialize()
{
    if (m_state != State::Opening || std::exchange(m_hasSentInitialize, true))
        return;
    const auto takeGreeting = [this](const Result<QJsonValue> &greeting) {
        const QString revision = greeting.value_or(QJsonValue())["protocolVersion"].toString();
        if (m_state != State::Opening)
            return;
        if (handshakeRevisions.contains(revision))
            finishOpening(revision);
        else
            close(greeting
                      ? tr("It speaks the unknown revision “%1” of MCP.").arg(revision.left(40))
                      : greeting.error().message);
    };
    send(enqueue({"initialize",
                  {{"protocolVersion", handshakeRevisions.first()},
                   {"capabilities", QJsonObject()},
                   {"clientInfo", clientInfo}},
                  {},
                  takeGreeting},
                 m_transport));
}

void McpConnection::finishOpening(const QString &revision)
{
    m_state = State::Open;
    m_revision = revision;
    if (revision != currentRevision)
        post({{"method", "notifications/initialized"}});
    std::erase_if(m_requests, [](const auto &each) { return opensConnection(each.second.method); });
    for (const auto &[id, request] : m_requests) {
        request.deadline->start();
        send(id);
    }
}

void McpConnection::reopen()
{
    std::erase_if(m_requests, [](const auto &each) { return opensConnection(each.second.method); });
    m_revision.clear();
    m_transport->disconnect(this);
    m_transport->deleteLater();
    open(false);
}

void McpConnection::close(const QString &reason)
{
    if (m_state == State::Closed)
        return;
    m_state = State::Closed;
    m_revision.clear();
    m_transport->disconnect(this);
    std::exchange(m_transport, nullptr)->deleteLater();
    // A receiver may destroy another's context, or make a new request.
    for (const auto &[id, request] : std::exchange(m_requests, {})) {
        if (!request.deadline || opensConnection(request.method))
            continue;
        request.deadline->stop();
        request.deadline->deleteLater();
        request.done(fail(withoutSecrets(reason)));
    }
}

void McpConnection::take(const QJsonValue &message)
{
    const QJsonValue id = message["id"];
    if (message["method"].isString()) {
        // Of what an older server may ask, we offer nothing but an answer to its ping.
        if (message["method"] == "ping")
            post({{"id", id}, {"result", QJsonObject()}});
        else if (!id.isUndefined())
            post({{"id", id},
                  {"error", QJsonObject{{"code", -32601}, {"message", "Method not found"}}}});
    } else if (message["error"].isObject()) {
        settle(id.toInteger(),
               fail(abridged(withoutSecrets(message["error"]["message"].toString()), 2000),
                    "refused"));
    } else {
        settle(id.toInteger(), message["result"]);
    }
}

void McpConnection::settle(qint64 id, const Result<QJsonValue> &outcome)
{
    const auto entry = m_requests.extract(id);
    if (!entry)
        return;
    m_transport->abandon(id);
    entry.mapped().deadline->stop();
    entry.mapped().deadline->deleteLater();
    entry.mapped().done(outcome.map_error(
        [this](const Error &error) { return Error{withoutSecrets(error.message), error.code}; }));
}

/// A server that is busy with nothing else is taken to have hung.
void McpConnection::giveUp(qint64 id)
{
    const auto late = m_requests.find(id);
    if (late == m_requests.end())
        return;
    const QString reason = tr("It did not answer within %1 s.").arg(m_server.timeout.count());
    if (m_state != State::Open || m_requests.size() == 1) {
        close(reason);
        return;
    }
    const Done done = late->second.done;
    cancel(id);
    done(fail(reason));
}

void McpConnection::cancel(qint64 id)
{
    const auto entry = m_requests.extract(id);
    if (!entry || !entry.mapped().isSent || m_state != State::Open)
        return;
    m_transport->abandon(id);
    // Over HTTP the current revision takes the closing of the stream for this.
    if (m_revision != currentRevision || !m_server.command.isEmpty())
        post({{"method", "notifications/cancelled"}, {"params", QJsonObject{{"requestId", id}}}});
}

} // namespace sw
