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

/// After other text, `---` is usually a rule. It opens front matter if a skill's own key follows.
bool opensLateFrontMatter(const QList<Line> &lines, qsizetype fence)
{
    for (qsizetype i = fence + 1; i < lines.size() && !isFence(lines[i]) && !lines[i].isBlank();
         ++i) {
        if (lines[i].text.startsWith(u"name:") || lines[i].text.startsWith(u"description:"))
            return startsWithKey(lines[fence + 1]);
    }
    return false;
}

/// Pasted text can start with spaces, or with characters that do not show.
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
    FenceTracker code;
    for (qsizetype i = 0; i < lines.size() && textLines < maxPreambleLines; ++i) {
        const QStringView text = lines[i].text;
        // A model often puts the whole file that it writes into a code fence.
        const bool isCode =
            code.advance(text) && !(textLines == 1 && lines[i - 1].text.startsWith(u"```"));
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

bool isProse(const Line &line)
{
    return !line.isBlank() && !line.text.front().isSpace() && !startsWithKey(line);
}

/// The first line before `end` that cannot continue the YAML, or `end`.
qsizetype guessBodyStart(const QList<Line> &lines, qsizetype openingFence, qsizetype end)
{
    bool isInList = false;
    for (qsizetype i = openingFence + 2; i < end; ++i) {
        if (!lines[i - 1].isBlank() && !lines[i - 1].text.startsWith(u'#')
            && !lines[i - 1].text.startsWith(u' '))
            isInList = lines[i - 1].text.startsWith(u"- ") || lines[i - 1].text.endsWith(u':');
        if (!lines[i].text.startsWith(u'#') && !lines[i - 1].isBlank())
            continue;
        // A `#` line is a heading if prose follows it, and a comment if YAML does.
        const auto next =
            std::find_if(lines.begin() + i, lines.begin() + end, [](const Line &line) {
                return !line.isBlank() && !line.text.startsWith(u'#');
            });
        if (next == lines.begin() + end)
            return end == lines.size() && !lines[i].isBlank() ? i : end;
        if (!lines[i].isBlank() && isProse(*next) && !(isInList && next->text.startsWith(u"- ")))
            return i;
        if (!lines[i].isBlank())
            i = next - lines.begin();
    }
    return end;
}

} // namespace

TextRange FrontMatter::yamlRange(const QList<Line> &lines) const
{
    const auto startOf = [&](qsizetype i) {
        return i < lines.size() ? lines[i].offset : lines.last().end();
    };
    return TextRange::between(startOf(openingFence + 1), startOf(end));
}

std::optional<FrontMatter> findFrontMatter(const QList<Line> &lines)
{
    const std::optional<qsizetype> opening = findOpeningFence(lines);
    if (!opening)
        return {};
    const qsizetype fence =
        std::find_if(lines.begin() + *opening + 1, lines.end(),
                     [](const Line &line) { return isFence(line) || isMistypedFence(line); })
        - lines.begin();
    const qsizetype body = guessBodyStart(lines, *opening, fence);
    // Where the closing fence is missing, a rule in the body looks like it.
    if (fence == lines.size()
        || (body < fence && (lines[body].text.startsWith(u'#') || lines[fence - 1].isBlank())))
        return FrontMatter{*opening, body, body, false};
    return FrontMatter{*opening, fence, fence + 1, isFence(lines[fence])};
}

} // namespace sw
