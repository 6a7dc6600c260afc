#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "core/base/tr.h"

namespace sw::cli {
namespace {

QList<Diagnostic> diagnosticsOf(const CatalogEntry &entry)
{
    QList<Diagnostic> diagnostics = entry.skill.diagnostics;
    if (!entry.shadowedBy.isEmpty()) {
        diagnostics.prepend(
            {Severity::Warning, "shadowed", 1,
             Tr::tr("Shadowed by the skill of the same name at %1.").arg(entry.shadowedBy)});
    }
    return diagnostics;
}

QJsonValue textOrNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : text;
}

QJsonObject entryJson(const CatalogEntry &entry)
{
    const SkillInfo &skill = entry.skill;
    QJsonArray parameters;
    for (const Parameter &parameter : skill.parameters) {
        parameters.append(QJsonObject{{"name", parameter.name},
                                      {"type", typeName(parameter.rule.type)},
                                      {"required", parameter.required},
                                      {"default", parameter.defaultValue}});
    }
    QJsonArray diagnostics;
    for (const Diagnostic &diagnostic : diagnosticsOf(entry)) {
        diagnostics.append(QJsonObject{{"severity", severityName(diagnostic.severity)},
                                       {"code", diagnostic.code},
                                       {"line", diagnostic.line},
                                       {"message", diagnostic.message}});
    }
    return {{"name", skill.name},
            {"path", skill.path},
            {"description", textOrNull(skill.description)},
            {"version", textOrNull(skill.version)},
            {"tags", QJsonArray::fromStringList(skill.tags)},
            {"available", entry.isAvailable()},
            {"parameters", parameters},
            {"diagnostics", diagnostics}};
}

QString entryText(const CatalogEntry &entry)
{
    const SkillInfo &skill = entry.skill;
    QStringList lines = {(skill.name + u' ' + skill.version).simplified()};
    if (!skill.description.isEmpty())
        lines.append(skill.description.simplified());
    lines.append(skill.path);
    for (const Diagnostic &diagnostic : diagnosticsOf(entry)) {
        lines.append(Tr::tr("line %1: %2: %3 [%4]")
                         .arg(QString::number(diagnostic.line), severityName(diagnostic.severity),
                              diagnostic.message, diagnostic.code));
    }
    return lines.join("\n    ") + u'\n';
}

Result<ExitStatus> list(const QCommandLineParser &parser, const Console &console)
{
    if (!parser.positionalArguments().isEmpty())
        return fail(Tr::tr("list takes no argument. Name a folder with --library."));
    const Result<Catalog> catalog = readCatalog(parser, console);
    if (!catalog)
        return fail(catalog.error());

    QJsonArray json;
    for (const CatalogEntry &entry : catalog->entries()) {
        if (console.wantsJson())
            json.append(entryJson(entry));
        else
            console.print(entryText(entry));
    }
    if (console.wantsJson())
        console.printJson(json);
    else if (catalog->entries().isEmpty())
        console.note(Tr::tr("No skills were found."));
    return ExitStatus::Success;
}

} // namespace

Command listCommand()
{
    return {"list", Tr::tr("List every skill, broken and shadowed ones too."), declareLibraryOption,
            list};
}

} // namespace sw::cli
