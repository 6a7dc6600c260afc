#include "core/run/failedimports.h"

#include "core/run/run.h"
#include "core/skill/skillreader.h"

#include <QFileInfo>

namespace sw {
namespace {

/// A file or a search may only quote an error.
bool showsProgramOutput(const ToolUse &use)
{
    return use.result.topic == ToolResult::Topic::Script || use.call.name == "Bash";
}

/// The skill that the call or its traceback names, or else the first.
const UsedSkill &skillBehind(const ToolUse &use, const QList<UsedSkill> &skills)
{
    for (const UsedSkill &skill : skills) {
        const QString folder = "/skills/" + skill.name + u'/';
        if (use.result.subject.startsWith(skill.name + u'/') || use.result.subject.contains(folder)
            || use.result.text.contains(folder))
            return skill;
    }
    return skills.first();
}

} // namespace

QList<MissingPackage> missingPackagesOf(const Run &run, const Toolchain &toolchain)
{
    constexpr int mostResultsRead = 10;
    QList<UsedSkill> skills = run.skills();
    skills.removeIf([](const UsedSkill &skill) { return !QFileInfo::exists(skill.path); });
    if (skills.isEmpty())
        return {};
    QList<MissingPackage> packages;
    int resultsRead = 0;
    for (const ToolUse &use : run.toolUses()) {
        if (!showsProgramOutput(use) || !mentionsFailedImport(use.result.text))
            continue;
        if (++resultsRead > mostResultsRead)
            break;
        const SkillInfo skill = loadSkill(skillBehind(use, skills).path);
        for (const MissingPackage &package : missingPackagesIn(use.result.text, skill, toolchain)) {
            if (std::ranges::none_of(packages,
                                     std::bind_front(&MissingPackage::isSameAs, &package)))
                packages.append(package);
        }
    }
    return packages;
}

} // namespace sw
