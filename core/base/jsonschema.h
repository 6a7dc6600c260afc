#pragma once

#include "core/base/result.h"

#include <QJsonValue>
#include <QStringList>

namespace sw {

/// Where `value` breaks a JSON Schema: the first few faults, each with its path. Formats are not
/// checked. Fails if there is no telling, as for a reference to another file.
///
/// Schemas come from strangers, so the work is bounded. valijson's is not, and it runs patterns on
/// bytes with std::regex, which overflows the stack on a long string.
Result<QStringList> schemaFaults(const QJsonValue &schema, const QJsonValue &value);

} // namespace sw
