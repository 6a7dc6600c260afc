#pragma once

#include "core/llm/httpcall.h"
#include "core/mcp/mcpserver.h"

namespace sw {

/// Carries JSON-RPC messages to an MCP server and back. No signal comes from within a call.
class McpTransport : public QObject
{
    Q_OBJECT

public:
    /// `server` has its variables expanded.
    static std::unique_ptr<McpTransport> create(const McpServer &server);

    /// `headers` matter only over HTTP.
    virtual void send(const QJsonObject &message, const Headers &headers) = 0;
    /// Its answer is no longer wanted.
    virtual void abandon(qint64 /*id*/) {}

signals:
    void received(const QJsonValue &message);
    /// No answer will come. The code is "refused" if the server may not know our revision, and
    /// "expired" if it has forgotten our session.
    void requestFailed(qint64 id, const sw::Error &error);
    /// Nothing more will come.
    void closed(const QString &reason);
};

} // namespace sw
