#pragma once

#include "core/base/result.h"

#include <QJsonValue>
#include <QList>

namespace sw {

/// A YAML value that knows where it was written. Scalars stay text, so `1.10` is not `1.1`.
struct YamlNode
{
    enum class Kind { Null, Scalar, Sequence, Mapping };

    Kind kind = Kind::Null;
    QString key; ///< Set on the children of a mapping.
    QString text;
    bool isPlain = false; ///< A scalar without quotes or a block indicator.
    int line = 0;         ///< Of the key, if there is one; 0 for a node that is absent.
    qsizetype offset = 0; ///< Where the value starts in the parsed text.
    QList<YamlNode> children;

    bool isNull() const { return kind == Kind::Null; }
    bool isScalar() const { return kind == Kind::Scalar; }
    bool isSequence() const { return kind == Kind::Sequence; }
    bool isMapping() const { return kind == Kind::Mapping; }

    /// The last child with that key, or a null node.
    const YamlNode &operator[](QAnyStringView childKey) const;

    /// This node or, if it is null, the other.
    const YamlNode &orElse(const YamlNode &other) const { return isNull() ? other : *this; }

    bool isTrue() const;

    /// As JSON, in which plain scalars that look like numbers or booleans become those.
    QJsonValue toJson() const;

    /// As JSON in which every scalar is a string, for a reader that knows the intended types.
    QJsonValue toJsonText() const;
};

struct YamlDocument
{
    YamlNode root;
    /// Lines whose unquoted value holds ": ". That is not YAML, but its meaning is plain.
    QList<int> linesWithStrayColon;
};

/// Parses the first document in `text`, whose first line has the number `firstLine`.
/// Error codes: "yaml", "too-deep", "too-large".
Result<YamlDocument> parseYaml(QString text, int firstLine = 1);

/// Block-style YAML in which every string is quoted.
QString toYaml(const QJsonValue &value);

} // namespace sw
