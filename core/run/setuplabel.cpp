#include "core/run/setuplabel.h"

#include "core/base/tr.h"
#include "core/lint/clients.h"
#include "core/versions/commitreader.h"
#include "core/versions/revisionstore.h"

#include <QUrl>

namespace sw {
namespace {

QString versionedLabel(const SkillChoice &choice, const Result<ResolvedSkill> &loaded,
                       const SkillSet &skills)
{
    if (!loaded || loaded->isDraft)
        return choiceLabel(choice, loaded);
    const QString above = loaded->skill.path.section(u'/', -3, -3);
    if (above.startsWith(revisionFolderPrefix) && !skills.catalog.entryAt(loaded->skill.path))
        return Tr::tr("%1 · revision %2")
            .arg(loaded->skill.name, above.sliced(revisionFolderPrefix.size()));
    if (const QString commit = loaded->skill.path.section(u'/', -5, -5);
        commit.startsWith(commitFolderPrefix))
        return loaded->skill.name + " · "
               + QUrl::fromPercentEncoding(commit.sliced(commitFolderPrefix.size()).toUtf8());
    const QString label = (loaded->skill.name + u' ' + loaded->skill.version).trimmed();
    if (skills.catalog.releaseAt(loaded->skill.path))
        return Tr::tr("%1 · released").arg(label);
    return skills.drafts.contains(loaded->skill.path) ? Tr::tr("%1 · saved").arg(label) : label;
}

QStringList valueLabels(const Skill &skill, const SkillChoice &choice)
{
    QStringList labels;
    for (const Parameter &parameter : skill.parameters) {
        if (choice.fromMessage.contains(parameter.name))
            labels.append(Tr::tr("%1: the message").arg(parameter.name));
        else if (choice.values.contains(parameter.name))
            labels.append(parameter.name + ": " + formatValue(choice.values[parameter.name]));
    }
    return labels;
}

} // namespace

QString choiceLabel(const SkillChoice &choice, const Result<ResolvedSkill> &loaded)
{
    if (!loaded)
        return Tr::tr("%1 (missing)").arg(choice.reference);
    if (choice.reference.startsWith(loaded->skill.name + u'@') && !loaded->isDraft)
        return choice.reference;
    return loaded->isDraft ? Tr::tr("%1 · draft").arg(loaded->skill.name) : loaded->skill.name;
}

SetupLabel labelOf(const Setup &setup, const SkillSet &skills)
{
    QStringList names;
    QStringList details;
    for (const SkillChoice &choice : setup.skills) {
        if (!choice.isEnabled)
            continue;
        const Result<ResolvedSkill> loaded = skills.peek(choice);
        names.append(versionedLabel(choice, loaded, skills));
        if (loaded)
            details += valueLabels(loaded->skill, choice);
    }
    const QJsonObject sampling = samplingToJson(setup);
    for (const Parameter &parameter : samplingParameters() + budgetParameters()) {
        if (sampling.contains(parameter.name))
            details.append(parameter.name + ": " + formatValue(sampling[parameter.name]));
    }
    if (setup.loadsOnDemand)
        details.append(Tr::tr("loads others on demand"));
    if (setup.loadsOnDemand && !setup.fallbackSkill.isEmpty())
        details.append(Tr::tr("falls back on %1").arg(setup.fallbackSkill));
    if (!setup.mcpServers.isEmpty())
        details.append("MCP: " + setup.mcpServers.join(", "));
    if (!setup.basePrompt.trimmed().isEmpty())
        details.append(Tr::tr("base prompt: %1").arg(setup.basePrompt));
    if (const QString flow = setup.target.flowReference(); !flow.isEmpty())
        return {Tr::tr("Flow %1").arg(flowName(flow)), details};
    if (const Client *client = findClient(setup.target.clientId()))
        // The client comes first, since a narrow column cuts the end.
        return {client->title + " · " + (names.isEmpty() ? Tr::tr("No skill") : names.join(" + ")),
                details};
    if (!setup.target.kind.isEmpty())
        names.prepend(setup.target.reference);
    if (!names.isEmpty())
        return {names.join(" + "), details};
    if (setup.loadsOnDemand)
        return {Tr::tr("On demand"), details};
    return {setup.basePrompt.trimmed().isEmpty() ? Tr::tr("No skill") : Tr::tr("Base prompt only"),
            details};
}

} // namespace sw
