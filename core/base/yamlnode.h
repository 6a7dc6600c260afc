#pragma once

#include "core/base/textrange.h"

#include <QJsonValue>

namespace sw {

/// A YAML value that knows where it was written. Scalars stay text, so `1.10` is not `1.1`.
struct YamlNode
{
    enum class Kind { Null, Scalar, Sequence, Mapping };

    enum class Style {
        Unwritten, ///< Made by us. A scalar is text, in whatever quotes it needs.
        Plain,
        SingleQuoted,
        DoubleQuoted,
        Literal,
        Folded,
        Mended, ///< Text that is not valid YAML as it stands, though its meaning is plain.
        Block,
        Flow,
        Borrowed, ///< An alias, or a pair without braces. It can only be replaced as a whole.
    };

    Kind kind = Kind::Null;
    Style style = Style::Unwritten;
    QString key; ///< Set on the children of a mapping.
    QString text;
    QList<YamlNode> children;

    int line = 0;             ///< Of the key, if there is one; 0 for a node that is absent.
    TextRange range;          ///< The value in the parsed text.
    TextRange head;           ///< The key or the dash that introduces it; else empty, at its start.
    qsizetype afterHead = 0;  ///< Just past that key's colon, or the dash.
    bool isAnnotated = false; ///< It has an anchor or a tag, or is an alias.
    QString nullWord;         ///< `null` or `~`, if a null was written out.

    static YamlNode fromJson(const QJsonValue &value);

    bool isNull() const { return kind == Kind::Null; }
    bool isScalar() const { return kind == Kind::Scalar; }
    bool isSequence() const { return kind == Kind::Sequence; }
    bool isMapping() const { return kind == Kind::Mapping; }
    bool isPlain() const { return style == Style::Plain; }
    bool isTrue() const;

    /// For a place where text is meant, and `null` is a word like any other.
    const QString &textAsWritten() const { return isNull() ? nullWord : text; }

    /// The last child with that key, or a null node.
    const YamlNode &operator[](QAnyStringView childKey) const;
    const YamlNode &at(const QStringList &path) const;

    /// This node or, if it is null, the other.
    const YamlNode &orElse(const YamlNode &other) const { return isNull() ? other : *this; }

    /// The last child with that key, which is added if need be. This node becomes a mapping.
    YamlNode &child(const QString &childKey);
    void removeChild(const QString &childKey);

    /// Takes `value`, and keeps its key.
    void assign(YamlNode value);

    /// Whether both say the same, however they are written.
    bool saysSameAs(const YamlNode &other) const;

    /// As JSON, in which plain scalars that look like numbers or booleans become those. See
    /// exactjson.h.
    QJsonValue toJson() const;

    /// As JSON in which every scalar is a string, for a reader that knows the intended types. So is
    /// a `null` in a list.
    QJsonValue toJsonText() const;

    /// Calls `visit` for each node below this one, parents first, except within aliases.
    template<typename Visit>
    void forEachDescendant(const Visit &visit) const
    {
        for (const YamlNode &node : children) {
            visit(node);
            if (node.style != Style::Borrowed)
                node.forEachDescendant(visit);
        }
    }
};

} // namespace sw
