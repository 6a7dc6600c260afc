#include "core/base/markdownpieces.h"

#include "core/base/textrange.h"

namespace sw {
namespace {

using Kind = MarkdownNode::Kind;

constexpr qsizetype pieceSize = 2500;
constexpr qsizetype sizeOfANode = 8;

qsizetype sizeOf(const MarkdownNode &node)
{
    qsizetype size = node.text.size() + sizeOfANode;
    for (const MarkdownNode &child : node.children)
        size += sizeOf(child);
    return size;
}

QList<MarkdownNode> piecesOfCode(const MarkdownNode &code)
{
    QList<MarkdownNode> pieces;
    int line = code.line;
    for (qsizetype start = 0; start <= code.text.size(); start += pieces.last().text.size() + 1) {
        const qsizetype end = lineEnd(code.text, std::min(start + pieceSize, code.text.size()));
        pieces.append({.kind = code.kind,
                       .text = code.text.sliced(start, end - start),
                       .line = line,
                       .language = code.language});
        line += int(pieces.last().text.count(u'\n')) + 1;
    }
    return pieces;
}

/// Splits long text nodes, since a single line may be longer than a piece.
QList<MarkdownNode> withShortTexts(const QList<MarkdownNode> &nodes)
{
    QList<MarkdownNode> shortened;
    for (const MarkdownNode &node : nodes) {
        QStringView rest = node.text;
        while (node.kind == Kind::Text && rest.size() > 2 * pieceSize) {
            const qsizetype space = rest.sliced(pieceSize, pieceSize / 10).indexOf(u' ');
            qsizetype cut = pieceSize + space + 1;
            cut += rest[cut].isLowSurrogate() ? 1 : 0;
            shortened.append({.text = rest.first(cut).toString(), .line = node.line});
            rest = rest.sliced(cut);
        }
        shortened.emplace_back(node).text = rest.toString();
    }
    return shortened;
}

QList<MarkdownNode> piecesByChildren(const MarkdownNode &block)
{
    QList<MarkdownNode> pieces;
    qsizetype size = pieceSize;
    for (const MarkdownNode &child : withShortTexts(block.children)) {
        const bool isLineBreak = child.text == u"\n";
        // Cut a paragraph at a line break, unless the next one is too far away.
        const bool mayCut = block.kind != Kind::Paragraph || isLineBreak || size >= 2 * pieceSize
                            || child.text.size() >= pieceSize;
        if (pieces.isEmpty() || (size >= pieceSize && mayCut)) {
            pieces.append(
                {.kind = block.kind,
                 .text = block.text,
                 .line = std::max(child.line, pieces.isEmpty() ? block.line : pieces.last().line)});
            size = 0;
            // Each piece of a table has its own column widths, and so its own heading.
            if (block.kind == Kind::Table && pieces.size() > 1)
                pieces.last().children.append(block.children.first());
            if (isLineBreak)
                continue;
        }
        pieces.last().children.append(child);
        size += sizeOf(child);
    }
    return pieces;
}

} // namespace

QList<MarkdownNode> inPieces(const QList<MarkdownNode> &blocks)
{
    static const QList<Kind> divisible = {Kind::Paragraph, Kind::CodeBlock, Kind::List, Kind::Quote,
                                          Kind::Table};
    QList<MarkdownNode> all;
    for (const MarkdownNode &block : blocks) {
        if (!divisible.contains(block.kind) || sizeOf(block) <= 2 * pieceSize) {
            all.append(block);
            continue;
        }
        QList<MarkdownNode> pieces =
            block.kind == Kind::CodeBlock ? piecesOfCode(block) : piecesByChildren(block);
        for (qsizetype i = 0; i < pieces.size(); ++i) {
            pieces[i].joinsPrevious = i > 0;
            pieces[i].joinsNext = i + 1 < pieces.size();
        }
        all += pieces;
    }
    return all;
}

} // namespace sw
