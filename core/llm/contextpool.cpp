#include "core/llm/contextpool.h"

#include <QTimer>

namespace sw {

ContextPool::ContextPool(qint64 tokens, int slotCount)
    : m_capacity(tokens)
    , m_slotTokens(tokens / slotCount)
{
}

bool ContextPool::reserve(QObject *holder, qint64 tokens, std::function<void()> granted)
{
    const qint64 share = std::clamp(tokens, m_slotTokens, m_capacity);
    qint64 total = share;
    for (const Reservation &earlier : std::as_const(m_reservations))
        total += earlier.tokens;
    const bool hasRoom = total <= m_capacity;
    m_reservations.append({holder, share, hasRoom ? nullptr : std::move(granted)});
    return hasRoom;
}

void ContextPool::release(const QObject *holder)
{
    m_reservations.removeIf([holder](const Reservation &each) { return each.holder == holder; });
    qint64 total = 0;
    for (Reservation &next : m_reservations) {
        total += next.tokens;
        if (total <= m_capacity && next.granted)
            QTimer::singleShot(0, next.holder, std::exchange(next.granted, nullptr));
    }
}

} // namespace sw
