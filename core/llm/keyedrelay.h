#pragma once

#include <QTcpServer>

namespace sw {

/// An authenticating proxy for a loopback server that has no key of its own. It forwards a
/// connection only if the first request carries our key.
class KeyedRelay final : public QTcpServer
{
    Q_OBJECT

public:
    // Shared by `skillwright-relay` and the program that starts it.
    static constexpr auto keyVariable = "SKILLWRIGHT_RELAY_KEY";
    static constexpr quint16 innerPort = 11434;

    KeyedRelay(const QByteArray &key, quint16 serverPort);

private:
    void admit(QTcpSocket *client);
    bool hasValidKey(const QByteArray &head) const;
    void forward(QTcpSocket *client);

    const QByteArray m_authorizationHash;
    const quint16 m_serverPort;
};

} // namespace sw
