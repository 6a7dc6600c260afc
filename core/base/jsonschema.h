#pragma once

#include "core/base/result.h"

#include <QJsonValue>
#include <QStringList>

namespace sw {

/// Where `value` breaks a JSON Schema: the first few faults, each with its path. The keywords of
/// 2020-12 and of draft 7 all apply; `format` is only a note, as both specify. Fails if there is no
/// telling, as for a reference to another file or a keyword with a wrong value.
///
/// Schemas come from strangers, so the work is bounded. valijson's is not, and it runs patterns on
/// bytes with std::regex, which overflows the stack on a long string.
Result<QStringList> schemaFaults(const QJsonValue &schema, const QJsonValue &value);

} // namespace sw
