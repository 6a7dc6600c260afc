#pragma once

#include "core/llm/chat.h"
#include "core/mcp/mcptransport.h"

#include <QPointer>

#include <map>

namespace sw {

/// A conversation with one MCP server, which all runs share. It speaks the revision of 2026-07-28
/// or, to a server that does not, one that begins with `initialize`. It connects when it is first
/// used, and again after the server has died or hung.
///
/// Each `done` is called later. Destroying its `context` cancels the request.
class McpConnection final : public QObject
{
    Q_OBJECT

public:
    using Done = std::function<void(const Result<QJsonValue> &)>;
    using ToolsDone = std::function<void(const Result<QList<ToolSpec>> &)>;

    /// `server` has its variables expanded.
    explicit McpConnection(McpServer server);
    ~McpConnection() override;

    const McpServer &server() const { return m_server; }
    /// For anything that the server says.
    QString withoutSecrets(const QString &text) const;

    void listTools(QObject *context, const ToolsDone &done);
    void callTool(const ToolSpec &tool, const QJsonObject &arguments, QObject *context,
                  const Done &done);

private:
    enum class State { Closed, Opening, Open };

    struct Request
    {
        QString method;
        QJsonObject parameters;
        Headers headers;
        Done done;
        QPointer<QTimer> deadline; ///< A child of the context.
        bool isSent = false;
        bool wasRepeated = false;
    };

    void listFrom(const QString &cursor, QList<ToolSpec> found, int pages, QObject *context,
                  const ToolsDone &done);
    qint64 enqueue(Request request, QObject *context);
    void submit(const Request &request, QObject *context);
    void send(qint64 id);
    void post(QJsonObject message, Headers headers = {});

    void open(bool triesCurrent);
    void initialize();
    void finishOpening(const QString &revision);
    /// With `initialize`, and then sends again what is waiting.
    void reopen();
    void close(const QString &reason);

    void take(const QJsonValue &message);
    void settle(qint64 id, const Result<QJsonValue> &outcome);
    void giveUp(qint64 id);
    void cancel(qint64 id);

    const McpServer m_server;
    const QStringList m_secrets;
    McpTransport *m_transport = nullptr;
    State m_state = State::Closed;
    QString m_revision;
    bool m_hasSentInitialize = false;
    qint64 m_lastId = 0;
    std::map<qint64, Request> m_requests;
};

} // namespace sw
