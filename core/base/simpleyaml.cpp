#include "core/base/simpleyaml.h"

namespace sw {
namespace {

using Style = YamlNode::Style;

constexpr int maxDepth = 8;
constexpr qsizetype maxKeyLength = 100;

bool isKeyCharacter(QChar c)
{
    return c.unicode() < 0x80 && (c.isLetterOrNumber() || c == u'-' || c == u'_');
}

bool isPlainText(QStringView text)
{
    return !text.isEmpty() && text.front().isLetterOrNumber() && text.back() != u':'
           && text.back() != u' ' && !text.contains(u": ") && !text.contains(u'#')
           && text.compare(u"null", Qt::CaseInsensitive) != 0;
}

bool isQuotedText(QStringView text)
{
    return (text.startsWith(u'"') || text.startsWith(u'\''))
           && text.indexOf(text.front(), 1) == text.size() - 1 && !text.contains(u'\\');
}

class Reader final
{
public:
    Reader(QStringView text, int firstLine)
        : m_text(text)
        , m_line(firstLine)
    {
    }

    bool isAtEnd() const { return m_start >= m_text.size(); }

    qsizetype indent() const { return leadingCount(m_text.mid(m_start), u' '); }

    /// Reads the lines at the current indentation into `collection`.
    bool readBlock(YamlNode &collection, int depth)
    {
        const qsizetype column = indent();
        const bool isList = m_text.mid(m_start + column).startsWith(u"- ");
        collection.kind = isList ? YamlNode::Kind::Sequence : YamlNode::Kind::Mapping;
        collection.style = Style::Block;
        collection.range.start = m_start + column;
        while (!isAtEnd() && indent() == column) {
            YamlNode &node = collection.children.emplace_back(YamlNode{.line = m_line++});
            const TextRange line = TextRange::between(m_start + column, lineEnd(m_text, m_start));
            m_start = line.end() + 1;
            if (!(isList ? readDash(node, line) : readKey(node, line)))
                return false;
            const bool opensBlock =
                node.afterHead == line.end() && depth < maxDepth && !isAtEnd() && indent() > column;
            if (!(opensBlock ? readBlock(node, depth + 1) : readScalar(node, line.end())))
                return false;
            collection.range.length = node.range.end() - collection.range.start;
        }
        return !collection.children.isEmpty();
    }

private:
    bool readDash(YamlNode &node, TextRange line) const
    {
        node.head = {line.start, 1};
        node.afterHead = node.head.end();
        return line.in(m_text).startsWith(u"- ");
    }

    bool readKey(YamlNode &node, TextRange line) const
    {
        const QStringView text = line.in(m_text);
        node.head = {line.start, std::ranges::find_if_not(text, isKeyCharacter) - text.begin()};
        node.afterHead = node.head.end() + 1;
        node.key = node.head.in(m_text).toString();
        return isPlainText(node.key) && node.key.size() < maxKeyLength
               && text.sliced(node.key.size()).startsWith(u':');
    }

    bool readScalar(YamlNode &node, qsizetype end) const
    {
        if (node.afterHead == end || m_text[node.afterHead] != u' ')
            return false;
        node.kind = YamlNode::Kind::Scalar;
        node.range = TextRange::between(node.afterHead + 1, end);
        const QStringView value = node.range.in(m_text);
        const bool isQuoted = isQuotedText(value);
        node.text = (isQuoted ? value.sliced(1).chopped(1) : value).toString();
        node.style = !isQuoted
                         ? Style::Plain
                         : (value.front() == u'"' ? Style::DoubleQuoted : Style::SingleQuoted);
        return isQuoted || isPlainText(value);
    }

    const QStringView m_text;
    qsizetype m_start = 0;
    int m_line;
};

} // namespace

std::optional<YamlNode> readSimpleYaml(QStringView text, int firstLine)
{
    const auto isControl = [](QChar c) { return c.unicode() < u' ' && c != u'\n'; };
    Reader reader(text, firstLine);
    YamlNode root{.line = firstLine};
    if (std::ranges::any_of(text, isControl) || !reader.readBlock(root, 0) || !reader.isAtEnd())
        return {};
    return root;
}

} // namespace sw
