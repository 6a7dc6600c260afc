#include "ui/source/skillhighlighter.h"

#include "core/base/tr.h"
#include "core/skill/placeholders.h"
#include "ui/widgets/theme.h"

#include <QRegularExpression>

namespace sw::ui {
namespace {

/// A block's state. Inside a code fence it is the fence's length, which is at least three.
enum State { Start = -1, Body = 0, FrontMatter = 1 };

} // namespace

SkillHighlighter::SkillHighlighter(QTextDocument *document, bool isYamlFile)
    : QSyntaxHighlighter(document)
    , m_isYamlFile(isYamlFile)
{
}

void SkillHighlighter::setParameterNames(const QSet<QString> &names)
{
    const QSet<QString> before = std::exchange(m_parameterNames, names);
    const QSet<QString> changed = (before | names) - (before & names);
    if (changed.isEmpty())
        return;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        const QString text = block.text();
        const auto isChanged = [&](TextRange braces) {
            return changed.contains(text.sliced(braces.start + 1, braces.length - 2));
        };
        if (std::ranges::any_of(findPlaceholders(text), isChanged))
            rehighlightBlock(block);
    }
}

void SkillHighlighter::highlightBlock(const QString &text)
{
    const int before = previousBlockState();
    if (m_isYamlFile) {
        highlightYaml(text);
    } else if (before <= FrontMatter && before != Body && text.trimmed() == "---") {
        setFormat(0, int(text.size()), colors().muted);
        setCurrentBlockState(before == Start ? FrontMatter : Body);
    } else if (before == FrontMatter) {
        highlightYaml(text);
        setCurrentBlockState(FrontMatter);
        return;
    } else {
        highlightMarkdown(text, before);
    }
    highlightPlaceholders(text);
}

void SkillHighlighter::highlightYaml(const QString &text)
{
    static const QRegularExpression key(uR"(^\s*(?:- +)?\K(?:[\w.-]+|"[^"]*"):(?=\s|$))"_s,
                                        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression comment(uR"((?:^|\s)#[^"']*$)"_s);
    tint(text, key, colors().key);
    tint(text, comment, colors().muted);
}

void SkillHighlighter::highlightMarkdown(const QString &text, int stateBefore)
{
    static const QRegularExpression fencePattern(uR"(^\s*(`{3,}+|~{3,}+)([^`]*)$)"_s);
    static const QRegularExpression heading(uR"(^#{1,6}\s.*)"_s);
    static const QRegularExpression marker(uR"(^\s*(?:[-*+]|\d+[.)]|>)(?=\s)|\|)"_s);
    static const QRegularExpression strong(uR"(\*\*[^*]+\*\*)"_s);
    static const QRegularExpression link(uR"(\]\K\([^()\s]*\))"_s);
    static const QRegularExpression code(u"`[^`]+`"_s);

    const QRegularExpressionMatch fence = fencePattern.match(text);
    const int fenceLength = int(fence.capturedLength(1));
    const bool wasInFence = stateBefore > FrontMatter;
    if (wasInFence || fence.hasMatch()) {
        const bool closes =
            wasInFence && fenceLength >= stateBefore && fence.captured(2).trimmed().isEmpty();
        setCurrentBlockState(closes ? Body : (wasInFence ? stateBefore : fenceLength));
        setFormat(0, int(text.size()), fence.hasMatch() ? colors().muted : colors().success);
        return;
    }
    setCurrentBlockState(stateBefore == Start && text.trimmed().isEmpty() ? Start : Body);
    tint(text, marker, colors().accent);
    tint(text, strong, colors().text, true);
    tint(text, link, colors().muted);
    tint(text, code, colors().success);
    tint(text, heading, colors().accent, true);
}

void SkillHighlighter::highlightPlaceholders(const QString &text)
{
    for (const auto [start, length] : findPlaceholders(text)) {
        if (m_parameterNames.contains(text.sliced(start + 1, length - 2))) {
            QTextCharFormat marked = format(int(start));
            marked.setBackground(colors().warningSoft);
            setFormat(int(start), int(length), marked);
        }
    }
}

void SkillHighlighter::tint(const QString &text, const QRegularExpression &pattern,
                            const QColor &color, bool bold)
{
    QTextCharFormat style;
    style.setForeground(color);
    if (bold)
        style.setFontWeight(QFont::Bold);
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text))
        setFormat(int(match.capturedStart()), int(match.capturedLength()), style);
}

} // namespace sw::ui
