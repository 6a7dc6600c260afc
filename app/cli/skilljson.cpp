#include "app/cli/skilljson.h"

namespace sw::cli {
namespace {

QJsonValue textOrNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : text;
}

} // namespace

QJsonObject diagnosticJson(const Diagnostic &diagnostic)
{
    return {{"severity", severityName(diagnostic.severity)},
            {"code", diagnostic.code},
            {"line", diagnostic.line},
            {"message", diagnostic.message}};
}

QJsonObject skillJson(const CatalogEntry &entry, const QList<Diagnostic> &diagnostics)
{
    const SkillInfo &skill = entry.skill;
    QJsonArray parameters;
    for (const Parameter &parameter : skill.parameters) {
        parameters.append(QJsonObject{{"name", parameter.name},
                                      {"type", typeName(parameter.rule.type)},
                                      {"required", parameter.required},
                                      {"default", parameter.defaultValue}});
    }
    QJsonArray problems;
    for (const Diagnostic &diagnostic : diagnostics)
        problems.append(diagnosticJson(diagnostic));
    return {{"name", skill.name},
            {"path", skill.path},
            {"description", textOrNull(skill.description)},
            {"version", textOrNull(skill.version)},
            {"tags", QJsonArray::fromStringList(skill.tags)},
            {"available", entry.isAvailable()},
            {"parameters", parameters},
            {"diagnostics", problems}};
}

} // namespace sw::cli
