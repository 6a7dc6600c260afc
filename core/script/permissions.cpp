#include "core/script/permissions.h"

#include "core/base/inputlimits.h"
#include "core/base/tr.h"
#include "core/skill/fields.h"

#include <QRegularExpression>

namespace sw {

ScriptNeeds scriptNeedsOf(const Skill &skill)
{
    static const QRegularExpression identifier(uR"(^[A-Za-z_]\w*\z)"_s);
    const YamlNode &asked = nodeOfField(skill.yaml, u"permissions");
    const auto asksFor = [&](const char *name) {
        return asked[name].isTrue() || readWords(asked).contains(name);
    };
    QStringList variables =
        (readWords(asked["env"]) + skill.requirements.variables).filter(identifier);
    variables.removeDuplicates();
    const int seconds = fieldValue(skill, {"timeout"}).toInt();
    return {asksFor("network"), asksFor("folder"), variables,
            std::chrono::seconds(seconds > 0 ? std::min(seconds, limits::longestCallSeconds)
                                             : limits::scriptSeconds),
            fieldValue(skill, {"idempotent"}).toBool()};
}

Permissions Permissions::within(const ScriptNeeds &needs) const
{
    QStringList asked = variables;
    asked.removeIf([&](const QString &name) { return !needs.variables.contains(name); });
    return {network && needs.network, asked, needs.folder ? folder : QString(), mayChangeFolder};
}

QStringList Permissions::lacking(const ScriptNeeds &needs) const
{
    QStringList names;
    if (needs.network && !network)
        names.append(Tr::tr("the network"));
    if (needs.folder && folder.isEmpty())
        names.append(Tr::tr("a folder"));
    for (const QString &name : needs.variables) {
        if (!variables.contains(name) && !qEnvironmentVariableIsEmpty(qPrintable(name)))
            names.append(Tr::tr("the variable %1").arg(name));
    }
    return names;
}

} // namespace sw
