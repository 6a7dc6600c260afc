#pragma once

#include "core/base/result.h"

#include <QJsonValue>
#include <QStringList>

namespace sw {

/// Validates `value` against a JSON Schema and returns the first few violations, each with its
/// path. The keywords of 2020-12 and of draft 7 all apply; `format` is only an annotation, as both
/// specify. Fails if the schema cannot be applied, as with a reference to another file or a keyword
/// with an invalid value.
///
/// Schemas are untrusted, so the work is bounded. valijson's is not, and it runs patterns on bytes
/// with std::regex, which overflows the stack on a long string.
Result<QStringList> schemaFaults(const QJsonValue &schema, const QJsonValue &value);

} // namespace sw
