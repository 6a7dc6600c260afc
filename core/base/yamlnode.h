#pragma once

#include "core/base/textrange.h"

#include <QJsonValue>

namespace sw {

/// A YAML value that knows where it was written. Scalars stay text, so `1.10` is not `1.1`.
struct YamlNode
{
    enum class Kind { Null, Scalar, Sequence, Mapping };

    enum class Style {
        Synthetic, ///< Built in code, not parsed. A scalar is written as text, quoted if need be.
        Plain,
        SingleQuoted,
        DoubleQuoted,
        Literal,
        Folded,
        Repaired, ///< Invalid YAML as written, but plainly intended as text.
        Block,
        Flow,
        Opaque, ///< An alias, or a pair without braces. It can only be replaced as a whole.
    };

    Kind kind = Kind::Null;
    Style style = Style::Synthetic;
    QString key; ///< Set on the children of a mapping.
    QString text;
    QList<YamlNode> children;

    int line = 0;    ///< The key's line if there is a key; 0 for an absent node.
    TextRange range; ///< The value in the parsed text.
    TextRange head;  ///< The key or dash before the value; else empty, at the value's start.
    qsizetype afterHead = 0;  ///< Just past the key's colon, or past the dash.
    bool isAnnotated = false; ///< Has an anchor or a tag, or is an alias.
    QString nullWord;         ///< `null` or `~`, if a null was written out.

    static YamlNode fromJson(const QJsonValue &value);

    bool isNull() const { return kind == Kind::Null; }
    bool isScalar() const { return kind == Kind::Scalar; }
    bool isSequence() const { return kind == Kind::Sequence; }
    bool isMapping() const { return kind == Kind::Mapping; }
    bool isPlain() const { return style == Style::Plain; }
    bool isTrue() const;

    /// The text, for fields in which `null` is an ordinary word.
    const QString &textAsWritten() const { return isNull() ? nullWord : text; }

    /// The last child with that key, or a null node.
    const YamlNode &operator[](QAnyStringView childKey) const;
    const YamlNode &at(const QStringList &path) const;

    /// This node or, if it is null, the other.
    const YamlNode &orElse(const YamlNode &other) const { return isNull() ? other : *this; }

    /// The last child with that key, which is added if need be. This node becomes a mapping.
    YamlNode &child(const QString &childKey);
    void removeChild(const QString &childKey);

    /// Replaces this node with `value`, but keeps this node's key.
    void assign(YamlNode value);

    /// Whether both have the same content, whatever their style.
    bool saysSameAs(const YamlNode &other) const;

    /// As JSON, in which plain scalars that look like numbers or booleans become those. See
    /// exactjson.h.
    QJsonValue toJson() const;

    /// As JSON in which every scalar is a string, for a caller that knows the intended types. A
    /// `null` in a list becomes a string too.
    QJsonValue toJsonText() const;

    /// Calls `visit` for each node below this one, parents first, except within aliases.
    template<typename Visit>
    void forEachDescendant(const Visit &visit) const
    {
        for (const YamlNode &node : children) {
            visit(node);
            if (node.style != Style::Opaque)
                node.forEachDescendant(visit);
        }
    }
};

} // namespace sw
