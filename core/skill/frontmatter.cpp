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

std::optional<qsizetype> findOpeningFence(const QList<Line> &lines)
{
    bool afterText = false;
    FenceTracker code;
    for (qsizetype i = 0; i < std::min(lines.size(), maxPreambleLines); ++i) {
        if (!code.advance(lines[i].text) && isFence(lines[i]))
            return !afterText || opensLateFrontMatter(lines, i) ? std::optional(i) : std::nullopt;
        afterText = afterText || !lines[i].isBlank();
    }
    return {};
}

/// Without a closing fence, the body starts with the first paragraph that cannot continue the YAML.
qsizetype guessBodyStart(const QList<Line> &lines, qsizetype openingFence)
{
    for (qsizetype i = openingFence + 2; i < lines.size(); ++i) {
        const Line &line = lines[i];
        if (lines[i - 1].isBlank() && !line.isBlank() && !line.text.front().isSpace()
            && !startsWithKey(line)) {
            return i;
        }
    }
    return lines.size();
}

} // namespace

std::optional<FrontMatter> findFrontMatter(const QList<Line> &lines)
{
    const std::optional<qsizetype> opening = findOpeningFence(lines);
    if (!opening)
        return {};
    const auto closing = std::find_if(lines.begin() + *opening + 1, lines.end(), isFence);
    if (closing == lines.end())
        return FrontMatter{*opening, guessBodyStart(lines, *opening), false};
    return FrontMatter{*opening, closing - lines.begin()};
}

} // namespace sw
