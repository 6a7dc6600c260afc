#pragma once

#include <QList>

#include <functional>

class QObject;

namespace sw {

/// The context that all requests to a local server share. When it overflows, the server ends every
/// answer under way, so a request waits its turn until all that it could take is free.
class ContextPool final
{
public:
    ContextPool(qint64 tokens, int slotCount);

    /// Returns true if there is room now. Else `granted` is called once there is.
    bool reserve(QObject *holder, qint64 tokens, std::function<void()> granted);

    /// Frees its room, or its place in the queue.
    void release(const QObject *holder);

private:
    struct Reservation
    {
        QObject *holder = nullptr;
        qint64 tokens = 0;
        std::function<void()> granted; ///< Null once it has its room.
    };

    const qint64 m_capacity;
    const qint64 m_slotTokens;
    QList<Reservation> m_reservations; ///< In the order of asking.
};

} // namespace sw
