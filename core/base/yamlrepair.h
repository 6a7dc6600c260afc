#pragma once

#include "core/base/textrange.h"

namespace sw {

/// A value that is invalid YAML as written, and the text that its author intended.
struct RepairableValue
{
    TextRange range;
    QString intended;
};

/// Finds the values in invalid YAML that are plainly text: those with an unquoted colon, bracket or
/// quote, or wrapped without indentation. Skips any that could be a broken list or mapping.
QList<RepairableValue> findRepairableValues(const QString &yaml);

/// Joins wrapped lines as YAML does: with a space, or with a line break for an empty line.
QString foldLines(QStringView lines);

} // namespace sw
