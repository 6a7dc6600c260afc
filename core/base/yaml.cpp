#include "core/base/yaml.h"

#include "core/base/inputlimits.h"
#include "core/base/simpleyaml.h"
#include "core/base/tr.h"
#include "core/base/yamlrepair.h"
#include "core/base/yamltokens.h"

#include <QHash>
#include <QRegularExpression>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <QSet>
#include <sstream>

namespace sw {
namespace {

using Style = YamlNode::Style;
using RepairedTexts = QHash<qsizetype, QString>; ///< By the offset of the value.

/// Web pages and Chinese input methods supply characters that look like YAML's spaces and colon.
/// Returns the error if `line` has one where its structure needs the plain one.
std::optional<Error> findLookalike(QStringView line, int number)
{
    static const QRegularExpression oddSpace(uR"(^ *(?:[\w-]+:|-)?[\x{A0}\x{3000}])"_s);
    static const QRegularExpression wideColon(uR"(^ *(?:- )?[\w-]+：)"_s);
    static const QRegularExpression tab(uR"(^ *\t)"_s);
    static const QRegularExpression noSpace(uR"(^ *[\w-]+:[^\s/])"_s);
    QString message;
    if (line.contains(oddSpace))
        message = Tr::tr("Invalid YAML: a no-break or full-width space stands for a plain one.");
    else if (line.contains(wideColon))
        message = Tr::tr("Invalid YAML: a key needs a plain colon and a space, not “：”.");
    else if (line.contains(noSpace))
        message = Tr::tr("Invalid YAML: a key needs a space after its colon.");
    else if (line.contains(tab))
        message = Tr::tr("Invalid YAML: indent with spaces, not tabs.");
    return message.isEmpty() ? std::nullopt : std::optional(Error{message, "yaml", number});
}

/// Builds YamlNodes from parser events. yaml-cpp's own tree would follow aliases without bound.
class TreeBuilder final : public YAML::EventHandler
{
public:
    TreeBuilder(QStringView text, const QByteArray &utf8, int firstLine,
                const RepairedTexts &repaired)
        : m_tokens(text)
        , m_text(text)
        , m_utf8(utf8)
        , m_firstLine(firstLine)
        , m_repaired(repaired)
    {
    }

    YamlNode root;
    int lastKeyLine = 0;

    void OnDocumentStart(const YAML::Mark &) override {}
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark &mark, YAML::anchor_t anchor) override
    {
        YamlNode node = nodeAt(mark, YamlNode::Kind::Null, {}, anchor);
        node.range = m_tokens.nullAt(node.range.start);
        node.nullWord = node.range.in(m_text).toString();
        add({std::move(node)}, anchor);
    }

    void OnScalar(const YAML::Mark &mark, const std::string &tag, YAML::anchor_t anchor,
                  const std::string &value) override
    {
        YamlNode node = nodeAt(mark, YamlNode::Kind::Scalar, tag, anchor);
        node.text = QString::fromStdString(value);
        node.style = m_tokens.scalarStyleAt(node.range.start);
        node.range = m_tokens.scalarAt(node.range.start, node.text);
        // A tag with no value. What stands at its position belongs to the next key.
        if (value.empty() && node.isAnnotated && node.style == Style::Plain) {
            OnNull(mark, anchor);
            return;
        }
        if (const auto intended = m_repaired.constFind(node.range.start);
            intended != m_repaired.cend()) {
            node.text = *intended;
            node.style = Style::Repaired;
        }
        const qsizetype characters = node.text.size();
        add({.node = std::move(node), .characters = characters}, anchor);
    }

    void OnAlias(const YAML::Mark &mark, YAML::anchor_t anchor) override
    {
        const auto target = m_anchors.constFind(anchor);
        if (target == m_anchors.cend())
            throw Error{Tr::tr("A YAML alias refers to itself."), "yaml", lineOf(mark)};
        m_aliasNodes += target->size;
        m_aliasCharacters += target->characters;
        if (m_aliasNodes > limits::yamlAliasNodes
            || m_aliasCharacters > limits::yamlAliasCharacters) {
            throw Error{
                Tr::tr("The YAML aliases expand past the limit of %L1 values or %L2 characters.")
                    .arg(limits::yamlAliasNodes)
                    .arg(limits::yamlAliasCharacters),
                "too-large", lineOf(mark)};
        }
        checkDepth(mark, target->height);
        Subtree alias = *target;
        alias.node.line = lineOf(mark);
        alias.node.range = m_tokens.wordAt(offsetOf(mark));
        if (!alias.node.isScalar())
            alias.node.style = Style::Opaque;
        add(std::move(alias), YAML::NullAnchor);
    }

    void OnSequenceStart(const YAML::Mark &mark, const std::string &tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override
    {
        open(mark, nodeAt(mark, YamlNode::Kind::Sequence, tag, anchor), anchor, style);
    }

    void OnMapStart(const YAML::Mark &mark, const std::string &tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override
    {
        open(mark, nodeAt(mark, YamlNode::Kind::Mapping, tag, anchor), anchor, style);
    }

    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

    int lineOf(const YAML::Mark &mark) const { return m_firstLine + std::max(mark.line, 0); }

    /// Marks count UTF-8 bytes. They mostly move forward, so walking from the last one is linear.
    qsizetype offsetOf(const YAML::Mark &mark)
    {
        const auto unitsAt = [this](qsizetype index) {
            const auto byte = uchar(m_utf8[index]);
            return (byte & 0xC0) == 0x80 ? 0 : (byte >= 0xF0 ? 2 : 1);
        };
        const qsizetype target = std::clamp<qsizetype>(mark.pos, 0, m_utf8.size());
        while (m_byte < target)
            m_offset += unitsAt(m_byte++);
        while (m_byte > target)
            m_offset -= unitsAt(--m_byte);
        return std::min(m_offset, m_text.size());
    }

private:
    struct Subtree
    {
        YamlNode node;
        qsizetype size = 1;
        int height = 0;
        qsizetype characters = 0;
    };

    struct OpenCollection
    {
        Subtree tree;
        YAML::anchor_t anchor;
        std::optional<YamlNode> key;
    };

    YamlNode nodeAt(const YAML::Mark &mark, YamlNode::Kind kind, const std::string &tag,
                    YAML::anchor_t anchor)
    {
        // "?" and "!" stand for no tag, on plain and on quoted values.
        const bool isAnnotated = anchor != YAML::NullAnchor || tag.size() > 1;
        const qsizetype start = offsetOf(mark);
        return {.kind = kind,
                .line = lineOf(mark),
                .range = {isAnnotated ? m_tokens.skipAnnotations(start) : start},
                .isAnnotated = isAnnotated};
    }

    void checkDepth(const YAML::Mark &mark, int addedLevels) const
    {
        if (m_open.size() + addedLevels > limits::nestingLevels) {
            throw Error{Tr::tr("The YAML is nested deeper than the limit of %1 levels.")
                            .arg(limits::nestingLevels),
                        "too-deep", lineOf(mark)};
        }
    }

    void open(const YAML::Mark &mark, YamlNode node, YAML::anchor_t anchor,
              YAML::EmitterStyle::value style)
    {
        checkDepth(mark, 1);
        node.style = Style::Block;
        if (style == YAML::EmitterStyle::Flow) {
            const bool isBracketed = m_tokens.has(node.range.start, node.isMapping() ? u'{' : u'[');
            node.style = isBracketed ? Style::Flow : Style::Opaque;
            node.range.length = isBracketed ? 1 : 0;
        }
        m_open.append({{std::move(node), 1, 1}, anchor});
    }

    void close()
    {
        OpenCollection collection = m_open.takeLast();
        TextRange &range = collection.tree.node.range;
        if (collection.tree.node.style == Style::Flow)
            range = TextRange::between(range.start, m_tokens.pastClosingBracket(range.end()));
        add(std::move(collection.tree), collection.anchor);
    }

    void setKey(OpenCollection &mapping, YamlNode key)
    {
        // A key with a lookalike character is valid YAML, but silently not the key that was
        // intended.
        if (key.isPlain()
            && std::ranges::any_of(key.text, [](QChar c) { return c.unicode() > 0x7F; })) {
            if (const auto error = findLookalike(QString(key.text).remove(u':'), key.line))
                throw *error;
        }
        // yaml-cpp takes a last line without a colon for a key.
        if (mapping.tree.node.style == Style::Block && key.isScalar()
            && !m_tokens.has(m_tokens.skipBlanks(key.range.end()), u':')) {
            if (const auto error = findLookalike(key.text, key.line))
                throw *error;
            throw Error{Tr::tr("Invalid YAML: this line has no “key: value”. If it continues the "
                               "line above, indent it."),
                        "yaml", key.line};
        }
        lastKeyLine = key.line;
        mapping.key = std::move(key);
    }

    void attachHead(OpenCollection &parent, YamlNode &node)
    {
        const YamlNode &collection = parent.tree.node;
        node.head = {node.range.start};
        node.afterHead = node.range.start;
        if (parent.key) {
            node.key = parent.key->text;
            node.line = parent.key->line;
            node.head = parent.key->range;
            if (parent.key->isAnnotated)
                node.isAnnotated = true;
            const qsizetype colon = m_tokens.skipBlanks(node.head.end());
            node.afterHead = m_tokens.has(colon, u':') ? colon + 1 : node.head.end();
            parent.key.reset();
        } else if (collection.style == Style::Block) {
            node.head = m_tokens.dashFrom(collection.range.end());
            node.afterHead = node.head.end();
        }
        // yaml-cpp gives an empty value the position of whatever follows it.
        if (node.isNull()) {
            node.range = m_tokens.nullAt(node.afterHead);
            node.nullWord = node.range.in(m_text).toString();
        }
    }

    void add(Subtree child, YAML::anchor_t anchor)
    {
        if (anchor != YAML::NullAnchor)
            m_anchors.insert(anchor, child);
        if (m_open.isEmpty()) {
            root = std::move(child.node);
            return;
        }
        OpenCollection &parent = m_open.last();
        if (parent.tree.node.isMapping() && !parent.key) {
            setKey(parent, std::move(child.node));
            return;
        }

        attachHead(parent, child.node);
        TextRange &range = parent.tree.node.range;
        range.length = std::max(range.length, child.node.range.end() - range.start);
        parent.tree.size += child.size;
        parent.tree.characters += child.characters + child.node.key.size();
        parent.tree.height = std::max(parent.tree.height, child.height + 1);
        parent.tree.node.children.append(std::move(child.node));
    }

    const YamlTokens m_tokens;
    const QStringView m_text; ///< Without the suffix that parse() appends.
    const QByteArray m_utf8;
    const int m_firstLine;
    const RepairedTexts &m_repaired;
    QList<OpenCollection> m_open;
    QHash<YAML::anchor_t, Subtree> m_anchors;
    qsizetype m_aliasNodes = 0;
    qsizetype m_aliasCharacters = 0;
    qsizetype m_byte = 0;
    qsizetype m_offset = 0;
};

Error explain(const YAML::Exception &exception, const TreeBuilder &builder)
{
    namespace Message = YAML::ErrorMsg;
    const std::string &cause = exception.msg;
    const int line = builder.lineOf(exception.mark);
    // An unclosed value is noticed far from where it was opened.
    const int keyLine = builder.lastKeyLine > 0 ? builder.lastKeyLine : line;

    if (cause == Message::EOF_IN_SCALAR || cause == Message::DOC_IN_SCALAR)
        return {Tr::tr("Invalid YAML: a quotation mark is never closed."), "yaml", keyLine};
    if (cause == Message::END_OF_SEQ_FLOW || cause == Message::END_OF_MAP_FLOW) {
        return {Tr::tr("Invalid YAML: a bracket is never closed. If it is part of the text, put "
                       "the value in quotes."),
                "yaml", keyLine};
    }
    if (cause == Message::END_OF_MAP || cause == Message::END_OF_SEQ || cause == Message::MAP_VALUE
        || cause == Message::BLOCK_ENTRY) {
        return {Tr::tr("Invalid YAML: this line does not fit the ones above. Check its "
                       "indentation, and put a value with special characters in quotes."),
                "yaml", line};
    }
    return {Tr::tr("Invalid YAML: %1.").arg(QString::fromStdString(cause)), "yaml", line};
}

Result<YamlNode> parse(const QString &text, int firstLine, const RepairedTexts &repaired)
{
    // After a final line break, yaml-cpp silently lets an unclosed quote swallow the rest.
    const QByteArray utf8 = text.toUtf8() + (text.endsWith(u'\n') ? "#" : "\n#");
    // yaml-cpp would drop a byte-order mark without counting it, and take NULs for UTF-16.
    if (text.startsWith(QChar::ByteOrderMark) || utf8.contains('\0'))
        return fail(Tr::tr("Invalid YAML: it holds a byte-order mark or a NUL character."), "yaml",
                    firstLine);

    TreeBuilder builder(text, utf8, firstLine, repaired);
    try {
        std::istringstream stream(utf8.toStdString());
        YAML::Parser(stream).HandleNextDocument(builder);
        return std::move(builder.root);
    } catch (const Error &error) {
        return fail(error);
    } catch (const YAML::Exception &exception) {
        const int line = builder.lineOf(exception.mark);
        // The parser often stumbles one line after the fault.
        for (int suspect = std::max(line - 1, firstLine); suspect <= line; ++suspect) {
            const int index = suspect - firstLine;
            const auto error = findLookalike(text.section(u'\n', index, index), suspect);
            if (error
                && (suspect > builder.lastKeyLine || exception.msg != YAML::ErrorMsg::MAP_VALUE))
                return fail(*error);
        }
        return fail(explain(exception, builder));
    }
}

/// Parses with each of `values` masked by a valid scalar of the same length, so no position moves.
Result<YamlNode> parseMasked(QString text, int firstLine, const QList<RepairableValue> &values)
{
    RepairedTexts repaired;
    for (const auto &[range, intended] : values) {
        const auto begin = text.begin() + range.start;
        std::replace_if(begin, begin + range.length, [](QChar c) { return c != u'\n'; }, u'x');
        if (range.length > 1)
            text[range.start] = text[range.end() - 1] = u'"';
        repaired.insert(range.start, intended);
    }
    return parse(text, firstLine, repaired);
}

/// Drops the values that did not become a node of `root`, and returns whether any were dropped.
bool dropUnparsedValues(QList<RepairableValue> &values, const YamlNode &root)
{
    QSet<qsizetype> starts;
    root.forEachDescendant([&](const YamlNode &node) {
        if (node.style == Style::Repaired)
            starts.insert(node.range.start);
    });
    return values.removeIf([&](const RepairableValue &value) {
        return !starts.contains(value.range.start);
    }) > 0;
}

} // namespace

Result<YamlNode> parseStrictYaml(const QString &text, int firstLine)
{
    if (std::optional<YamlNode> root = readSimpleYaml(text, firstLine))
        return std::move(*root);
    return parse(text, firstLine, {});
}

Result<YamlNode> parseYaml(const QString &text, int firstLine)
{
    Result<YamlNode> root = parseStrictYaml(text, firstLine);
    if (root || root.error().code != "yaml")
        return root;

    QList<RepairableValue> values = findRepairableValues(text);
    if (values.isEmpty())
        return root;
    Result<YamlNode> repaired = parseMasked(text, firstLine, values);
    // What looked like a value may be a line within another one, where the mask would show.
    if (repaired && dropUnparsedValues(values, *repaired))
        repaired = parseMasked(text, firstLine, values);
    return repaired && dropUnparsedValues(values, *repaired) ? root : repaired;
}

} // namespace sw
