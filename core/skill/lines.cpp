#include "core/skill/lines.h"

#include <QString>

namespace sw {

QList<Line> splitLines(QStringView text)
{
    QList<Line> lines;
    qsizetype offset = 0;
    for (const QStringView line : text.tokenize(u'\n')) {
        lines.append({line, offset, int(lines.size()) + 1});
        offset += line.size() + 1;
    }
    return lines;
}

QString trimBlankLines(QStringView text)
{
    const QStringView content = text.trimmed();
    if (content.isEmpty())
        return {};
    const qsizetype contentStart = content.data() - text.data();
    const qsizetype lineStart = text.lastIndexOf(u'\n', contentStart) + 1;
    return text.sliced(lineStart, contentStart + content.size() - lineStart).toString();
}

bool FenceTracker::advance(QStringView line)
{
    line = line.trimmed();
    if (!line.startsWith(u"```") && !line.startsWith(u"~~~"))
        return isOpen();

    const QChar character = line.front();
    const qsizetype length =
        std::ranges::find_if(line, [&](QChar c) { return c != character; }) - line.begin();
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
