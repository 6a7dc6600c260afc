#pragma once

#include <QByteArray>
#include <QList>

namespace sw {

/// Splits a server-sent event stream, which may arrive in pieces of any size.
class EventStreamParser final
{
public:
    /// Returns the data of each event that `bytes` completes.
    QList<QByteArray> feed(QByteArrayView bytes);

    /// The bytes buffered for an incomplete event.
    qsizetype pendingBytes() const { return m_line.size() + m_data.size(); }

private:
    void endLine(QList<QByteArray> &events);

    QByteArray m_line;
    QByteArray m_data; ///< The event's data lines, each ending in a line feed.
    bool m_afterCarriageReturn = false;
    bool m_atStart = true;
};

} // namespace sw
