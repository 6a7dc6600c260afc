#include "core/skill/lines.h"

#include <QString>

namespace sw {

QList<Line> splitLines(QStringView text)
{
    return splitLines(text, {0, text.size()});
}

QList<Line> splitLines(QStringView text, TextRange part)
{
    QList<Line> lines;
    int number = lineNumberAt(text, part.start);
    text.truncate(part.end());
    for (qsizetype start = part.start; start <= text.size(); start = lines.last().end() + 1)
        lines.append({text.sliced(start, lineEnd(text, start) - start), start, number++});
    return lines;
}

QString trimBlankLines(QStringView text)
{
    return trimBlankLines(text, {0, text.size()}).in(text).toString();
}

TextRange trimBlankLines(QStringView text, TextRange part)
{
    const QStringView content = part.in(text).trimmed();
    if (content.isEmpty())
        return {part.start};
    const qsizetype start = content.begin() - text.begin();
    return TextRange::between(std::max(lineStart(text, start), part.start), start + content.size());
}

bool FenceTracker::advance(QStringView line)
{
    line = line.trimmed();
    if (!line.startsWith(u"```") && !line.startsWith(u"~~~"))
        return isOpen();

    const QChar character = line.front();
    const qsizetype length = leadingCount(line, character);
    const QStringView language = line.sliced(length);
    if (language.contains(u'`'))
        return isOpen();

    if (!isOpen()) {
        m_character = character;
        m_length = length;
        m_depth = 1;
    } else if (character == m_character && length >= m_length) {
        // Authors nest fences of one length. One that names a language can only be opening.
        m_depth += language.isEmpty() ? -1 : 1;
    }
    return true;
}

} // namespace sw
