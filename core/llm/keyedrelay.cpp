#include "core/llm/keyedrelay.h"

#include "core/base/inputlimits.h"

#include <QCryptographicHash>
#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>

namespace sw {
namespace {

constexpr qint64 maxHeadBytes = 16 * limits::KiB;

/// Hashes are compared, so that the time which that takes tells nothing of the key.
QByteArray sha256(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

} // namespace

KeyedRelay::KeyedRelay(const QByteArray &key, quint16 serverPort)
    : m_authorizationHash(sha256("Bearer " + key))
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
    auto *patience = new QTimer(client);
    patience->callOnTimeout(client, &QTcpSocket::abort);
    patience->start(std::chrono::seconds(10));
    connect(client, &QTcpSocket::readyRead, patience, [this, client, patience] {
        const QByteArray start = client->peek(maxHeadBytes);
        const qsizetype headSize = start.indexOf("\r\n\r\n");
        if (headSize < 0 && start.size() < maxHeadBytes)
            return;
        client->disconnect(patience);
        if (headSize >= 0 && bearsKey(start.first(headSize))) {
            patience->stop();
            return pass(client);
        }
        client->write(
            "HTTP/1.1 401 Unauthorized\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
        client->disconnectFromHost();
    });
}

bool KeyedRelay::bearsKey(const QByteArray &head) const
{
    const QByteArray name = "authorization:";
    return std::ranges::any_of(head.split('\n'), [&](const QByteArray &line) {
        return line.toLower().startsWith(name)
               && sha256(line.sliced(name.size()).trimmed()) == m_authorizationHash;
    });
}

void KeyedRelay::pass(QTcpSocket *client)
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
