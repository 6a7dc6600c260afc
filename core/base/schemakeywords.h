#pragma once

#include "core/base/result.h"

#include <QJsonValue>
#include <QStringList>

/// Checks on a single JSON Schema that need no subschema: that its keywords are well formed, and
/// that a value meets its assertions.
namespace sw {

/// Fails if a keyword of `schema` is malformed or unsupported. Does not look into subschemas.
[[nodiscard]] Result<> checkKeywords(const QJsonValue &schema);

/// How `value` violates `type`, `enum`, `const`, `multipleOf`, `uniqueItems` and the bounds. Each
/// message is a predicate, such as "must be 3, not 4".
QStringList brokenAssertions(const QJsonValue &schema, const QJsonValue &value);

} // namespace sw
