#include "core/llm/eventstream.h"

#include <utility>

namespace sw {

QList<QByteArray> EventStreamParser::feed(QByteArrayView bytes)
{
    QList<QByteArray> events;
    for (const char byte : bytes) {
        const bool completesPair = m_afterCarriageReturn && byte == '\n';
        m_afterCarriageReturn = byte == '\r';
        if (byte != '\r' && byte != '\n')
            m_line.append(byte);
        else if (!completesPair)
            endLine(events);
    }
    return events;
}

void EventStreamParser::endLine(QList<QByteArray> &events)
{
    QByteArray line = std::exchange(m_line, {});
    if (m_atStart && line.startsWith("\xEF\xBB\xBF"))
        line.remove(0, 3);
    m_atStart = false;

    if (line.isEmpty() && !m_data.isEmpty())
        events.append(std::exchange(m_data, {}).chopped(1));
    else if (line.startsWith("data:") || line == "data")
        m_data.append(line.mid(line.startsWith("data: ") ? 6 : 5)).append('\n');
}

} // namespace sw
