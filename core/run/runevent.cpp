#include "core/run/runevent.h"

namespace sw {

namespace {

template<typename Piece>
bool extend(RunEvent &last, const RunEvent &next)
{
    auto *start = std::get_if<Piece>(&last);
    const auto *rest = std::get_if<Piece>(&next);
    if (start && rest)
        start->text += rest->text;
    return start && rest;
}

} // namespace

void appendMerging(QList<RunEvent> &events, const RunEvent &event)
{
    if (events.isEmpty()
        || !(extend<TextEvent>(events.last(), event)
             || extend<ReasoningEvent>(events.last(), event)))
        events.append(event);
}

} // namespace sw
