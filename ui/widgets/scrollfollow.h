#pragma once

#include <QScrollBar>

#include <utility>

namespace sw::ui {

/// Keeps a scroll bar at its end as the content grows, for as long as the user leaves it there.
inline void followEnd(QScrollBar *bar)
{
    QObject::connect(bar, &QScrollBar::rangeChanged, bar, [bar, lastEnd = 0](int, int end) mutable {
        const bool wasAtEnd = bar->value() >= lastEnd;
        lastEnd = end;
        if (wasAtEnd)
            bar->setValue(end);
    });
}

} // namespace sw::ui
