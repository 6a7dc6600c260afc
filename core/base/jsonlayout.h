#pragma once

#include "core/base/result.h"
#include "core/base/textrange.h"

#include <QJsonValue>

/// Where things stand in JSON text, so that one can be changed and the rest stay as written.
/// QJsonDocument sorts keys and rounds numbers.
namespace sw {

/// As parseExactJson(), with the line of an error.
Result<QJsonValue> parseJsonText(const QString &text);

/// An item of an array, or a member of an object.
struct JsonPart
{
    QString key;
    TextRange whole;
    TextRange value;
};

/// An array or an object within valid JSON, which must outlive it.
class JsonContainer final
{
public:
    /// The first that opens at or after `position`.
    explicit JsonContainer(const QString &text, qsizetype position = 0);

    const QList<JsonPart> &parts() const { return m_parts; }
    QStringList partTexts() const;

    /// What stands before each part on its line.
    QString indent() const;

    /// Gives it these parts, spaced as its own are.
    RangeEdit withParts(const QStringList &texts) const;

private:
    const QString &m_text;
    TextRange m_inside;
    QList<JsonPart> m_parts;
};

/// `"key": value`, with each item of an array on a line of its own.
QString jsonMember(const QString &key, const QJsonValue &value, const QString &indent);

} // namespace sw
