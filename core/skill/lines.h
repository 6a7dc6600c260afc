#pragma once

#include <QList>
#include <QStringView>

namespace sw {

/// One line of a skill's text, without its line end. It views that text.
struct Line
{
    QStringView text;
    qsizetype offset = 0;
    int number = 1;

    qsizetype end() const { return offset + text.size(); }
    bool isBlank() const { return text.trimmed().isEmpty(); }
};

QList<Line> splitLines(QStringView text);

/// Drops blank lines at the start and white space at the end; the first line keeps its indentation.
QString trimBlankLines(QStringView text);

/// Follows code fences through consecutive lines.
class FenceTracker final
{
public:
    /// Returns whether the line belongs to a fenced block, its fences included.
    bool advance(QStringView line);
    bool isOpen() const { return m_depth > 0; }

private:
    QChar m_character;
    qsizetype m_length = 0;
    int m_depth = 0;
};

} // namespace sw
