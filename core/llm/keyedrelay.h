#pragma once

#include <QTcpServer>

namespace sw {

/// Passes connections on to a server on loopback that has no key of its own, if their first request
/// bears ours.
class KeyedRelay final : public QTcpServer
{
    Q_OBJECT

public:
    // How `skillwright-relay` and the program that starts it agree.
    static constexpr auto keyVariable = "SKILLWRIGHT_RELAY_KEY";
    static constexpr quint16 innerPort = 11434;

    KeyedRelay(const QByteArray &key, quint16 serverPort);

private:
    void admit(QTcpSocket *client);
    bool bearsKey(const QByteArray &head) const;
    void pass(QTcpSocket *client);

    const QByteArray m_authorizationHash;
    const quint16 m_serverPort;
};

} // namespace sw
