#pragma once

#include "core/base/exactjson.h"
#include "core/base/result.h"

#include <QJsonValue>
#include <QVariant>

#include <optional>

namespace sw {

/// Parses an object or an array, within the nesting limit.
Result<QJsonValue> parseJson(const QByteArray &json);

/// Any value, scalars too, as JSON on one line.
QByteArray compactJson(const QJsonValue &value);
QByteArray indentedJson(const QJsonObject &object);

/// SHA-256 of compactJson(), in hex.
QString hashOf(const QJsonValue &value);

template<typename Number>
QJsonValue toJson(const std::optional<Number> &number)
{
    return number ? QJsonValue(*number) : QJsonValue();
}

template<typename Number>
std::optional<Number> numberIn(const QJsonValue &value)
{
    return isNumber(value) ? std::optional(QVariant(toDouble(value)).value<Number>())
                           : std::nullopt;
}

} // namespace sw
