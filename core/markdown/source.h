#pragma once

#include "core/base/textrange.h"

/// Markdown as positions in its text, for an editor that decorates the text and never regenerates
/// it. core/base/markdown.h, which is for reading, has no exact positions.
namespace sw::md {

enum class Item { None, Bullet, Number, Task, DoneTask };

/// One line. Its positions are in the whole text, and follow each other in this order.
struct SourceLine
{
    enum class Kind { Blank, Text, Heading, Rule, Fence, Code, TableRow, TableRule, Verbatim };

    qsizetype start = 0;
    qsizetype indentStart = 0; ///< After the marks of a quotation.
    qsizetype itemStart = 0;   ///< Where a list's marker is.
    qsizetype itemEnd = 0;     ///< After that, and after a task's box.
    qsizetype contentStart = 0;
    qsizetype end = 0; ///< Before the line break.

    Kind kind = Kind::Blank;
    Item item = Item::None;
    int level = 0;  ///< A heading's.
    int quotes = 0; ///< How many quotations it is in.
    int lists = 0;  ///< How many lists.
    /// The lines of its table or code block, fences included; else its own.
    qsizetype first = 0;
    qsizetype last = 0;

    TextRange content() const { return TextRange::between(contentStart, end); }
    bool isProse() const { return kind <= Kind::Heading; }
    bool isInTable() const { return kind == Kind::TableRow || kind == Kind::TableRule; }
    bool isTask() const { return item == Item::Task || item == Item::DoneTask; }
};

/// A text with its lines classified. That takes a millisecond for 300 KB.
class Source final
{
public:
    explicit Source(QString text = {});

    const QString &text() const { return m_text; }
    const QList<SourceLine> &lines() const { return m_lines; }
    qsizetype indexAt(qsizetype position) const;
    const SourceLine &lineAt(qsizetype position) const { return m_lines[indexAt(position)]; }
    QStringView between(qsizetype start, qsizetype end) const
    {
        return QStringView(m_text).sliced(start, end - start);
    }

    /// How many lines the front matter takes, with its fences. They are Verbatim.
    qsizetype frontMatterLines() const { return m_frontMatterLines; }
    qsizetype bodyStart() const;

    /// What a further line within the same quotation and list item starts with.
    QString continuationOf(const SourceLine &line) const;

    /// All between the bars of each cell, spaces included.
    QList<TextRange> cellsOf(const SourceLine &row) const;

    /// The parts of a line in which text can be typed: its content, or each of its cells. A cell
    /// has no spaces at its ends, except up to `caret`.
    QList<TextRange> fieldsOf(const SourceLine &line, qsizetype caret = -1) const;

    /// The field that holds `position`, or else the nearest.
    TextRange fieldAt(qsizetype position) const;

    /// The language after the opening fence of the line's code block.
    QString languageOf(const SourceLine &line) const;

private:
    void findFrontMatter();
    void findTables();

    QString m_text;
    QList<SourceLine> m_lines;
    qsizetype m_frontMatterLines = 0;
};

bool isMarkdownFileName(const QString &path);

} // namespace sw::md
