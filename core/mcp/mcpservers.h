#pragma once

#include "core/llm/keystore.h"
#include "core/mcp/mcpconnection.h"
#include "core/mcp/mcpconsent.h"

class QSettings;

namespace sw {

/// The MCP servers that the user added, and which of their tools may be called without asking. A
/// server that could hold a secret is kept whole in the keychain.
///
/// Each `done` is called later, unless its `context` is destroyed first.
class McpServers final : public QObject
{
    Q_OBJECT

public:
    explicit McpServers(QSettings &settings);

    /// For the command line: these take the place of the stored ones, and all their tools are
    /// allowed.
    void useOnly(const QList<McpServer> &servers);

    QStringList names() const;
    void read(const QString &name, QObject *context,
              const std::function<void(const Result<McpServer> &)> &done);
    /// Replaces `oldName`, if there is one. A changed server's tools must be allowed again.
    /// keyStored() follows.
    [[nodiscard]] Result<> save(const McpServer &server, const QString &oldName = {});
    [[nodiscard]] Result<> remove(const QString &name);

    bool isAllowed(const QString &server, const QString &tool) const;
    [[nodiscard]] Result<> setAllowed(const QString &server, const QString &tool, bool isAllowed);

    void connectTo(const QString &name, QObject *context,
                   const std::function<void(const Result<std::shared_ptr<McpConnection>> &)> &done);

signals:
    void changed();
    void keyStored(const sw::Result<> &outcome);
    void consentNeeded(sw::McpConsent *consent);

private:
    QJsonObject stored() const;
    Result<> store(const QJsonObject &entries);

    QSettings &m_settings;
    KeyStore m_keys;
    std::optional<QList<McpServer>> m_given;
    QHash<QString, std::shared_ptr<McpConnection>> m_connections;
};

} // namespace sw
