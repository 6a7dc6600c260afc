#pragma once

#include "core/skill/skill.h"

#include <functional>

namespace sw {

/// The `{name}`s in `text`, braces included, whether or not they name a parameter.
QList<TextRange> findPlaceholders(QStringView text);

/// Replaces each `{name}` for which `valueOf` has a value. Inserted values are not scanned again.
QString fillPlaceholders(const QString &text,
                         const std::function<std::optional<QString>(const QString &)> &valueOf);

} // namespace sw
