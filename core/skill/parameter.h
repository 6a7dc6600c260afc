#pragma once

#include "core/base/result.h"

#include <QJsonArray>

#include <memory>
#include <optional>

namespace sw {

enum class ValueType { String, Number, Integer, Boolean, Array, Object };

QString typeName(ValueType type);

/// Accepts JSON Schema's names, their common short forms and their Chinese names.
std::optional<ValueType> typeNamed(const QString &name);

/// The part of JSON Schema that a parameter may use.
struct ValueRule
{
    ValueType type = ValueType::String;
    QJsonArray choices;
    QString pattern;
    QJsonValue minimum; ///< Null if there is none.
    QJsonValue maximum;
    std::shared_ptr<const ValueRule> items; ///< Null where an array may hold anything.

    /// Converts `value` to this rule's type. A string is parsed as typed input, so form fields,
    /// command lines and table cells all pass through here.
    Result<QJsonValue> convert(const QJsonValue &value) const;

    /// Converts `value`, then checks it against the constraints.
    Result<QJsonValue> accept(const QJsonValue &value) const;

    friend bool operator==(const ValueRule &left, const ValueRule &right);
};

struct Parameter
{
    QString name;
    QString description;
    ValueRule rule;
    bool required = false;
    bool takesMessage = false; ///< `source: message`
    QJsonValue defaultValue;   ///< Null where there is none.

    /// The value that a run uses: `given`, or the default if `given` is null or undefined. Null for
    /// an optional parameter that has neither.
    Result<QJsonValue> resolve(const QJsonValue &given) const;

    bool operator==(const Parameter &) const = default;
};

/// A value as the model reads it: strings as they are, arrays of scalars comma-separated unless
/// that would hide where an item ends, anything else as JSON.
QString formatValue(const QJsonValue &value);

/// Splits at Western and Chinese commas, and drops empty entries.
QStringList splitList(const QString &text);

} // namespace sw
