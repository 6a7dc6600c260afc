#include "core/tools/skilltools.h"

#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/library/readablefiles.h"
#include "core/tools/skillloader.h"

namespace sw {

namespace {

Result<ToolResult> readSkillFile(SkillLoader &skills, const QJsonValue &arguments)
{
    const QString name = arguments["skill"].toString(arguments["name"].toString());
    const Result<Skill> skill = skills.skillInUse(name);
    if (!skill)
        return fail(skill.error());
    const QString path = arguments["path"].toString();
    const Result<QString> text = readFileOfSkill(*skill, path);
    if (!text)
        return fail(text.error().message + u'\n' + fileList(skills.filesOf(name)));

    const qsizetype offset = std::clamp<qint64>(
        ValueRule{ValueType::Integer}.convert(arguments["offset"]).value_or(0).toInteger(), 0,
        text->size());
    const QString part = partOfFile(*text, offset);
    skills.countTowardShare(name, part);
    return ToolResult{.text = part.isEmpty() ? u"[The file is empty.]"_s : part,
                      .topic = ToolResult::Topic::File,
                      .subject =
                          name + u'/' + path + (offset > 0 ? u" @%1"_s.arg(offset) : QString())};
}

} // namespace

QString partOfFile(const QString &text, qsizetype offset)
{
    constexpr qsizetype charactersPerRead = 60'000;
    if (offset > 0 && offset < text.size() && text[offset].isLowSurrogate())
        --offset;
    QString part = firstCodePoints(QStringView(text).mid(offset), charactersPerRead);
    if (const qsizetype end = offset + part.size(); end < text.size())
        part += u"\n\n[The file goes on. Read it with the offset %1.]"_s.arg(end);
    return part;
}

QString ActivateSkillTool::name() const
{
    return activateSkillTool;
}

std::optional<ToolSpec> ActivateSkillTool::spec() const
{
    if (!m_skills.canLoadMore())
        return {};
    QJsonObject skillName{{"type", "string"}};
    if (m_skills.listsAll()) {
        QJsonArray names;
        for (const Offer &offer : m_skills.listed())
            names.append(offer.name);
        skillName.insert("enum", names);
    }
    // Declared as a string, since Gemini sends an empty object if the schema lists no properties.
    const QJsonObject values = described(
        "string", "A JSON object with values for the skill's parameters, by name. Optional.");
    return ToolSpec{name(),
                    "Loads a skill, and returns its instructions and the names of its files.",
                    objectSchema({{"name", skillName}, {"parameters", values}}, {"name"})};
}

std::unique_ptr<ToolJob> ActivateSkillTool::start(const ToolCall &call)
{
    return instantJob([this, call] { return m_skills.activate(call); });
}

QString SearchSkillsTool::name() const
{
    return searchSkillsTool;
}

std::optional<ToolSpec> SearchSkillsTool::spec() const
{
    if (!m_skills.canLoadMore() || m_skills.listsAll())
        return {};
    return ToolSpec{
        name(), "Finds skills by their words, and returns names and descriptions.",
        objectSchema({{"query", described("string", "A few words for the task.")}}, {"query"})};
}

QString SearchSkillsTool::permissionFor(const ToolCall &) const
{
    return activateSkillTool;
}

std::unique_ptr<ToolJob> SearchSkillsTool::start(const ToolCall &call)
{
    const QString query = argumentsOf(call).value_or(QJsonValue())["query"].toString();
    if (!m_skills.canSearch())
        return refusedJob({u"There is no tool \"%1\"."_s.arg(name())});
    if (query.trimmed().isEmpty())
        return refusedJob({"Give some words to search for, as \"query\"."});
    return instantJob([this, query] {
        const QList<Offer> found = m_skills.search(query);
        return ToolResult{.text =
                              found.isEmpty() ? u"No skill has these words."_s : catalogText(found),
                          .topic = ToolResult::Topic::Search,
                          .subject = query};
    });
}

QString ReadSkillFileTool::name() const
{
    return readSkillFileTool;
}

std::optional<ToolSpec> ReadSkillFileTool::spec() const
{
    if (!m_skills.canLoadMore() && !m_skills.hasFiles())
        return {};
    QStringList lines = {"Reads one of the files of a skill that is in use."};
    // A skill that is loaded later names its files itself.
    for (const QString &skill : m_skills.namesInSystemPrompt()) {
        if (const QStringList files = m_skills.filesOf(skill); !files.isEmpty())
            lines.append(u"The files of %1: %2"_s.arg(skill, files.join(", ")));
    }
    return ToolSpec{
        name(), lines.join(u'\n'),
        objectSchema(
            {{"skill", QJsonObject{{"type", "string"}}},
             {"path", described("string", "Relative to the skill's folder.")},
             {"offset", described("integer", "The character to go on from, in a long file.")}},
            {"skill", "path"})};
}

std::unique_ptr<ToolJob> ReadSkillFileTool::start(const ToolCall &call)
{
    return instantJob([this, call] {
        return argumentsOf(call).and_then(std::bind_front(readSkillFile, std::ref(m_skills)));
    });
}

} // namespace sw
