#pragma once

#include "core/flow/flow.h"

#include <QPainterPath>
#include <QRect>

namespace sw::ui {

/// Where the parts of a flow are drawn: from the message at the top to the answer at the bottom,
/// with steps that can run at once side by side.
struct GraphLayout
{
    struct Edge
    {
        QString source;
        QString target;
        QPainterPath path;
        bool sendsBack = false;
    };

    /// `sizes` has each step, `messageSource` and `answerTarget`.
    GraphLayout(const Flow &flow, const QHash<QString, QSize> &sizes, int availableWidth);
    GraphLayout() = default;

    QHash<QString, QRect> places;
    QList<Edge> edges;
    QSize minimumSize;
};

} // namespace sw::ui
