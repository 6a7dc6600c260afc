#include "core/base/yamledit.h"

#include "core/base/tr.h"
#include "core/base/yaml.h"
#include "core/base/yamlwriter.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <span>

namespace sw {
namespace {

using Style = YamlNode::Style;
using Nodes = std::span<const YamlNode>;

bool isRestyled(const YamlNode &node, const YamlNode &wanted)
{
    return (node.style == Style::Flow && wanted.style == Style::Block)
           || (node.style == Style::Repaired && wanted.style == Style::Synthetic);
}

bool needsNoChange(const YamlNode &node, const YamlNode &wanted)
{
    return node.kind == wanted.kind && node.key == wanted.key && node.text == wanted.text
           && !isRestyled(node, wanted)
           && std::ranges::equal(node.children, wanted.children, needsNoChange);
}

/// Collects the edits that turn one tree into another.
class YamlRewriter final
{
public:
    YamlRewriter(QStringView text, YamlWriter writer)
        : m_text(text)
        , m_writer(writer)
    {
    }

    QString result(const YamlNode &root, const YamlNode &wanted)
    {
        if (root.isNull()) {
            const bool endsLine = m_text.isEmpty() || m_text.endsWith(u'\n');
            return m_text.toString() + (endsLine ? "" : "\n") + toYaml(wanted);
        }
        if (isRestyled(root, wanted))
            m_edits.append({root.range, toYaml(wanted).chopped(1)});
        else
            changeChildren(root, wanted);
        return withEdits(m_text, m_edits);
    }

private:
    qsizetype columnOf(const YamlNode &node) const { return columnAt(m_text, node.head.start); }

    /// Other tools read a one-line `{"key": …}` as JSON, so it must stay valid JSON.
    YamlWriter flowWriter(const YamlNode &collection) const
    {
        const bool isQuoted =
            !collection.children.isEmpty()
            && m_text.mid(collection.children.first().head.start).startsWith(u'"');
        return {m_writer.quotesAll || isQuoted};
    }

    void change(const YamlNode &parent, const YamlNode &node, const YamlNode &wanted)
    {
        const bool inFlow = parent.style == Style::Flow;
        const YamlWriter writer = inFlow ? flowWriter(parent) : m_writer;
        if (node.key != wanted.key)
            m_edits.append({node.head, writer.key(wanted.key, inFlow)});
        if (node.kind == wanted.kind && !node.children.isEmpty() && !wanted.children.isEmpty()
            && node.style != Style::Opaque && !isRestyled(node, wanted)) {
            changeChildren(node, wanted);
            return;
        }

        YamlNode value = wanted;
        value.key = node.key;
        if (needsNoChange(node, value))
            return;
        if (inFlow) {
            m_edits.append({node.range, (node.range.length == 0 ? " " : "") + writer.flow(wanted)});
        } else if (node.isScalar() && wanted.isScalar()) {
            const qsizetype indent =
                std::max(columnOf(node) + 2, node.range.start > lineEnd(m_text, node.afterHead)
                                                 ? columnAt(m_text, node.range.start)
                                                 : 0);
            m_edits.append({node.range, writer.scalar(wanted, indent, node.style)});
        } else {
            m_edits.append({TextRange::between(node.afterHead, node.range.end()),
                            writer.afterHead(wanted, columnOf(node), parent.isMapping())});
        }
    }

    /// For each wanted child, the index of the original child that it came from, or -1. Pairing
    /// them keeps the original's comments.
    static QList<qsizetype> origins(const YamlNode &node, const YamlNode &wanted)
    {
        QHash<qsizetype, qsizetype> byPosition;
        QMultiHash<QString, qsizetype> byContent;
        const auto contentOf = [&](const YamlNode &child) {
            return node.isMapping() ? child.key : child.text;
        };
        for (qsizetype i = node.children.size() - 1; i >= 0; --i) {
            byPosition.insert(node.children[i].afterHead, i);
            byContent.insert(contentOf(node.children[i]), i);
        }
        QList<qsizetype> indices;
        qsizetype next = 0;
        for (const YamlNode &child : wanted.children) {
            qsizetype index = child.line > 0 ? byPosition.value(child.afterHead, -1) : -1;
            while (index < next && byContent.contains(contentOf(child)))
                index = byContent.take(contentOf(child));
            indices.append(index < next ? -1 : index);
            next = std::max(next, index + 1);
        }
        return indices;
    }

    void changeChildren(const YamlNode &node, const YamlNode &wanted)
    {
        const Nodes children(node.children);
        const Nodes wantedChildren(wanted.children);
        const QList<qsizetype> from = origins(node, wanted);
        size_t done = 0;
        size_t wantedDone = 0;
        for (size_t i = 0; i <= wantedChildren.size(); ++i) {
            const bool isEnd = i == wantedChildren.size();
            if (!isEnd && from[qsizetype(i)] < 0)
                continue;
            const size_t origin = isEnd ? children.size() : from[qsizetype(i)];
            // Between two kept children, new ones replace old ones in turn until either runs out.
            for (; done < origin && wantedDone < i; ++done, ++wantedDone)
                replace(node, children[done], wantedChildren[wantedDone]);
            remove(node, done, origin);
            insert(node, done, wantedChildren.subspan(wantedDone, i - wantedDone));
            if (!isEnd)
                change(node, children[origin], wantedChildren[i]);
            done = origin + 1;
            wantedDone = i + 1;
        }
    }

    /// A different key makes a different entry, so the old entry's trailing comment is dropped.
    void replace(const YamlNode &parent, const YamlNode &node, const YamlNode &wanted)
    {
        if (parent.style != Style::Block || node.key == wanted.key) {
            change(parent, node, wanted);
            return;
        }
        m_edits.append({TextRange::between(node.head.start, lineEnd(m_text, node.range.end())),
                        m_writer.entry(wanted, columnOf(node), true)});
    }

    void remove(const YamlNode &parent, size_t first, size_t end)
    {
        if (first == end)
            return;
        const Nodes children(parent.children);
        const qsizetype start = children[first].head.start;
        const bool beginsLine =
            parent.style == Style::Block
            && TextRange::between(lineStart(m_text, start), start).in(m_text).trimmed().isEmpty();
        if (beginsLine) {
            for (const YamlNode &child : children.subspan(first, end - first)) {
                m_edits.append({TextRange::between(lineStart(m_text, child.head.start),
                                                   lineEnd(m_text, child.range.end()) + 1)});
            }
        } else if (end < children.size()) {
            m_edits.append({TextRange::between(start, children[end].head.start)});
        } else {
            m_edits.append({TextRange::between(first > 0 ? children[first - 1].range.end() : start,
                                               children.back().range.end())});
        }
    }

    void insert(const YamlNode &parent, size_t index, Nodes added)
    {
        if (added.empty())
            return;
        const bool inFlow = parent.style == Style::Flow;
        const qsizetype column = parent.children.isEmpty() ? 0 : columnOf(parent.children.first());
        const QString separator = inFlow ? u", "_s : u'\n' + QString(column, u' ');
        QStringList entries;
        for (const YamlNode &node : added) {
            entries.append(inFlow ? flowWriter(parent).flowEntry(node, parent.isMapping())
                                  : m_writer.entry(node, column, parent.isMapping()));
        }
        if (parent.children.isEmpty()) {
            m_edits.append({{parent.range.start + 1}, entries.join(separator)});
        } else if (index == 0) {
            m_edits.append(
                {{parent.children.first().head.start}, entries.join(separator) + separator});
        } else {
            const qsizetype end = parent.children[qsizetype(index) - 1].range.end();
            m_edits.append(
                {{inFlow ? end : lineEnd(m_text, end)}, separator + entries.join(separator)});
        }
    }

    const QStringView m_text;
    const YamlWriter m_writer;
    QList<RangeEdit> m_edits;
};

QStringList commentsIn(QString text, const YamlNode &root)
{
    static const QRegularExpression comment(uR"((?<!\S)#.*)"_s);
    root.forEachDescendant([&](const YamlNode &node) {
        for (const TextRange range : {node.head, node.isScalar() ? node.range : TextRange()})
            std::fill_n(text.begin() + range.start, range.length, u'x');
    });
    QStringList comments;
    for (const QRegularExpressionMatch &match : comment.globalMatch(text))
        comments.append(match.captured());
    return comments;
}

} // namespace

Result<QString> rearrangeYaml(const QString &text, const YamlNode &root, const YamlNode &wanted)
{
    return rewriteYaml(text, root, wanted).map([&](QString edited) {
        const QStringList left = commentsIn(edited, parseYaml(edited).value());
        const QSet<QString> kept(left.begin(), left.end());
        for (const QString &comment : commentsIn(text, root)) {
            if (!kept.contains(comment))
                edited += (edited.endsWith(u'\n') ? "" : "\n") + comment + u'\n';
        }
        return edited;
    });
}

Result<QString> rewriteYaml(const QString &text, const YamlNode &root, const YamlNode &wanted)
{
    const auto saysWanted = [&](const YamlNode &read) {
        return read.saysSameAs(wanted) || (read.isNull() && wanted.children.isEmpty());
    };
    if (root.isNull() && wanted.children.isEmpty())
        return text;
    // A comment after a value would become part of a block scalar, but not of one in quotes.
    for (const bool quotesAll : {false, true}) {
        const QString edited = YamlRewriter(text, {quotesAll}).result(root, wanted);
        if (parseYaml(edited).map(saysWanted).value_or(false))
            return edited;
    }
    return fail(Tr::tr("This is written in a way that cannot be changed safely from here, such as "
                       "with a YAML anchor. Change it in the source."));
}

} // namespace sw
