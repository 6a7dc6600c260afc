#include "core/run/skilltools.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/skill/fields.h"

#include <QRegularExpression>

namespace sw {
namespace {

QJsonObject objectSchema(const QJsonObject &properties, const QJsonArray &required)
{
    return {{"type", "object"}, {"properties", properties}, {"required", required}};
}

QJsonObject described(const QString &type, const QString &description)
{
    return {{"type", type}, {"description", description}};
}

} // namespace

QString catalogSection(const QList<Offer> &listed, qsizetype librarySize)
{
    const QString more =
        librarySize == 0
            ? QString()
            : u" These are the likeliest of %1 skills. If none fits a task that may have a skill, call %2."_s
                  .arg(QString::number(librarySize), searchSkillsTool);
    return "# More skills\n\nWhen a request matches the description of one of these skills, call "
           + activateSkillTool
           + " with its name before you answer, and follow the instructions that it returns." + more
           + "\n\n" + catalogText(listed);
}

ToolSpec declareActivate(const QList<Offer> &offers)
{
    QJsonObject name{{"type", "string"}};
    QJsonArray names;
    for (const Offer &offer : offers)
        names.append(offer.name);
    if (!names.isEmpty())
        name.insert("enum", names);
    // The values are text, since Gemini leaves an object empty that declares no properties.
    const QJsonObject values = described(
        "string", "A JSON object with values for the skill's parameters, by name. Optional.");
    return {activateSkillTool,
            "Loads a skill, and returns its instructions and the names of its files.",
            objectSchema({{"name", name}, {"parameters", values}}, {"name"})};
}

ToolSpec declareSearch()
{
    return {searchSkillsTool, "Finds skills by their words, and returns names and descriptions.",
            objectSchema({{"query", described("string", "A few words for the task.")}}, {"query"})};
}

ToolSpec declareReadFile(const QStringList &remarks)
{
    return {
        readSkillFileTool,
        (QStringList{"Reads one of the files of a skill that is in use."} + remarks).join(u'\n'),
        objectSchema(
            {{"skill", QJsonObject{{"type", "string"}}},
             {"path", described("string", "Relative to the skill's folder.")},
             {"offset", described("integer", "The character to go on from, in a long file.")}},
            {"skill", "path"})};
}

ToolSpec declareRunScript(const QStringList &remarks)
{
    const QString purpose =
        "Runs a script of a skill that is in use, and returns what it prints. Its working folder "
        "holds the attached files, and the user gets the files that it writes there. The skill's "
        "own files are in /skill.";
    QJsonObject arguments =
        described("array", "One string for each argument. No shell reads them.");
    arguments.insert("items", QJsonObject{{"type", "string"}});
    return {runSkillScriptTool, (QStringList{purpose} + remarks).join(u'\n'),
            objectSchema(
                {{"skill", QJsonObject{{"type", "string"}}},
                 {"script", described("string", "Relative to the skill's folder.")},
                 {"arguments", arguments},
                 {"input", described("string", "Standard input. By default, the user's message.")}},
                {"skill", "script"})};
}

bool allowsTool(const Skill &skill, const QString &tool)
{
    static const QRegularExpression separator(uR"([\s,，(]+)"_s);
    const QStringList named =
        formatValue(skill.yaml["allowed-tools"].toJsonText()).split(separator);
    // Most lists name the tools of other programs, and say nothing about ours.
    return named.contains(tool)
           || (!named.contains(activateSkillTool) && !named.contains(readSkillFileTool)
               && !named.contains(runSkillScriptTool));
}

Result<QJsonValue> argumentsOf(const ToolCall &call)
{
    const Result<QJsonValue> json =
        parseExactJson(call.arguments.trimmed().isEmpty() ? "{}" : call.arguments.toUtf8());
    if (!json || !json->isObject())
        return fail("The arguments are not a JSON object.");
    return json;
}

ToolUse refusalOf(const ToolCall &call, const Error &error)
{
    return {call, "Error: " + error.message, true};
}

QString parameterGuide(const Skill &skill)
{
    QStringList lines;
    for (const Parameter &parameter : skill.parameters) {
        QStringList facts = {typeName(parameter.rule.type)};
        if (parameter.required && parameter.defaultValue.isNull() && !parameter.takesMessage)
            facts.append("required");
        for (const char *attribute : {"enum", "minimum", "maximum", "pattern", "default"}) {
            if (const QJsonValue value =
                    fieldValue(skill, {"parameters", parameter.name, attribute});
                !value.isNull())
                facts.append(u"%1 %2"_s.arg(attribute, compactJson(value)));
        }
        lines.append(u"- %1 (%2) %3"_s
                         .arg(parameter.name, facts.join("; "), parameter.description.simplified())
                         .trimmed());
    }
    return lines.isEmpty() ? u"It has no parameters."_s : "Its parameters:\n" + lines.join(u'\n');
}

QString fileList(const QStringList &files)
{
    return "<skill_files>\n" + files.join(u'\n').toHtmlEscaped() + "\n</skill_files>";
}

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

} // namespace sw
