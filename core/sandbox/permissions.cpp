#include "core/sandbox/permissions.h"

#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/sandbox/sandbox.h"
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

QStringList ScriptNeeds::texts() const
{
    QStringList names;
    if (network)
        names.append(Tr::tr("the network"));
    if (folder)
        names.append(Tr::tr("a folder"));
    for (const QString &name : variables)
        names.append(Tr::tr("the variable %1").arg(name));
    return names;
}

Permissions Permissions::within(const ScriptNeeds &needs) const
{
    QStringList asked = variables;
    asked.removeIf([&](const QString &name) { return !needs.variables.contains(name); });
    return {network && needs.network, asked, needs.folder ? folder : QString(), mayChangeFolder};
}

Permissions Permissions::joinedWith(const Permissions &other) const
{
    const Permissions &withFolder = folder.isEmpty() ? other : *this;
    return {network || other.network, variables + other.variables, withFolder.folder,
            withFolder.mayChangeFolder};
}

QStringList Permissions::lacking(const ScriptNeeds &needs) const
{
    ScriptNeeds rest{needs.network && !network, needs.folder && folder.isEmpty(), needs.variables};
    rest.variables.removeIf([this](const QString &name) {
        return variables.contains(name) || qEnvironmentVariableIsEmpty(qPrintable(name));
    });
    return rest.texts();
}

QProcessEnvironment grantedEnvironment(const Permissions &permissions)
{
    QProcessEnvironment environment = cleanEnvironment();
    for (const QString &name : permissions.network ? proxyVariables() : QStringList()) {
        // A proxy variable that holds a password must be granted by name.
        if (const QString proxy = qEnvironmentVariable(qPrintable(name)); !proxy.contains(u'@'))
            environment.insert(name, proxy);
    }
    for (const QString &name : permissions.variables)
        environment.insert(name, qEnvironmentVariable(qPrintable(name)));
    return environment;
}

QString redactVariables(const QStringList &variables, QString text)
{
    constexpr qsizetype shortestSecret = 8;
    for (const QString &name : variables) {
        if (const QString value = qEnvironmentVariable(qPrintable(name));
            value.size() >= shortestSecret)
            // Also as a string of JSON has it.
            text.replace(value, u'$' + name)
                .replace(QString::fromUtf8(compactJson(value)).sliced(1).chopped(1), u'$' + name);
    }
    return text;
}

} // namespace sw
