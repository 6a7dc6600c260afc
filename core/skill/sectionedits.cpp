#include "core/skill/sectionedits.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/skill/parametertable.h"
#include "core/skill/sections.h"

#include <QRegularExpression>

namespace sw {
namespace {

QString fenced(const QString &text)
{
    QString fence = "```";
    for (const Line &line : splitLines(text)) {
        const qsizetype run = leadingCount(line.text.trimmed(), u'`');
        if (run >= fence.size())
            fence.fill(u'`', run + 1);
    }
    return fence + u'\n' + text + u'\n' + fence;
}

/// Whether the section reader could mistake part of `text` for structure.
bool needsFence(const QString &text, bool inExample)
{
    static const QRegularExpression inSection(uR"(^(?:##|[ \t]*+(?:```|~~~)))"_s,
                                              QRegularExpression::MultilineOption);
    return text.contains(inSection)
           || (inExample && (text.contains(u'\n') || text != text.trimmed()));
}

qsizetype columnOf(const ParameterTable &table, const QString &attribute)
{
    const ParameterTable::Columns &columns = table.columns;
    const QHash<QString, qsizetype> byAttribute = {{"name", columns.name},
                                                   {"type", columns.type},
                                                   {"description", columns.description},
                                                   {"default", columns.defaultValue},
                                                   {"required", columns.required}};
    return byAttribute.value(attribute, -1);
}

/// Edits a sectioned skill. Each `with…` function returns the skill's whole new text.
class SectionEditor final
{
public:
    explicit SectionEditor(const Skill &skill)
        : m_text(skill.text)
        , m_lines(splitLines(m_text, skill.body))
        , m_sections(findSections(m_lines).value())
    {
    }

    ParameterTable table() const { return findParameterTable(linesOf(Section::Parameters)); }

    QString withTitlePart(const QString &field, const QString &value) const
    {
        const TextRange range = field == "name" ? m_sections.name : m_sections.title;
        return replaced(range, range.length == 0 && !value.isEmpty() ? value + u' ' : value);
    }

    QString withContent(Section section, const QString &value) const
    {
        const TextRange content = m_sections.parts[section].content(m_text);
        const bool isPrompt = section == Section::Prompt;
        if (content.length == 0)
            return withLineAdded(section,
                                 isPrompt && needsFence(value, false) ? fenced(value) : value);
        return replaced(isPrompt ? blockEdit(content, value, false) : RangeEdit{content, value});
    }

    QString withMetadata(const QString &field, const QString &value) const
    {
        const std::optional<TextRange> old = findMetadata(linesOf(Section::Metadata), field);
        if (old)
            return value.isEmpty() ? withoutLines(*old) : replaced(*old, value);
        const QStringList labels = metadataLabels(field);
        return withLineAdded(Section::Metadata,
                             "- " + inLanguage(labels[0] + ": ", labels[1] + "：") + value);
    }

    QString withExample(qsizetype index, const QString &attribute, const QString &value) const
    {
        const QList<ExampleText> examples = findExamples(m_text, linesOf(Section::Examples));
        const QString label = attribute == "input" ? inLanguage("Input: ", "输入：")
                                                   : inLanguage("Output: ", "输出：");
        const QString line = attribute == "title"      ? "### " + value
                             : needsFence(value, true) ? label.trimmed() + u'\n' + fenced(value)
                                                       : label + value;
        if (index == examples.size())
            return withLineAdded(Section::Examples,
                                 (attribute == "title" ? "\n" : "\n###\n") + line);

        const ExampleText &example = examples[index];
        if (attribute.isEmpty())
            return withoutLines(example.whole);
        if (attribute == "title") {
            return example.title
                       ? replaced(*example.title,
                                  (m_text[example.title->start - 1].isSpace() ? "" : " ") + value)
                       : replaced({example.whole.start}, line + u'\n');
        }
        if (const std::optional<TextRange> &old =
                attribute == "input" ? example.input : example.output)
            return replaced(blockEdit(*old, value, true));
        if (example.output)
            return replaced({lineStart(m_text, example.output->start)}, line + u'\n');
        return replaced({example.whole.end()}, u'\n' + line);
    }

    QString withParameter(const QString &name, const QString &attribute, const QString &cell) const
    {
        const ParameterTable found = table();
        const auto hasName = [&](const TableRow &row) {
            return row.text(found.columns.name) == name;
        };
        const auto row = std::find_if(found.rows.rbegin(), found.rows.rend(), hasName);
        if (row != found.rows.rend() && attribute.isEmpty())
            return withoutLines({row->line.offset});

        const qsizetype column = columnOf(found, attribute);
        if (row != found.rows.rend() && column < row->cells.size())
            return replaced(row->cells[column], cell);

        QStringList cells(found.header ? found.header->cells.size() : 4, QString());
        const auto put = [&](qsizetype index, const QString &text) {
            cells.resize(std::max(cells.size(), index + 1));
            if (index >= 0)
                cells[index] = text;
        };
        put(found.columns.type, "string");
        put(found.columns.defaultValue, "-");
        put(found.columns.name, cellText(name));
        for (qsizetype i = 0; row != found.rows.rend() && i < row->cells.size(); ++i)
            put(i, row->cells[i].in(m_text).toString());
        put(column, cell);
        const QString line = "| " + cells.join(" | ") + " |";
        if (row != found.rows.rend())
            return replaced({row->line.offset, row->line.text.size()}, line);
        if (found.header)
            return replaced({found.end}, u'\n' + line);
        return withLineAdded(Section::Parameters,
                             inLanguage("| Name | Type | Description | Default |",
                                        "| 参数名 | 类型 | 描述 | 默认值 |")
                                 + "\n|---|---|---|---|\n" + line);
    }

    static QString cellText(QString text)
    {
        return text.replace(u'|', "\\|"_L1).replace(u'｜', u"\\｜"_s);
    }

    QString inLanguage(const QString &english, const QString &chinese) const
    {
        return m_sections.parts[Section::Prompt].heading.text.contains(u'系') ? chinese : english;
    }

private:
    Lines linesOf(Section section) const { return m_sections.parts[section].lines; }
    QString replaced(const RangeEdit &edit) const { return edit.appliedTo(m_text); }
    QString replaced(TextRange range, const QString &text) const { return replaced({range, text}); }

    QString withoutLines(TextRange range) const
    {
        return replaced(
            TextRange::between(lineStart(m_text, range.start) - 1, lineEnd(m_text, range.end())),
            {});
    }

    /// Replaces text that may be in a code fence, adding or lengthening the fence if needed.
    RangeEdit blockEdit(TextRange range, const QString &value, bool inExample) const
    {
        const TextRange content = trimBlankLines(m_text, range);
        const TextRange inner = withoutFences(m_text, content);
        if (inner != content && inner.length > 0 && !value.isEmpty()) {
            const QString kept =
                RangeEdit{{inner.start - content.start, inner.length}, value}.appliedTo(
                    content.in(m_text).toString());
            if (withoutFences(kept, {0, kept.size()}).in(kept) == value)
                return {inner, value};
        }
        if (!needsFence(value, inExample)
            || (!inExample && inner == content && readsAsPrompt(value)))
            return {content, value};
        return {content,
                (content.start == lineStart(m_text, content.start) ? "" : "\n") + fenced(value)};
    }

    /// Whether `value` reads back whole as an unfenced prompt: it has no section heading and no
    /// unclosed fence.
    static bool readsAsPrompt(const QString &value)
    {
        const QString sample = "# A (a)\n## System Prompt\n" + value;
        const QList<Line> lines = splitLines(sample);
        const Sections read = findSections(lines).value();
        return read.unclosedFenceLine == 0 && read.repeatedHeadingLines.isEmpty()
               && withoutFences(sample, read.parts[Section::Prompt].content(sample)).in(sample)
                      == value;
    }

    QString withLineAdded(Section section, const QString &line) const
    {
        if (m_sections.parts.contains(section))
            return replaced({m_sections.parts[section].content(m_text).end()}, u'\n' + line);
        const QHash<Section, QString> headings = {
            {Section::Description, inLanguage("Description", "描述")},
            {Section::Parameters, inLanguage("Parameters", "参数")},
            {Section::Examples, inLanguage("Examples", "示例")},
            {Section::Metadata, inLanguage("Metadata", "元数据")}};
        const QString added = "## " + headings[section] + u'\n' + line + u'\n';
        const auto next = m_sections.parts.upperBound(section);
        if (next != m_sections.parts.cend())
            return replaced({next->heading.offset}, added + u'\n');
        return m_text + (m_text.endsWith(u'\n') ? "\n" : "\n\n") + added;
    }

    const QString m_text;
    const QList<Line> m_lines;
    const Sections m_sections;
};

QString cellFor(const SectionEditor &editor, const QString &attribute, const QJsonValue &value)
{
    static const QRegularExpression ambiguous(uR"(^[-–—－"'“‘`*\s]|\s$)"_s);
    if (attribute == "required")
        return value.toBool() ? editor.inLanguage("yes", "是") : editor.inLanguage("no", "否");
    if (attribute != "default")
        return SectionEditor::cellText(value.toString());
    if (value.isNull())
        return "-";
    const QString text = isText(value) ? value.toString() : QString::fromUtf8(compactJson(value));
    return SectionEditor::cellText(isText(value) && text.contains(ambiguous) ? u'"' + text + u'"'
                                                                             : text);
}

} // namespace

bool isSectionField(const QString &name)
{
    static const QStringList names = {"name",         "title",      "description",
                                      "instructions", "parameters", "examples"};
    return names.contains(name) || !metadataLabels(name).isEmpty();
}

bool sectionsHaveRoomFor(const Skill &skill, const FieldPath &path)
{
    if (path.first() != "parameters" && path.first() != "examples")
        return true;
    return path.size() > 1
           && (path.first() == "examples" || path.size() == 2
               || columnOf(SectionEditor(skill).table(), path[2]) >= 0);
}

Result<QString> withSectionField(const Skill &skill, const FieldPath &path, const QJsonValue &value)
{
    if (!sectionsHaveRoomFor(skill, path))
        return fail(Tr::tr("The sectioned form has no place for this. Convert the skill to the "
                           "standard form first."));
    const SectionEditor editor(skill);
    const QString &name = path.first();
    const QString text = formatValue(value);
    if (name == "name" && text.isEmpty())
        return fail(Tr::tr("This cannot be empty."));
    if (name == "name" || name == "title")
        return editor.withTitlePart(name, text);
    if (name == "description" || name == "instructions")
        return editor.withContent(name == "description" ? Section::Description : Section::Prompt,
                                  text);
    if (name == "parameters")
        return editor.withParameter(path[1], path.value(2), cellFor(editor, path.value(2), value));
    if (name == "examples")
        return editor.withExample(path[1].toInt() - 1, path.value(2), text);
    return editor.withMetadata(name, text);
}

} // namespace sw
