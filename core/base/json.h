#pragma once

#include "core/base/result.h"

#include <QJsonValue>

namespace sw {

/// Parses an object or an array, within the nesting limit.
Result<QJsonValue> parseJson(const QByteArray &json);

/// Any value, scalars too, as JSON on one line.
QByteArray compactJson(const QJsonValue &value);

} // namespace sw
