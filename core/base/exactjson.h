#pragma once

#include "core/base/decimal.h"
#include "core/base/result.h"

#include <QJsonValue>

/// JSON whose numbers keep their text, for what users and models write. QJsonValue would make
/// `1.10` into `1.1` and round a 20-digit id, so such a number is held as a marked string, which
/// compactJson() writes bare again. Use these in place of isDouble(), toDouble() and isString().
namespace sw {

/// Like parseJson(), but numbers keep their text.
Result<QJsonValue> parseExactJson(const QByteArray &json);

/// Returns nullopt unless `literal` is a number by JSON's grammar.
std::optional<QJsonValue> exactNumber(const QString &literal);

bool isNumber(const QJsonValue &value);
bool isText(const QJsonValue &value);

/// The nearest double, or 0 if `value` is not a number.
double toDouble(const QJsonValue &value);
Decimal toDecimal(const QJsonValue &number);

/// A serialisation that is identical for equal values, however their numbers are spelled.
QByteArray canonicalJson(const QJsonValue &value);

/// Turns the marked strings in QJsonDocument's output back into bare numbers.
QByteArray withNumbersUnmarked(const QByteArray &json);

} // namespace sw
