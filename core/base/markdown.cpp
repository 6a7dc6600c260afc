#include "core/base/markdown.h"

#include "core/base/inputlimits.h"
#include "core/base/markdownmaths.h"
#include "core/base/tr.h"

#include <QRegularExpression>

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

#include <memory>
#include <mutex>

namespace sw {
namespace {

using Kind = MarkdownNode::Kind;

/// cmark takes quadratic time on containers opened in one line, so those are counted beforehand.
bool opensTooManyContainers(const QString &markdown)
{
    static const QRegularExpression markers(
        uR"(^(?![-*_ \t]*+$)(?:[ \t]*+(?:>|[-+*][ \t]|\d{1,9}[.)][ \t])){%1})"_s.arg(
            limits::nestingLevels + 1),
        QRegularExpression::MultilineOption);
    return markdown.contains(markers);
}

/// cmark pads each row to the table's width, so a wide table can ask for millions of cells.
bool hasTooWideTable(const QString &markdown)
{
    static const QRegularExpression delimiters(
        uR"(^[ \t>|]*+(?::?-++:?[ \t]*+\|[ \t]*+){%1})"_s.arg(limits::tableColumns + 1),
        QRegularExpression::MultilineOption);
    return markdown.contains(delimiters);
}

qsizetype countCells(const QList<MarkdownNode> &nodes)
{
    qsizetype cells = 0;
    for (const MarkdownNode &node : nodes)
        cells += node.kind == Kind::Row ? node.children.size() : countCells(node.children);
    return cells;
}

/// CommonMark needs a space outside `**` if there is punctuation just inside, and Chinese has no
/// spaces: `**注意：**不要`. So this noncharacter, which cmark treats as a letter, is inserted next
/// to the punctuation and removed after parsing.
constexpr QChar padding(0xFDE2);

QString withChineseEmphasis(QString markdown)
{
    static const QRegularExpression gap = [] {
        const QString wideMark = u"[，。：；！？、…—“”‘’（）《》「」『』【】]"_s;
        const QString anyMark = uR"([^\s\p{L}\p{N}*\\])"_s;
        const QString insideOf = uR"((?<=%1)(?=\*{1,3}%2)|%2\*{1,3}\K(?=%1))"_s;
        return QRegularExpression(insideOf.arg(wideMark, uR"([\p{L}\p{N}])") + u'|'
                                  + insideOf.arg(anyMark, uR"(\p{Han})"));
    }();
    return markdown.contains(u'*') ? markdown.replace(gap, padding) : markdown;
}

QString textFrom(const char *utf8)
{
    return withMathsUnmasked(QString::fromUtf8(utf8).remove(padding));
}

QString itemMarker(cmark_node *item, int index)
{
    if (qstrcmp(cmark_node_get_type_string(item), "tasklist") == 0)
        return cmark_gfm_extensions_get_tasklist_item_checked(item) ? u"☑"_s : u"☐"_s;
    cmark_node *list = cmark_node_parent(item);
    if (cmark_node_get_list_type(list) == CMARK_ORDERED_LIST)
        return QString::number(cmark_node_get_list_start(list) + index) + u'.';
    return u"•"_s;
}

MarkdownNode extensionNode(cmark_node *node)
{
    const QLatin1StringView type(cmark_node_get_type_string(node));
    if (type == "table"_L1) {
        const QString alignments = QString::fromLatin1(
            reinterpret_cast<const char *>(cmark_gfm_extensions_get_table_alignments(node)),
            cmark_gfm_extensions_get_table_columns(node));
        return {Kind::Table, QString(alignments).replace(QChar::Null, u' ')};
    }
    if (type == "table_cell"_L1)
        return {Kind::Cell};
    return {type == "strikethrough"_L1 ? Kind::Strikethrough : Kind::Row};
}

MarkdownNode shallowNode(cmark_node *node, int index)
{
    const auto literal = [node] { return textFrom(cmark_node_get_literal(node)); };
    const auto lines = [&] { return literal().endsWith(u'\n') ? literal().chopped(1) : literal(); };

    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_PARAGRAPH:
        return {Kind::Paragraph};
    case CMARK_NODE_HEADING:
        return {Kind::Heading, {}, cmark_node_get_heading_level(node)};
    case CMARK_NODE_CODE_BLOCK:
        return {.kind = Kind::CodeBlock,
                .text = lines(),
                .language = QString::fromUtf8(cmark_node_get_fence_info(node)).section(u' ', 0, 0)};
    case CMARK_NODE_HTML_BLOCK:
        return {Kind::Paragraph, {}, 0, {{Kind::Text, lines()}}};
    case CMARK_NODE_BLOCK_QUOTE:
        return {Kind::Quote};
    case CMARK_NODE_LIST:
        return {Kind::List};
    case CMARK_NODE_ITEM:
        return {Kind::Item, itemMarker(node, index)};
    case CMARK_NODE_THEMATIC_BREAK:
        return {Kind::Rule};
    case CMARK_NODE_TEXT:
        return {Kind::Text, literal()};
    case CMARK_NODE_HTML_INLINE: // A table's cell has no other way to break a line.
        return {Kind::Text,
                QStringList{"<br>", "<br/>", "<br />"}.contains(literal()) ? u"\n"_s : literal()};
    case CMARK_NODE_SOFTBREAK: // Models and authors mean their line breaks.
    case CMARK_NODE_LINEBREAK:
        return {Kind::Text, u"\n"_s};
    case CMARK_NODE_CODE:
        return {Kind::Code, literal()};
    case CMARK_NODE_EMPH:
        return {Kind::Emphasis};
    case CMARK_NODE_STRONG:
        return {Kind::Strong};
    case CMARK_NODE_LINK:
        return {Kind::Link, textFrom(cmark_node_get_url(node))};
    case CMARK_NODE_IMAGE:
        return {Kind::Image, textFrom(cmark_node_get_url(node))};
    default:
        return extensionNode(node);
    }
}

/// Returns false past the nesting limit.
bool appendChildren(cmark_node *parent, QList<MarkdownNode> &children, int depth)
{
    int index = 0;
    for (cmark_node *node = cmark_node_first_child(parent); node; node = cmark_node_next(node)) {
        MarkdownNode child = shallowNode(node, index++);
        child.line = cmark_node_get_start_line(node);
        // A list and its item are one level to the reader.
        const int childDepth = depth + (child.kind == Kind::Item ? 0 : 1);
        if (depth > limits::nestingLevels + 1 || !appendChildren(node, child.children, childDepth))
            return false;
        children.append(std::move(child));
    }
    return true;
}

} // namespace

bool operator==(const MarkdownNode &left, const MarkdownNode &right)
{
    return left.kind == right.kind && left.text == right.text && left.level == right.level
           && left.joinsPrevious == right.joinsPrevious && left.joinsNext == right.joinsNext
           && left.language == right.language
           && (left.children.isSharedWith(right.children)
               || std::ranges::equal(left.children, right.children));
}

Result<QList<MarkdownNode>> parseMarkdown(const QString &markdown)
{
    const auto tooDeep = [] {
        return fail(Tr::tr("Shown as plain text: the Markdown is nested deeper than the limit of "
                           "%1 levels.")
                        .arg(limits::nestingLevels));
    };
    const auto tooLarge = [] {
        return fail(
            Tr::tr("Shown as plain text: the tables pass the limit of %1 columns or %L2 cells.")
                .arg(limits::tableColumns)
                .arg(limits::tableCells));
    };
    if (opensTooManyContainers(markdown))
        return tooDeep();
    if (hasTooWideTable(markdown))
        return tooLarge();

    // cmark-gfm switches its extensions' special characters on and off in a global table.
    static std::mutex parserMutex;
    const std::scoped_lock lock(parserMutex);

    cmark_gfm_core_extensions_ensure_registered();
    const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(
        cmark_parser_new(CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE), cmark_parser_free);
    for (const char *name : {"table", "strikethrough", "tasklist"})
        cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(name));

    const QByteArray utf8 = withChineseEmphasis(withMathsMasked(markdown)).toUtf8();
    cmark_parser_feed(parser.get(), utf8.constData(), utf8.size());
    const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> root(
        cmark_parser_finish(parser.get()), cmark_node_free);

    QList<MarkdownNode> blocks;
    if (!appendChildren(root.get(), blocks, 0))
        return tooDeep();
    if (countCells(blocks) > limits::tableCells)
        return tooLarge();
    return blocks;
}

} // namespace sw
