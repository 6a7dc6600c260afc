#include "core/skill/sections.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace sw {
namespace {

std::optional<Section> sectionOpenedBy(QStringView line)
{
    static const QHash<QString, Section> headings = {
        {"描述", Section::Description},      {"description", Section::Description},
        {"能力", Section::Capabilities},     {"capabilities", Section::Capabilities},
        {"适用场景", Section::UseCases},     {"use cases", Section::UseCases},
        {"系统提示", Section::Prompt},       {"system prompt", Section::Prompt},
        {"系统提示词", Section::Prompt},     {"参数", Section::Parameters},
        {"parameters", Section::Parameters}, {"示例", Section::Examples},
        {"examples", Section::Examples},     {"元数据", Section::Metadata},
        {"metadata", Section::Metadata},
    };
    if (!line.startsWith(u"##"))
        return {};
    QString heading = line.sliced(2).toString().simplified().toLower();
    if (heading.endsWith(u':') || heading.endsWith(u'：'))
        heading.chop(1);
    const auto found = headings.constFind(heading);
    return found == headings.cend() ? std::nullopt : std::optional(*found);
}

/// Matches `label: value`, with a list marker, bold type or a Chinese colon.
QRegularExpressionMatch matchLabel(const Line &line)
{
    static const QRegularExpression labelled(
        uR"(^\s*(?:[-*+]\s+)?\**([^:：*]{1,20})\**\s*[:：](?:\*\*)?\s*(.*)$)"_s);
    return labelled.match(line.text.toString());
}

bool hasLabel(const QRegularExpressionMatch &match, const QStringList &labels)
{
    return labels.contains(match.captured(1).trimmed(), Qt::CaseInsensitive);
}

/// A repeated heading opens no section: it remains text of the current one.
void divide(Sections &sections, Lines body)
{
    std::optional<Section> current;
    FenceTracker fence;
    for (size_t i = 0; i < body.size(); ++i) {
        if (!fence.isOpen())
            sections.unclosedFenceLine = body[i].number;
        const auto opened =
            fence.advance(body[i].text) ? std::nullopt : sectionOpenedBy(body[i].text);
        if (opened && !sections.parts.contains(*opened)) {
            current = opened;
            sections.parts.insert(*opened, {body[i], body.subspan(i + 1, 0)});
            continue;
        }
        if (opened)
            sections.repeatedHeadingLines.append(body[i].number);
        if (current) {
            Lines &lines = sections.parts[*current].lines;
            lines = Lines(lines.data(), lines.size() + 1);
        }
    }
    if (!fence.isOpen())
        sections.unclosedFenceLine = 0;
}

TextRange capturedIn(const Line &line, const QRegularExpressionMatch &match, int group)
{
    return {line.offset + match.capturedStart(group), match.capturedLength(group)};
}

} // namespace

TextRange SectionText::content(QStringView text) const
{
    if (lines.empty())
        return {heading.end()};
    const TextRange range =
        trimBlankLines(text, TextRange::between(lines.front().offset, lines.back().end()));
    return range.length > 0 ? range : TextRange{heading.end()};
}

std::optional<Sections> findSections(Lines body)
{
    static const QRegularExpression titlePattern(
        uR"(^#(?!#)\s*+(.*\S|)\s*[(（]\s*+([^()（）]*[^()（）\s])\s*+[)）]\s*+$)"_s);
    constexpr qsizetype maxTitleLength = 1000; // The pattern backtracks.
    const auto titleLine =
        std::ranges::find_if(body, [](const Line &line) { return line.text.startsWith(u'#'); });
    if (titleLine == body.end() || titleLine->text.size() > maxTitleLength
        || !(titleLine->text.contains(u')') || titleLine->text.contains(u'）')))
        return {};
    const QRegularExpressionMatch title = titlePattern.match(titleLine->text.toString());
    if (!title.hasMatch())
        return {};
    Sections sections{*titleLine, capturedIn(*titleLine, title, 1),
                      capturedIn(*titleLine, title, 2)};
    divide(sections, body);
    return sections;
}

TextRange withoutFences(QStringView text, TextRange range)
{
    const QList<Line> lines = splitLines(range.in(text));
    FenceTracker fence;
    for (const Line &line : lines) {
        const bool isLast = line.number == lines.size();
        if (!fence.advance(line.text) || fence.isOpen() == isLast)
            return range;
    }
    return trimBlankLines(
        text, TextRange::between(range.start + lines[1].offset, range.start + lines.last().offset));
}

QList<ExampleText> findExamples(QStringView text, Lines lines)
{
    QList<ExampleText> examples;
    std::optional<TextRange> ExampleText::*field = nullptr;
    FenceTracker fence;
    for (const Line &line : lines) {
        const bool isCode = fence.advance(line.text);
        const QRegularExpressionMatch label = isCode ? QRegularExpressionMatch() : matchLabel(line);
        if (!isCode && (line.text.startsWith(u"### ") || line.text == u"###")) {
            const QStringView title = line.text.sliced(3).trimmed();
            const qsizetype start = title.isEmpty() ? line.end() : title.begin() - text.begin();
            examples.append({{line.offset}, TextRange{start, title.size()}});
            field = nullptr;
        } else if (const bool isInput = hasLabel(label, {"input", "输入"});
                   isInput || hasLabel(label, {"output", "输出"})) {
            field = isInput ? &ExampleText::input : &ExampleText::output;
            if (examples.isEmpty() || examples.last().*field)
                examples.append(ExampleText{{line.offset}});
            examples.last().*field = capturedIn(line, label, 2);
        }
        if (examples.isEmpty() || line.isBlank())
            continue;
        ExampleText &example = examples.last();
        example.whole = TextRange::between(example.whole.start, line.end());
        if (field)
            example.*field = TextRange::between((example.*field)->start, line.end());
    }
    return examples;
}

QStringList metadataLabels(QStringView field)
{
    static const QHash<QStringView, QStringList> labels = {
        {u"version", {"Version", "版本"}},
        {u"author", {"Author", "作者"}},
        {u"updated", {"Updated", "更新日期", "Last Updated", "更新时间", "最后更新"}},
        {u"tags", {"Tags", "标签"}},
    };
    return labels.value(field);
}

std::optional<TextRange> findMetadata(Lines lines, QStringView field)
{
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        if (const QRegularExpressionMatch label = matchLabel(*line);
            hasLabel(label, metadataLabels(field)))
            return TextRange{capturedIn(*line, label, 2).start,
                             label.capturedView(2).trimmed().size()};
    }
    return {};
}

} // namespace sw
