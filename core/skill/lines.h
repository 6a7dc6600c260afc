#pragma once

#include "core/base/textrange.h"

#include <span>

namespace sw {

/// A view of one line of a skill's text, without its line end.
struct Line
{
    QStringView text;
    qsizetype offset = 0;
    int number = 1;

    qsizetype end() const { return offset + text.size(); }
    bool isBlank() const { return text.trimmed().isEmpty(); }
};

using Lines = std::span<const Line>;

QList<Line> splitLines(QStringView text);

/// The lines of one part of `text`, numbered as in the whole.
QList<Line> splitLines(QStringView text, TextRange part);

/// Drops blank lines at the start and white space at the end; the first line keeps its indentation.
QString trimBlankLines(QStringView text);
TextRange trimBlankLines(QStringView text, TextRange part);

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
