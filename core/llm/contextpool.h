#pragma once

#include <QList>

#include <functional>

class QObject;

namespace sw {

/// Queues requests for a local server's shared context. If that overflows the server aborts every
/// running answer, so a request waits until the most that it could use is free.
class ContextPool final
{
public:
    ContextPool(qint64 tokens, int slotCount);

    /// Returns true if there is room now. Else `granted` is called once there is.
    bool reserve(QObject *holder, qint64 tokens, std::function<void()> granted);

    /// Frees the holder's reservation, or its place in the queue.
    void release(const QObject *holder);

private:
    struct Reservation
    {
        QObject *holder = nullptr;
        qint64 tokens = 0;
        std::function<void()> granted; ///< Null once granted.
    };

    const qint64 m_capacity;
    const qint64 m_slotTokens;
    QList<Reservation> m_reservations; ///< First come, first served.
};

} // namespace sw
