#include "core/base/yaml.h"

#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/tr.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>

#include <yaml-cpp/emitter.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <QRegularExpression>
#include <sstream>

namespace sw {
namespace {

// A noncharacter that hides a colon from the parser without moving any position.
constexpr QChar maskedColon(0xFDDA);
constexpr int maxColonRepairs = 16;

/// Web pages and Chinese input methods supply characters that look like YAML's spaces and colon.
/// Returns the error if `line` has one where its structure needs the plain one.
std::optional<Error> findLookalike(QStringView line, int number)
{
    static const QRegularExpression oddSpace(uR"(^ *(?:[\w-]+:|-)?[\x{A0}\x{3000}])"_s);
    static const QRegularExpression wideColon(uR"(^ *(?:- )?[\w-]+：)"_s);
    static const QRegularExpression tab(uR"(^ *\t)"_s);
    QString message;
    if (line.contains(oddSpace))
        message = Tr::tr("Invalid YAML: a no-break or full-width space stands for a plain one.");
    else if (line.contains(wideColon))
        message = Tr::tr("Invalid YAML: a key needs a plain colon and a space, not “：”.");
    else if (line.contains(tab))
        message = Tr::tr("Invalid YAML: indent with spaces, not tabs.");
    return message.isEmpty() ? std::nullopt : std::optional(Error{message, "yaml", number});
}

/// Builds YamlNodes from parser events. yaml-cpp's own tree would follow aliases without bound.
class TreeBuilder final : public YAML::EventHandler
{
public:
    TreeBuilder(const QByteArray &utf8, int firstLine)
        : m_utf8(utf8)
        , m_firstLine(firstLine)
    {
    }

    YamlNode root;
    YamlNode lastKey;

    void OnDocumentStart(const YAML::Mark &) override {}
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark &mark, YAML::anchor_t anchor) override
    {
        add({nodeAt(mark, YamlNode::Kind::Null)}, anchor);
    }

    void OnScalar(const YAML::Mark &mark, const std::string &tag, YAML::anchor_t anchor,
                  const std::string &value) override
    {
        YamlNode node = nodeAt(mark, YamlNode::Kind::Scalar);
        node.text = QString::fromStdString(value).replace(maskedColon, u':');
        node.isPlain = tag == "?";
        add({.node = node, .characters = node.text.size()}, anchor);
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
        add(*target, YAML::NullAnchor);
    }

    void OnSequenceStart(const YAML::Mark &mark, const std::string &, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value) override
    {
        open(mark, YamlNode::Kind::Sequence, anchor);
    }

    void OnMapStart(const YAML::Mark &mark, const std::string &, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value) override
    {
        open(mark, YamlNode::Kind::Mapping, anchor);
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
        return m_offset;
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

    YamlNode nodeAt(const YAML::Mark &mark, YamlNode::Kind kind)
    {
        return {.kind = kind, .line = lineOf(mark), .offset = offsetOf(mark)};
    }

    void checkDepth(const YAML::Mark &mark, int addedLevels) const
    {
        if (m_open.size() + addedLevels > limits::nestingLevels) {
            throw Error{Tr::tr("The YAML is nested deeper than the limit of %1 levels.")
                            .arg(limits::nestingLevels),
                        "too-deep", lineOf(mark)};
        }
    }

    void open(const YAML::Mark &mark, YamlNode::Kind kind, YAML::anchor_t anchor)
    {
        checkDepth(mark, 1);
        m_open.append({{nodeAt(mark, kind), 1, 1}, anchor});
    }

    void close()
    {
        const OpenCollection collection = m_open.takeLast();
        add(collection.tree, collection.anchor);
    }

    void add(Subtree child, YAML::anchor_t anchor)
    {
        if (anchor != YAML::NullAnchor)
            m_anchors.insert(anchor, child);
        if (m_open.isEmpty()) {
            root = child.node;
            return;
        }
        OpenCollection &parent = m_open.last();
        if (parent.tree.node.isMapping()) {
            if (!parent.key) {
                // It would be a valid key, and silently not the one that was meant.
                if (const auto error = findLookalike(child.node.text, child.node.line);
                    error && child.node.isPlain)
                    throw *error;
                parent.key = lastKey = child.node;
                return;
            }
            child.node.key = parent.key->text;
            child.node.line = parent.key->line;
            parent.key.reset();
        }
        parent.tree.size += child.size;
        parent.tree.characters += child.characters + child.node.key.size();
        parent.tree.height = std::max(parent.tree.height, child.height + 1);
        parent.tree.node.children.append(child.node);
    }

    const QByteArray m_utf8;
    const int m_firstLine;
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
    const int keyLine = builder.lastKey.line > 0 ? builder.lastKey.line : line;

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

/// Hides the colons from `colon` to the end of its line, if they stand inside a value.
bool maskStrayColons(QString &text, qsizetype colon, const YamlNode &lastKey, bool onKeyLine)
{
    // On a later line the colon more likely belongs to a key with the wrong indentation.
    if (colon >= text.size() || text[colon] != u':'
        || (!onKeyLine && lastKey.text != "description"))
        return false;
    const auto from = text.begin() + colon;
    std::replace(from, std::find(from, text.end(), u'\n'), QChar(u':'), maskedColon);
    return true;
}

QJsonValue convert(const YamlNode &node, QJsonValue (*convertScalar)(const YamlNode &))
{
    if (node.isSequence()) {
        QJsonArray array;
        for (const YamlNode &child : node.children)
            array.append(convert(child, convertScalar));
        return array;
    }
    if (node.isMapping()) {
        QJsonObject object;
        for (const YamlNode &child : node.children)
            object.insert(child.key, convert(child, convertScalar));
        return object;
    }
    return node.isScalar() ? convertScalar(node) : QJsonValue();
}

void write(YAML::Emitter &out, const QJsonValue &value)
{
    if (value.isObject()) {
        const QJsonObject object = value.toObject();
        out << YAML::BeginMap;
        for (auto entry = object.begin(); entry != object.end(); ++entry)
            write(out << YAML::Key << entry.key().toStdString() << YAML::Value, entry.value());
        out << YAML::EndMap;
    } else if (value.isArray()) {
        out << YAML::BeginSeq;
        for (const QJsonValue item : value.toArray())
            write(out, item);
        out << YAML::EndSeq;
    } else if (value.isString()) {
        out << YAML::DoubleQuoted << value.toString().toStdString();
    } else if (value.isNull()) {
        out << YAML::Null;
    } else {
        out << compactJson(value).toStdString();
    }
}

} // namespace

const YamlNode &YamlNode::operator[](QAnyStringView childKey) const
{
    static const YamlNode absent;
    const auto found = std::find_if(children.crbegin(), children.crend(),
                                    [&](const YamlNode &child) { return child.key == childKey; });
    return found == children.crend() ? absent : *found;
}

bool YamlNode::isTrue() const
{
    static const QStringList spellings = {"true", "yes", "on"};
    return spellings.contains(text, Qt::CaseInsensitive);
}

QJsonValue YamlNode::toJson() const
{
    return convert(*this, [](const YamlNode &scalar) -> QJsonValue {
        if (scalar.isPlain) {
            // JSON's own grammar decides, so that `007` and `0x10` stay as they were written.
            const auto literal = parseJson('[' + scalar.text.toLower().toUtf8() + ']');
            if (const QJsonArray items = literal.value_or(QJsonValue()).toArray();
                items.size() == 1 && (items[0].isDouble() || items[0].isBool())) {
                return items[0];
            }
        }
        return scalar.text;
    });
}

QJsonValue YamlNode::toJsonText() const
{
    return convert(*this, [](const YamlNode &scalar) { return QJsonValue(scalar.text); });
}

Result<YamlDocument> parseYaml(QString text, int firstLine)
{
    // After a final line break yaml-cpp lets an unclosed quote swallow the rest without a word.
    text += text.endsWith(u'\n') ? "#"_L1 : "\n#"_L1;

    YamlDocument document;
    for (;;) {
        const QByteArray utf8 = text.toUtf8();
        TreeBuilder builder(utf8, firstLine);
        try {
            std::istringstream stream(utf8.toStdString());
            YAML::Parser(stream).HandleNextDocument(builder);
            document.root = builder.root;
            return document;
        } catch (const Error &error) {
            return fail(error);
        } catch (const YAML::Exception &exception) {
            const int line = builder.lineOf(exception.mark);
            // The parser often stumbles one line after the fault.
            for (int suspect = std::max(line - 1, firstLine); suspect <= line; ++suspect) {
                const int index = suspect - firstLine;
                const auto error = findLookalike(text.section(u'\n', index, index), suspect);
                if (error
                    && (suspect > builder.lastKey.line
                        || exception.msg != YAML::ErrorMsg::MAP_VALUE))
                    return fail(*error);
            }
            if (exception.msg != YAML::ErrorMsg::MAP_VALUE
                || document.linesWithStrayColon.size() == maxColonRepairs
                || !maskStrayColons(text, builder.offsetOf(exception.mark), builder.lastKey,
                                    line == builder.lastKey.line)) {
                return fail(explain(exception, builder));
            }
            document.linesWithStrayColon.append(line);
        }
    }
}

QString toYaml(const QJsonValue &value)
{
    YAML::Emitter out;
    write(out, value);
    return QString::fromUtf8(out.c_str()) + u'\n';
}

} // namespace sw
