#pragma once

#include <QLocalServer>

namespace sw {

/// Receives one listening socket from `skillwright-bridge`. A socket stays in the network namespace
/// that made it, so we can accept connections from a sandbox that reaches nothing else.
class SocketInbox final : public QLocalServer
{
    Q_OBJECT

signals:
    /// The receiver owns it.
    void received(qintptr listener);

protected:
    void incomingConnection(quintptr link) override;
};

} // namespace sw
