#pragma once

#include <QJsonValue>
#include <QStringList>

namespace sw {

/// Where `value` breaks a JSON Schema: the first few faults, each with its path. Formats, and
/// references outside the schema, are not checked.
///
/// Schemas come from strangers, so the work is bounded. valijson's is not, and it runs patterns on
/// bytes with std::regex, which overflows the stack on a long string.
QStringList schemaFaults(const QJsonValue &schema, const QJsonValue &value);

} // namespace sw
