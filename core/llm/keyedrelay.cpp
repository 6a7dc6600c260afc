#include "core/llm/keyedrelay.h"

#include "core/base/digest.h"
#include "core/base/inputlimits.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>

namespace sw {
namespace {

constexpr qint64 maxHeadBytes = 16 * limits::KiB;

} // namespace

KeyedRelay::KeyedRelay(const QByteArray &key, quint16 serverPort)
    : m_authorizationHash(sha256Of("Bearer " + key))
    , m_serverPort(serverPort)
{
    setProxy(QNetworkProxy::NoProxy);
    connect(this, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket *client = nextPendingConnection())
            admit(client);
    });
}

void KeyedRelay::admit(QTcpSocket *client)
{
    connect(client, &QTcpSocket::disconnected, client, &QObject::deleteLater);
    client->setReadBufferSize(maxHeadBytes);
    auto *timeout = new QTimer(client);
    timeout->callOnTimeout(client, &QTcpSocket::abort);
    timeout->start(std::chrono::seconds(10));
    connect(client, &QTcpSocket::readyRead, timeout, [this, client, timeout] {
        const QByteArray start = client->peek(maxHeadBytes);
        const qsizetype headSize = start.indexOf("\r\n\r\n");
        if (headSize < 0 && start.size() < maxHeadBytes)
            return;
        client->disconnect(timeout);
        if (headSize >= 0 && hasValidKey(start.first(headSize))) {
            timeout->stop();
            forward(client);
            return;
        }
        client->write(
            "HTTP/1.1 401 Unauthorized\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
        client->disconnectFromHost();
    });
}

bool KeyedRelay::hasValidKey(const QByteArray &head) const
{
    const QByteArray name = "authorization:";
    // By hash, so that the timing reveals nothing about the key.
    return std::ranges::any_of(head.split('\n'), [&](const QByteArray &line) {
        return line.toLower().startsWith(name)
               && sha256Of(line.sliced(name.size()).trimmed()) == m_authorizationHash;
    });
}

void KeyedRelay::forward(QTcpSocket *client)
{
    auto *server = new QTcpSocket(client);
    const auto upload = [client, server] { server->write(client->readAll()); };
    connect(client, &QTcpSocket::readyRead, server, upload);
    connect(server, &QTcpSocket::readyRead, client,
            [client, server] { client->write(server->readAll()); });
    connect(server, &QTcpSocket::errorOccurred, client, &QTcpSocket::disconnectFromHost);
    client->setReadBufferSize(0);
    client->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    server->setProxy(QNetworkProxy::NoProxy);
    server->connectToHost(QHostAddress::LocalHost, m_serverPort);
    if (server->state() != QAbstractSocket::UnconnectedState)
        upload();
}

} // namespace sw
