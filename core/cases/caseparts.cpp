#include "core/cases/caseparts.h"

#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/cases/casetable.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace sw {

namespace {

/// A line for each, such as "limit (integer, optional): How many".
QString argumentLines(const QJsonObject &schema)
{
    QStringList lines;
    const QJsonObject properties = schema["properties"].toObject();
    for (const QString &name : properties.keys()) {
        const QJsonValue property = properties[name];
        QStringList traits = {property["type"].toString("string"),
                              schema["required"].toArray().contains(name) ? "" : "optional"};
        traits.removeIf([](const QString &trait) { return trait.isEmpty() || trait == "string"; });
        lines.append(name + (traits.isEmpty() ? QString() : " (" + traits.join(", ") + u')') + ": "
                     + property["description"].toString().simplified());
    }
    return lines.join(u'\n');
}

/// An argument that `old` has keeps the rest of its schema.
Result<QJsonObject> withArgumentLines(QJsonObject old, const QString &text)
{
    static const QRegularExpression form(
        uR"(\A\s*([\w.-]+)\s*(?:[(（]([^)）]*)[)）])?\s*(?:[:：](.*))?\z)"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    static const QStringList types = {"string", "integer", "number", "boolean", "array", "object"};
    if (text == argumentLines(old))
        return old;
    const QStringList oldLines = argumentLines(old).split(u'\n');
    QJsonObject properties;
    QJsonArray required;
    for (const QString &line : text.split(u'\n').filter(QRegularExpression(uR"(\S)"_s))) {
        const QRegularExpressionMatch match = form.match(line);
        QStringList traits = splitList(match.captured(2).toLower());
        const QString name = match.captured(1);
        if (traits.removeAll("optional") == 0)
            required.append(name);
        if (!match.hasMatch() || traits.size() > 1 || !types.contains(traits.value(0, "string")))
            return fail(Tr::tr("Write “%1” as “name: what it is” or “name (type, optional): what "
                               "it is”. The types are: %2.")
                            .arg(firstCodePoints(line, 60), types.join(", ")));
        QJsonObject property = old.value("properties")[name].toObject();
        if (!oldLines.contains(line)) {
            // A type that no line can say, such as a list of types, reads as "string".
            if (property.isEmpty()
                || traits.value(0, "string") != property.value("type").toString("string"))
                property.insert("type", traits.value(0, "string"));
            property.insert("description", match.captured(3).trimmed());
        }
        properties.insert(name, property);
    }
    old.insert("type", "object");
    old.insert("properties", properties);
    old.insert("required", required);
    return old;
}

QStringList textsOfItem(const InlineFile &file)
{
    return {file.path, file.content};
}

Result<InlineFile> withTexts(const InlineFile &, const QStringList &texts)
{
    return InlineFile::create(texts[0], texts[1]);
}

QStringList textsOfItem(const FollowUp &followUp)
{
    return {followUp.prompt, expectationLines(followUp.expectations),
            cellText({.checks = followUp.checks}, CaseColumn::Checks)};
}

Result<FollowUp> withTexts(const FollowUp &old, const QStringList &texts)
{
    if (texts[0].trimmed().isEmpty())
        return fail(Tr::tr("A follow-up needs a message."));
    return checksFromLines(texts[2], old.checks).map([&](const QList<Check> &checks) {
        return FollowUp{texts[0], expectationsFromLines(texts[1], old.expectations), checks};
    });
}

QStringList textsOfItem(const ProgramStandIn &program)
{
    return {program.name, program.arguments, program.output, program.errorOutput,
            program.exitStatus == 0 ? QString() : QString::number(program.exitStatus)};
}

Result<ProgramStandIn> withTexts(const ProgramStandIn &, const QStringList &texts)
{
    return ProgramStandIn::fromJson(QJsonObject{{"name", texts[0]},
                                                {"args", texts[1]},
                                                {"stdout", texts[2]},
                                                {"stderr", texts[3]},
                                                {"exit_code", texts[4].trimmed()}});
}

QStringList textsOfItem(const ToolStandIn &tool)
{
    return {tool.name, tool.description, argumentLines(tool.inputSchema), tool.input, tool.result};
}

Result<ToolStandIn> withTexts(const ToolStandIn &old, const QStringList &texts)
{
    return withArgumentLines(old.inputSchema, texts[2]).and_then([&](const QJsonObject &schema) {
        return ToolStandIn::fromJson(QJsonObject{{"name", texts[0]},
                                                 {"description", texts[1]},
                                                 {"input_schema", schema},
                                                 {"input", texts[3]},
                                                 {"result", texts[4]},
                                                 {"error", old.isError},
                                                 {"expect", old.expectedInput}});
    });
}

/// Calls `visit` with the case's list for that part.
template<typename Case, typename Visit>
auto visitPart(Case &test, CasePart part, const Visit &visit)
{
    switch (part) {
    case CasePart::InlineFiles:
        return visit(test.inlineFiles);
    case CasePart::FollowUps:
        return visit(test.followUps);
    case CasePart::Programs:
        return visit(test.standIns.programs);
    case CasePart::Tools:
        break;
    }
    return visit(test.standIns.tools);
}

} // namespace

QList<PartField> fieldsOfPart(CasePart part)
{
    using enum PartField::Kind;
    switch (part) {
    case CasePart::InlineFiles:
        return {{Tr::tr("Path"), Tr::tr("Such as src/app.py")}, {Tr::tr("Content"), {}, Code}};
    case CasePart::FollowUps:
        return {{Tr::tr("Message"), Tr::tr("What the user sends next"), Prose},
                {Tr::tr("Expectations"),
                 Tr::tr("Optional. For the answer to this message, one on each line"), Prose},
                {Tr::tr("Checks"),
                 Tr::tr("Optional. For the answer to this message, one on each line"), Checks}};
    case CasePart::Programs:
        return {{Tr::tr("Program"), Tr::tr("Such as gh")},
                {Tr::tr("Arguments"), Tr::tr("A pattern, such as ^issue list. Empty matches any")},
                {Tr::tr("Output"), {}, Code},
                {Tr::tr("Error output"), Tr::tr("Optional"), Code},
                {Tr::tr("Exit status"), "0"}};
    case CasePart::Tools:
        break;
    }
    return {{Tr::tr("Tool"), Tr::tr("Such as mcp__tracker__create_issue")},
            {Tr::tr("Description"), Tr::tr("What the model is told of it")},
            {Tr::tr("Arguments"),
             Tr::tr("One on each line, such as limit (integer, optional): How many"), Prose},
            {Tr::tr("Only if"), Tr::tr("A pattern on the arguments. Empty matches any")},
            {Tr::tr("Result"), Tr::tr("{{input.title}} stands for that argument"), Code}};
}

QList<PartItem> itemsOfPart(const TestCase &test, CasePart part)
{
    return visitPart(test, part, [](const auto &list) {
        QList<PartItem> items;
        for (const auto &each : list)
            items.append({textsOfItem(each), items.size()});
        return items;
    });
}

Result<TestCase> withPartItems(TestCase test, CasePart part, const QList<PartItem> &items)
{
    const Result<> read = visitPart(test, part, [&](auto &list) -> Result<> {
        const auto old = std::exchange(list, {});
        for (qsizetype i = 0; i < items.size(); ++i) {
            const auto &[texts, origin] = items[i];
            if (texts.join(QString()).trimmed().isEmpty())
                continue;
            const auto item = withTexts(old.value(origin), texts);
            if (!item)
                return fail(item.error().message, {}, int(i) + 1);
            list.append(*item);
        }
        return {};
    });
    return read.map([&] { return test; });
}

} // namespace sw
