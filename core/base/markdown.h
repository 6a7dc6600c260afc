#pragma once

#include "core/base/result.h"

#include <QList>

namespace sw {

/// GitHub-flavoured Markdown as a tree of values. Raw HTML is literal text: skills and answers use
/// tags as structure, and readers need to see them.
struct MarkdownNode
{
    enum class Kind {
        Paragraph,
        Heading,
        CodeBlock,
        Quote,
        List,
        Item,
        Rule,
        Table,
        Row,
        Cell,
        Text,
        Code,
        Emphasis,
        Strong,
        Strikethrough,
        Link,
        Image,
    };

    Kind kind = Kind::Text;
    /// The literal text; the target of a link or image; an item's marker, such as "3."; or a
    /// table's column alignments, one of `l`, `c`, `r` or a space for each.
    QString text;
    int level = 0; ///< A heading's level.
    QList<MarkdownNode> children;
    int line = 0;               ///< The first line. Ignored by operator==.
    bool joinsPrevious = false; ///< Continues a longer block; see inPieces().
    bool joinsNext = false;
    QString language; ///< The first word after a code block's opening fence.

    friend bool operator==(const MarkdownNode &left, const MarkdownNode &right);
};

/// Noncharacters that style a node's text. Each of the first three starts a span, and `end` closes
/// it.
namespace marks {
constexpr QChar highlighted(0xFDE0);
constexpr QChar added(0xFDE1);
constexpr QChar removed(0xFDE2);
constexpr QChar end(0xFDE3);

inline bool isMark(QChar c)
{
    return c >= highlighted && c <= end;
}
} // namespace marks

/// The top-level blocks. Fails only past the limits on nesting and tables.
Result<QList<MarkdownNode>> parseMarkdown(const QString &markdown);

} // namespace sw
