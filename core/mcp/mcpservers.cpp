#include "core/mcp/mcpservers.h"

#include "core/base/json.h"
#include "core/base/log.h"
#include "core/base/tr.h"
#include "core/store/home.h"

#include <QJsonArray>
#include <QUuid>

namespace sw {

namespace {

/// Each server by name, with `allowed` and either its `definition` or its keychain `account`.
const QString serversKey = u"mcp/servers"_s;

} // namespace

McpServers::McpServers(QSettings &settings)
    : m_settings(settings)
{
}

void McpServers::useOnly(const QList<McpServer> &servers)
{
    m_given = servers;
}

QStringList McpServers::names() const
{
    if (!m_given)
        return stored().keys();
    QStringList names;
    for (const McpServer &server : *m_given)
        names.append(server.name);
    return names;
}

void McpServers::read(const QString &name, QObject *context,
                      const std::function<void(const Result<McpServer> &)> &done)
{
    const QJsonValue entry = stored().value(name);
    if (!m_given && entry["account"].isString()) {
        m_keys.read(entry["account"].toString(), context,
                    [name, done](const Result<QString> &text) {
                        if (!text)
                            done(fail(tr("It could not be read from the system keychain. Unlock "
                                         "the keychain, or add the server again.")));
                        else
                            done(McpServer::fromJson(
                                name, parseJson(text->toUtf8()).value_or(QJsonValue())));
                    });
        return;
    }
    const qsizetype index = names().indexOf(name);
    const Result<McpServer> server =
        index < 0
            ? fail(m_given ? tr("No file given with --mcp has it.") : tr("It has not been added."))
        : m_given ? m_given->at(index)
                  : McpServer::fromJson(name, entry["definition"]);
    QTimer::singleShot(0, context, [server, done] { done(server); });
}

Result<> McpServers::save(const McpServer &server, const QString &oldName)
{
    QJsonObject entries = stored();
    if (server.name != oldName && entries.contains(server.name))
        return fail(tr("There is already a server called “%1”.").arg(server.name));
    const QJsonValue old = entries.take(oldName);
    const QString oldAccount = old["account"].toString();
    const QString account = server.secrets().isEmpty()
                                ? QString()
                                : "mcp/" + QUuid::createUuid().toString(QUuid::Id128);
    entries.insert(server.name, account.isEmpty() ? QJsonObject{{"definition", server.toJson()}}
                                                  : QJsonObject{{"account", account}});
    return server.check().and_then([&] { return store(entries); }).map([&] {
        m_connections.remove(oldName);
        // What was stored goes only once the keychain has its replacement.
        const auto settle = [=, this](const Result<> &outcome) {
            QJsonObject now = stored();
            if (!outcome && old.isObject() && now.value(server.name)["account"] == account) {
                now.remove(server.name);
                now.insert(oldName, old);
                logIfFailed(lcRun, "restore an MCP server", store(now));
                emit keyStored(fail(tr("No system keychain took its secrets, so the server stays "
                                       "as it was. Unlock a keychain, or write them as ${NAME}.")));
                return;
            }
            if (!oldAccount.isEmpty())
                m_keys.remove(oldAccount);
            emit keyStored(outcome);
        };
        if (account.isEmpty())
            settle({});
        else
            m_keys.write(account, QString::fromUtf8(compactJson(server.toJson())), this, settle);
        emit changed();
    });
}

Result<> McpServers::remove(const QString &name)
{
    QJsonObject entries = stored();
    const QString account = entries.take(name)["account"].toString();
    return store(entries).map([&] {
        m_connections.remove(name);
        if (!account.isEmpty())
            m_keys.remove(account);
        emit changed();
    });
}

bool McpServers::isAllowed(const QString &server, const QString &tool) const
{
    return m_given || stored().value(server)["allowed"].toArray().contains(tool);
}

Result<> McpServers::setAllowed(const QString &server, const QString &tool, bool isAllowed)
{
    QJsonObject entries = stored();
    if (!entries.contains(server))
        return {};
    QJsonObject entry = entries.value(server).toObject();
    QStringList allowed = entry.value("allowed").toVariant().toStringList();
    allowed.removeAll(tool);
    if (isAllowed)
        allowed.append(tool);
    entry.insert("allowed", QJsonArray::fromStringList(allowed));
    entries.insert(server, entry);
    return store(entries);
}

void McpServers::connectTo(
    const QString &name, QObject *context,
    const std::function<void(const Result<std::shared_ptr<McpConnection>> &)> &done)
{
    read(name, context, [this, done](const Result<McpServer> &found) {
        done(found.and_then(&McpServer::expanded).map([this](const McpServer &server) {
            std::shared_ptr<McpConnection> &connection = m_connections[server.name];
            if (!connection || connection->server() != server) {
                // Its last user may let go within one of its own signals.
                connection.reset(new McpConnection(server),
                                 [](McpConnection *unused) { unused->deleteLater(); });
                connection->setParent(this);
            }
            return connection;
        }));
    });
}

QJsonObject McpServers::stored() const
{
    return parseJson(m_settings.value(serversKey).toString().toUtf8())
        .value_or(QJsonValue())
        .toObject();
}

Result<> McpServers::store(const QJsonObject &entries)
{
    m_settings.setValue(serversKey, QString::fromUtf8(compactJson(entries)));
    return commitSettings(m_settings);
}

} // namespace sw
