#pragma once

#include "core/base/result.h"
#include "core/base/textrange.h"

#include <QJsonValue>

/// Positions within JSON text, so that one value can be edited and the rest stays as written.
/// QJsonDocument would sort keys and round numbers.
namespace sw {

/// Like parseExactJson(), but an error has its line number.
Result<QJsonValue> parseJsonText(const QString &text);

/// As compactJson() would write it, but with its keys in their order. Invalid JSON becomes a
/// string.
QString compactJsonText(const QString &text);

/// An item of an array, or a member of an object.
struct JsonPart
{
    QString key;
    TextRange whole;
    TextRange value;
};

/// An array or an object within valid JSON text. The text must outlive this object.
class JsonContainer final
{
public:
    /// Reads the first container that opens at or after `position`.
    explicit JsonContainer(const QString &text, qsizetype position = 0);

    const QList<JsonPart> &parts() const { return m_parts; }
    QStringList partTexts() const;

    /// The indentation of the parts.
    QString indent() const;

    /// The edit that replaces all parts with `texts`, keeping the container's spacing.
    RangeEdit withParts(const QStringList &texts) const;

private:
    const QString &m_text;
    TextRange m_inside;
    QList<JsonPart> m_parts;
};

/// `"key": value`, with each item of an array on a line of its own.
QString jsonMember(const QString &key, const QJsonValue &value, const QString &indent);

} // namespace sw
