#include "core/skill/sectioned.h"

#include "core/base/tr.h"
#include "core/skill/parameterreader.h"

#include <QMap>
#include <QRegularExpression>

namespace sw {
namespace {

using Lines = std::span<const Line>;

enum class Section { Description, Capabilities, UseCases, Prompt, Parameters, Examples, Metadata };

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

QString joined(Lines lines)
{
    if (lines.empty())
        return {};
    return trimBlankLines(QStringView(lines.front().text.begin(), lines.back().text.end()));
}

/// `text` without its fences, if it is one fenced block.
QString unwrapped(const QString &text)
{
    const QList<Line> lines = splitLines(text);
    FenceTracker fence;
    for (const Line &line : lines) {
        const bool isLast = line.number == lines.size();
        if (!fence.advance(line.text) || fence.isOpen() == isLast)
            return text;
    }
    return joined(Lines(lines).subspan(1, lines.size() - 2));
}

struct Outline
{
    QMap<Section, Lines> sections;
    QList<int> repeatedHeadingLines;
    int unclosedFenceLine = 0;
};

/// A repeated heading opens no section: it stays text of the section that it stands in.
Outline outlineOf(Lines body)
{
    Outline outline;
    std::optional<Section> current;
    FenceTracker fence;
    for (size_t i = 0; i < body.size(); ++i) {
        if (!fence.isOpen())
            outline.unclosedFenceLine = body[i].number;
        const auto opened =
            fence.advance(body[i].text) ? std::nullopt : sectionOpenedBy(body[i].text);
        if (opened && !outline.sections.contains(*opened)) {
            current = opened;
            outline.sections.insert(*opened, body.subspan(i + 1, 0));
            continue;
        }
        if (opened)
            outline.repeatedHeadingLines.append(body[i].number);
        if (current) {
            Lines &section = outline.sections[*current];
            section = Lines(section.data(), section.size() + 1);
        }
    }
    if (!fence.isOpen())
        outline.unclosedFenceLine = 0;
    return outline;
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

QList<Example> readExamples(Lines lines)
{
    QList<Example> examples;
    QString Example::*field = nullptr;
    FenceTracker fence;
    for (const Line &line : lines) {
        const bool isCode = fence.advance(line.text);
        const QRegularExpressionMatch label = isCode ? QRegularExpressionMatch() : matchLabel(line);
        if (!isCode && line.text.startsWith(u"### ")) {
            examples.append({line.text.sliced(4).trimmed().toString()});
            field = nullptr;
        } else if (const bool isInput = hasLabel(label, {"input", "输入"});
                   isInput || hasLabel(label, {"output", "输出"})) {
            field = isInput ? &Example::input : &Example::output;
            if (examples.isEmpty() || !(examples.last().*field).isEmpty())
                examples.append(Example());
            examples.last().*field = label.captured(2) + u'\n';
        } else if (field) {
            (examples.last().*field).append(line.text).append(u'\n');
        }
    }
    for (Example &example : examples) {
        example.input = unwrapped(trimBlankLines(example.input));
        example.output = unwrapped(trimBlankLines(example.output));
    }
    examples.removeIf([](const Example &e) { return e.input.isEmpty() && e.output.isEmpty(); });
    return examples;
}

void readMetadata(Skill &skill, Lines lines)
{
    for (const Line &line : lines) {
        const QRegularExpressionMatch label = matchLabel(line);
        if (hasLabel(label, {"version", "版本"}))
            skill.version = label.captured(2).trimmed();
        else if (hasLabel(label, {"tags", "标签"}))
            skill.tags = splitList(label.captured(2));
    }
}

} // namespace

bool readSectioned(Skill &skill, Lines body)
{
    static const QRegularExpression titlePattern(
        uR"(^#(?!#)(.+)[(（]\s*([^()（）]*[^()（）\s])\s*[)）]\s*$)"_s);
    const auto titleLine =
        std::ranges::find_if(body, [](const Line &line) { return line.text.startsWith(u'#'); });
    if (titleLine == body.end())
        return false;
    const QRegularExpressionMatch title = titlePattern.match(titleLine->text.toString());
    if (!title.hasMatch())
        return false;
    const Outline outline = outlineOf(body);
    if (!outline.sections.contains(Section::Prompt)) {
        if (outline.sections.contains(Section::Description) && outline.sections.size() > 1) {
            skill.report(
                Severity::Warning, "no-prompt-section", titleLine->number,
                Tr::tr("This looks like a sectioned skill, but it has no “## System Prompt” or “## "
                       "系统提示”, so its sections are read as plain instructions."));
        }
        return false;
    }

    skill.title = title.captured(1).trimmed();
    skill.name = title.captured(2);
    skill.nameRange = TextRange{titleLine->offset + title.capturedStart(2), skill.name.size()};
    skill.description = joined(outline.sections[Section::Description]).trimmed();
    skill.instructions = unwrapped(joined(outline.sections[Section::Prompt]));
    skill.parameters = readParameterTable(skill, outline.sections[Section::Parameters]);
    skill.examples = readExamples(outline.sections[Section::Examples]);
    readMetadata(skill, outline.sections[Section::Metadata]);

    for (const int line : outline.repeatedHeadingLines) {
        skill.report(Severity::Warning, "repeated-section", line,
                     Tr::tr("This heading was used above, so here it starts no section. If the "
                            "first one belongs to the prompt, put the prompt in a code fence."));
    }
    if (outline.unclosedFenceLine > 0) {
        skill.report(Severity::Warning, "unclosed-fence", outline.unclosedFenceLine,
                     Tr::tr("This code fence is never closed, so no section is read after it."));
    }
    return true;
}

} // namespace sw
