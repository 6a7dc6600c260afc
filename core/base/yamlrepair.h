#pragma once

#include "core/base/textrange.h"

namespace sw {

struct RepairableValue
{
    TextRange range;
    QString meant;
};

/// The values in invalid YAML that are plainly text: with a colon, a bracket or a quote that needed
/// quoting, or wrapped without indentation. One that could be a broken list or mapping is not.
QList<RepairableValue> findRepairableValues(const QString &yaml);

/// Wrapped lines as YAML joins them: with a space, and with a line break for an empty line.
QString foldLines(QStringView lines);

} // namespace sw
