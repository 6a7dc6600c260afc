#include "core/skill/frontmatter.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace sw {
namespace {

constexpr qsizetype maxPreambleLines = 30;

bool isFence(const Line &line)
{
    return line.text.startsWith(u"---") && line.text.trimmed() == u"---";
}

bool startsWithKey(const Line &line)
{
    static const QRegularExpression key(uR"(^["']?[\w.-]+["']?\s*:(\s|$))"_s);
    return line.text.contains(key);
}

/// After other text, `---` is usually a horizontal rule. It opens front matter only if `name:` or
/// `description:` follows.
bool opensLateFrontMatter(const QList<Line> &lines, qsizetype fence)
{
    const qsizetype end = std::min(lines.size(), fence + maxPreambleLines);
    for (qsizetype i = fence + 1; i < end && !isFence(lines[i]) && !lines[i].isBlank(); ++i) {
        if (lines[i].text.startsWith(u"name:") || lines[i].text.startsWith(u"description:"))
            return startsWithKey(lines[fence + 1]);
    }
    return false;
}

/// Pasted text can start with spaces or invisible characters.
bool isOpeningFence(const Line &line)
{
    const auto *start = std::ranges::find_if(
        line.text, [](QChar c) { return !c.isSpace() && c.category() != QChar::Other_Format; });
    return isFence({QStringView(start, line.text.end())});
}

std::optional<qsizetype> findOpeningFence(const QList<Line> &lines)
{
    qsizetype textLines = 0;
    bool inComment = false;
    bool hasHeading = false;
    FenceTracker code;
    for (qsizetype i = 0; i < lines.size() && textLines < maxPreambleLines; ++i) {
        const QStringView text = lines[i].text;
        // Models often wrap a skill in a code fence, after a line or two of chat.
        const bool isWrapped =
            i > 0 && lines[i - 1].text.startsWith(u"```") && textLines <= 3 && !hasHeading;
        const bool isCode = code.advance(text) && !isWrapped;
        hasHeading = hasHeading || text.startsWith(u'#');
        if (!isCode && isOpeningFence(lines[i])) {
            if ((textLines == 0 && !inComment) || opensLateFrontMatter(lines, i))
                return i;
            if (!inComment)
                return {};
        }
        // A licence in a comment may be of any length.
        inComment = (inComment || text.startsWith(u"<!--")) && !text.contains(u"-->");
        textLines += !inComment && !lines[i].isBlank();
    }
    return {};
}

bool isMistypedFence(const Line &line)
{
    static const QRegularExpression fence(uR"(^(?:-{2,}|[—–－]+-*|\.\.\.)\s*$)"_s);
    return !line.text.isEmpty() && !line.text.front().isLetter() && !line.text.front().isSpace()
           && line.text.contains(fence);
}

/// The first line before `end` that cannot continue the YAML, or `end`.
qsizetype guessBodyStart(const QList<Line> &lines, qsizetype openingFence, qsizetype end)
{
    const bool hasFence = end < lines.size();
    bool followsKey = false;
    bool isInList = false;
    qsizetype heading = end; // A `#` line is a heading before prose, a comment before YAML.
    for (qsizetype i = openingFence + 1; i < end; ++i) {
        const Line &line = lines[i];
        if (line.text.startsWith(u'#'))
            heading = std::min(heading, i);
        if (line.isBlank() || line.text.startsWith(u'#'))
            continue;
        const bool isApart = heading < end || lines[i - 1].isBlank();
        const bool isItem = line.text.startsWith(u"- ");
        const bool isIndented = line.text.front().isSpace();
        // Without a closing fence, a paragraph such as “Important: …” does not count as a key.
        const bool isKey =
            hasFence ? startsWithKey(line) || line.text.contains(u": ") || line.text.endsWith(u':')
                     : startsWithKey(line) && (!isApart || !line.text.front().isUpper());
        if (followsKey && !isKey && !isIndented && !(isItem && isInList) && (isApart || !hasFence))
            return std::min(heading, i);
        heading = end;
        followsKey = true;
        isInList = isIndented ? isInList : isItem || line.text.endsWith(u':');
    }
    return hasFence ? end : heading;
}

} // namespace

TextRange FrontMatter::yamlRange(const QList<Line> &lines) const
{
    const auto startOf = [&](qsizetype i) {
        return i < lines.size() ? lines[i].offset : lines.last().end();
    };
    return TextRange::between(startOf(openingFence + 1), startOf(end));
}

bool FrontMatter::isInCodeFence(const QList<Line> &lines) const
{
    return openingFence > 0 && lines[openingFence - 1].text.startsWith(u"```");
}

QString preambleOf(QStringView text)
{
    const QList<Line> lines = splitLines(text);
    const std::optional<FrontMatter> found = findFrontMatter(lines);
    return found ? trimBlankLines(text.first(
                       lines[found->openingFence - (found->isInCodeFence(lines) ? 1 : 0)].offset))
                 : QString();
}

std::optional<FrontMatter> findFrontMatter(const QList<Line> &lines)
{
    const std::optional<qsizetype> opening = findOpeningFence(lines);
    if (!opening)
        return {};
    // A block pasted with indentation has the same indentation on both fences.
    const QStringView openingText = lines[*opening].text;
    const auto closes = [&](const Line &line) { return isFence(line) || line.text == openingText; };
    const qsizetype fence =
        std::find_if(lines.begin() + *opening + 1, lines.end(),
                     [&](const Line &line) { return closes(line) || isMistypedFence(line); })
        - lines.begin();
    const qsizetype body = guessBodyStart(lines, *opening, fence);
    // If the closing fence is missing, a horizontal rule in the body can pass for it.
    if (fence == lines.size()
        || (body < fence && (lines[body].text.startsWith(u'#') || lines[fence - 1].isBlank())))
        return FrontMatter{*opening, body, body, false};
    return FrontMatter{*opening, fence, fence + 1, closes(lines[fence])};
}

} // namespace sw
