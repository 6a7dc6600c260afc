#include "ui/widgets/markdownwriter.h"

#include "core/base/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/markdownimages.h"
#include "ui/widgets/theme.h"

#include <QTextTable>

namespace sw::ui {
namespace {

using Kind = MarkdownNode::Kind;

QTextBlockFormat spaced(qreal above, qreal below)
{
    QTextBlockFormat format;
    format.setTopMargin(above);
    format.setBottomMargin(below);
    format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
    return format;
}

QTextBlockFormat spacedAsPiece(const MarkdownNode &node, qreal margin)
{
    QTextBlockFormat format = spaced(node.joinsPrevious ? 0 : margin, node.joinsNext ? 0 : margin);
    format.setProperty(joinsPreviousProperty, node.joinsPrevious);
    format.setProperty(joinsNextProperty, node.joinsNext);
    return format;
}

void setCodeFont(QTextCharFormat &format)
{
    format.setFontFamilies({codeFont().family()});
    format.setFontStyleHint(QFont::TypeWriter);
}

QTextTableCellFormat cellFormat(bool isHeader)
{
    QTextTableCellFormat format;
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(colors().line);
    if (isHeader)
        format.setBackground(colors().code);
    return format;
}

Qt::Alignment alignmentOf(QChar code)
{
    if (code == u'c')
        return Qt::AlignHCenter;
    return code == u'r' ? Qt::AlignRight : Qt::AlignLeft;
}

QTextCharFormat withMark(QTextCharFormat format, QChar mark)
{
    if (mark == marks::highlighted) {
        format.setBackground(colors().warningSoft);
    } else if (mark == marks::added) {
        format.setBackground(colors().successSoft);
        format.setUnderlineColor(colors().success);
        format.setFontUnderline(true);
    } else if (mark == marks::removed) {
        format.setBackground(colors().errorSoft);
        format.setForeground(colors().muted);
        format.setFontStrikeOut(true);
    }
    return format;
}

} // namespace

MarkdownWriter::MarkdownWriter(const QTextCursor &cursor)
    : m_cursor(cursor)
{
}

int MarkdownWriter::write(const MarkdownNode &block)
{
    m_mark = marks::end; // A block must not depend on those written before it.
    writeBlock(block, {});
    return m_cursor.position();
}

void MarkdownWriter::writeBlock(const MarkdownNode &node, const Context &context)
{
    switch (node.kind) {
    case Kind::CodeBlock:
        writeCode(node, context);
        return;
    case Kind::List:
        writeList(node, context);
        return;
    case Kind::Table:
        writeTable(node, context);
        return;
    case Kind::Quote:
        for (const MarkdownNode &child : node.children)
            writeBlock(child, {context.indent + 14, true, context.inList});
        return;
    case Kind::Rule: {
        QTextBlockFormat format;
        format.setProperty(decorationProperty, int(Decoration::Rule));
        openBlock(format, context);
        return;
    }
    default:
        writeParagraph(node, context);
        return;
    }
}

void MarkdownWriter::writeParagraph(const MarkdownNode &node, const Context &context)
{
    QTextBlockFormat block = spacedAsPiece(node, context.inList ? 1 : 5);
    QTextCharFormat text;
    if (node.kind == Kind::Heading) {
        static constexpr qreal scales[] = {1.55, 1.25, 1.1, 1, 1, 1};
        block = spaced(12, 4);
        block.setHeadingLevel(node.level);
        text.setFontWeight(QFont::DemiBold);
        text.setFontPointSize(m_cursor.document()->defaultFont().pointSizeF()
                              * scales[node.level - 1]);
    }
    if (context.inQuote) {
        block.setProperty(decorationProperty, int(Decoration::Quote));
        text.setForeground(colors().muted);
    }
    openBlock(block, context);
    for (const MarkdownNode &child : node.children)
        writeInline(child, text);
}

void MarkdownWriter::writeCode(const MarkdownNode &node, const Context &context)
{
    if (!m_marker.isEmpty())
        openBlock(spaced(1, 1), context);

    QTextBlockFormat block = spacedAsPiece(node, codePadding + 6);
    block.setProperty(decorationProperty, int(Decoration::Code));
    block.setProperty(languageProperty, node.language);
    block.setLeftMargin(codePadding);
    block.setRightMargin(codePadding + copyButtonSize);
    openBlock(block, context);
    QTextCharFormat text;
    setCodeFont(text);
    writeText(node.text, text);
}

void MarkdownWriter::writeList(const MarkdownNode &node, Context context)
{
    if (!m_marker.isEmpty())
        openBlock(spaced(1, 1), context);

    // The last marker is the widest.
    const QFontMetricsF metrics(m_cursor.document()->defaultFont());
    const qreal markerWidth =
        std::max(metrics.horizontalAdvance(node.children.last().text) + 8, 18.0);
    context.indent += markerWidth;
    context.inList = true;
    for (const MarkdownNode &item : node.children) {
        // Markers are text because QTextList cannot start at a given number before Qt 6.6.
        m_marker = item.text;
        m_markerWidth = markerWidth;
        for (const MarkdownNode &child : item.children)
            writeBlock(child, context);
        if (!m_marker.isEmpty())
            openBlock(spaced(1, 1), context);
    }
}

void MarkdownWriter::writeTable(const MarkdownNode &node, const Context &context)
{
    openBlock({}, context);
    QTextTableFormat format;
    format.setBorderCollapse(true);
    format.setBorder(0);
    format.setCellPadding(5);
    format.setTopMargin(6);
    format.setBottomMargin(8);
    format.setLeftMargin(context.indent);
    QTextTable *table =
        m_cursor.insertTable(int(node.children.size()), int(node.text.size()), format);

    for (int row = 0; row < table->rows(); ++row) {
        const QList<MarkdownNode> &cells = node.children[row].children;
        QTextCharFormat text;
        text.setFontWeight(row == 0 ? QFont::DemiBold : QFont::Normal);
        for (int column = 0; column < std::min<qsizetype>(table->columns(), cells.size());
             ++column) {
            QTextTableCell cell = table->cellAt(row, column);
            cell.setFormat(cellFormat(row == 0));
            QTextBlockFormat block;
            block.setAlignment(alignmentOf(node.text[column]));
            m_cursor = cell.firstCursorPosition();
            m_cursor.setBlockFormat(block);
            for (const MarkdownNode &child : cells[column].children)
                writeInline(child, text);
        }
    }
    m_cursor.setPosition(table->lastPosition() + 1);
}

void MarkdownWriter::writeInline(const MarkdownNode &node, QTextCharFormat format)
{
    switch (node.kind) {
    case Kind::Code:
        setCodeFont(format);
        format.setBackground(colors().hover);
        [[fallthrough]];
    case Kind::Text:
        writeText(node.text, format);
        return;
    case Kind::Emphasis:
        format.setFontItalic(true);
        break;
    case Kind::Strong:
        format.setFontWeight(QFont::Bold);
        break;
    case Kind::Strikethrough:
        format.setFontStrikeOut(true);
        break;
    default: {
        const QString target = QString(node.text).removeIf(marks::isMark);
        format.setAnchor(true);
        format.setAnchorHref(target);
        format.setToolTip(plainToolTip(target));
        format.setForeground(colors().accent);
        format.setFontUnderline(true);
        if (node.kind == Kind::Image && node.level > 0) {
            m_cursor.insertImage(givenImageFormat(node, format));
            return;
        }
        if (node.kind == Kind::Image)
            writeText(node.children.isEmpty() ? Tr::tr("Image") : Tr::tr("Image: "), format);
    }
    }
    for (const MarkdownNode &child : node.children)
        writeInline(child, format);
}

void MarkdownWriter::writeText(const QString &text, const QTextCharFormat &format)
{
    QString run;
    const auto flush = [&] {
        m_cursor.insertText(std::exchange(run, {}), withMark(format, m_mark));
    };
    for (const QChar c : text) {
        if (marks::isMark(c)) {
            flush();
            m_mark = c;
        } else {
            run.append(c == u'\n' ? QChar::LineSeparator : c);
        }
    }
    flush();
}

void MarkdownWriter::openBlock(QTextBlockFormat format, const Context &context)
{
    format.setLeftMargin(format.leftMargin() + context.indent);
    if (!m_marker.isEmpty()) {
        format.setTextIndent(-m_markerWidth);
        format.setTabPositions({QTextOption::Tab(m_markerWidth, QTextOption::LeftTab)});
    }
    m_cursor.insertBlock(format, {});
    if (!m_marker.isEmpty())
        m_cursor.insertText(std::exchange(m_marker, {}) + u'\t', {});
}

} // namespace sw::ui
