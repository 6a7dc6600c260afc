#pragma once

#include "core/base/markdown.h"

#include <QTextCursor>

namespace sw::ui {

/// What a view should paint behind a block: a value of the block format's `decorationProperty`.
enum class Decoration { None, Code, Quote, Rule };
constexpr int decorationProperty = QTextFormat::UserProperty;

/// True on a piece of a code block that shares its box with the piece above, or below.
constexpr int joinsPreviousProperty = decorationProperty + 1;
constexpr int joinsNextProperty = decorationProperty + 2;

/// The language that a code block's fence names.
constexpr int languageProperty = decorationProperty + 3;

/// The space between a code block's text and its box.
constexpr int codePadding = 9;
constexpr int copyButtonSize = 16;

/// Writes Markdown into a document without going through HTML, so that nothing in it can name a
/// resource to load. An image becomes a link, unless numberImages() gave it a number.
class MarkdownWriter final
{
public:
    explicit MarkdownWriter(const QTextCursor &cursor);

    /// Adds new text blocks after the cursor's, and returns the position at their end.
    int write(const MarkdownNode &block);

private:
    struct Context
    {
        qreal indent = 0;
        bool inQuote = false;
        bool inList = false;
    };

    void writeBlock(const MarkdownNode &node, const Context &context);
    void writeParagraph(const MarkdownNode &node, const Context &context);
    void writeCode(const MarkdownNode &node, const Context &context);
    void writeList(const MarkdownNode &node, Context context);
    void writeTable(const MarkdownNode &node, const Context &context);
    void writeInline(const MarkdownNode &node, QTextCharFormat format);
    void writeText(const QString &text, const QTextCharFormat &format);
    void openBlock(QTextBlockFormat format, const Context &context);

    QTextCursor m_cursor;
    QString m_marker; ///< The pending list marker, for the next block.
    qreal m_markerWidth = 0;
    QChar m_mark = marks::end;
};

} // namespace sw::ui
