#pragma once

#include "core/base/result.h"

#include <QJsonValue>
#include <QStringList>

/// The keywords of JSON Schema that need no other schema: what each must hold, and what it asks of
/// a value.
namespace sw {

/// Fails if a keyword of this one schema, not of those within it, cannot be applied.
[[nodiscard]] Result<> checkKeywords(const QJsonValue &schema);

/// What `value` breaks of `type`, `enum`, `const`, `multipleOf`, `uniqueItems` and the bounds. Each
/// is a predicate, such as "must be 3, not 4".
QStringList brokenAssertions(const QJsonValue &schema, const QJsonValue &value);

} // namespace sw
