#include "core/skill/sectionreader.h"

#include "core/base/tr.h"
#include "core/skill/parameterreader.h"
#include "core/skill/sections.h"

namespace sw {
namespace {

QList<Example> readExamples(QStringView text, Lines lines)
{
    const auto read = [&](const std::optional<TextRange> &range) {
        return withoutFences(text, trimBlankLines(text, range.value_or(TextRange())))
            .in(text)
            .toString();
    };
    QList<Example> examples;
    for (const ExampleText &example : findExamples(text, lines))
        examples.append({read(example.title), read(example.input), read(example.output)});
    return examples;
}

void readMetadata(Skill &skill, Lines lines)
{
    const auto read = [&](QStringView field) {
        return findMetadata(lines, field).value_or(TextRange()).in(skill.text).toString();
    };
    skill.version = read(u"version");
    skill.author = read(u"author");
    skill.updated = read(u"updated");
    skill.tags = splitList(read(u"tags"));
}

} // namespace

bool readSectioned(Skill &skill, Lines body)
{
    const std::optional<Sections> sections = findSections(body);
    if (!sections)
        return false;
    const auto &parts = sections->parts;
    if (!parts.contains(Section::Prompt)) {
        if (parts.contains(Section::Description) && parts.size() > 1) {
            skill.report(
                Severity::Warning, "no-prompt-section", sections->titleLine.number,
                Tr::tr("This looks like a sectioned skill, but it has no “## System Prompt” or “## "
                       "系统提示”, so its sections are read as plain instructions."));
        }
        return false;
    }

    const QStringView text = skill.text;
    skill.title = sections->title.in(text).toString();
    skill.name = sections->name.in(text).toString();
    skill.statesName = true;
    skill.description = parts[Section::Description].content(text).in(text).trimmed().toString();
    skill.instructions =
        withoutFences(text, parts[Section::Prompt].content(text)).in(text).toString();
    skill.parameters = readParameterTable(skill, parts[Section::Parameters].lines);
    skill.examples = readExamples(text, parts[Section::Examples].lines);
    readMetadata(skill, parts[Section::Metadata].lines);

    for (const int line : sections->repeatedHeadingLines) {
        skill.report(Severity::Warning, "repeated-section", line,
                     Tr::tr("This heading was used above, so here it starts no section. If the "
                            "first one belongs to the prompt, put the prompt in a code fence."));
    }
    if (sections->unclosedFenceLine > 0) {
        skill.report(Severity::Warning, "unclosed-fence", sections->unclosedFenceLine,
                     Tr::tr("This code fence is never closed, so no section is read after it."));
    }
    return true;
}

} // namespace sw
