#include "app/cli/setupoptions.h"

#include "app/cli/console.h"
#include "core/base/tr.h"
#include "core/flow/flowfile.h"
#include "core/run/setupfile.h"
#include "core/tools/allowedtools.h"
#include "core/versions/commitreader.h"

#include <QCommandLineParser>
#include <QFileInfo>

namespace sw::cli {
namespace {

/// Returns whether the skill took the value. Names may hold dots, so the skill's own name decides
/// where the parameter's begins.
bool assign(const QString &target, const QString &value, const Skill &skill, SkillChoice &choice)
{
    for (const QString &prefix : {skill.name + u'.', choice.reference + u'.'}) {
        if (!target.startsWith(prefix))
            continue;
        const QString name = target.sliced(prefix.size());
        if (!skill.parameter(name))
            continue;
        choice.values.insert(name, value);
        choice.fromMessage.removeAll(name);
        return true;
    }
    return false;
}

} // namespace

void declareSkillOption(QCommandLineParser &parser)
{
    parser.addOption(
        {"skill",
         Tr::tr("A name, name@range or path. Repeatable; earlier ones have higher priority."),
         "SKILL"});
    parser.addOption({"auto", Tr::tr("Let the model load the library's other skills on demand.")});
    parser.addOption({"fallback",
                      Tr::tr("As --auto, with this skill for a message that matches none."),
                      "SKILL"});
}

void declareSetOption(QCommandLineParser &parser)
{
    parser.addOption(
        {"set", Tr::tr("Give a parameter a value. Repeatable."), "skill.parameter=value"});
}

Setup setupOfSkills(const QCommandLineParser &parser)
{
    Setup setup{.loadsOnDemand = parser.isSet("auto") || parser.isSet("fallback"),
                .fallbackSkill = parser.value("fallback")};
    for (const QString &reference : parser.values("skill"))
        setup.skills.append({reference});
    return setup;
}

Result<> applyValues(const QCommandLineParser &parser, const SkillSet &skills, QList<Setup> &setups)
{
    QList<std::pair<Skill, SkillChoice *>> chosen;
    QStringList targets;
    for (Setup &setup : setups) {
        const Result<QList<ResolvedSkill>> resolved = skills.resolve(setup);
        if (!resolved)
            return fail(resolved.error());
        // A skill that another uses joins the Setup, so that it can hold values. Its place in the
        // prompt stays the same.
        for (const ResolvedSkill &skill : *resolved) {
            if (setup.indexOf(skill.choice.reference) < 0)
                setup.skills.append(skill.choice);
        }
        if (const Result<> declared = skills.checkValueNames(setup); !declared)
            return declared;
        if (const auto fallback = skills.peek({setup.fallbackSkill});
            !fallback && !setup.fallbackSkill.isEmpty())
            return fail(fallback.error());
        for (SkillChoice &choice : setup.skills) {
            const Skill skill = skills.loadOrEmpty(choice);
            chosen.append({skill, &choice});
            for (const Parameter &parameter : skill.parameters)
                targets.append(skill.name + u'.' + parameter.name);
        }
    }
    targets.removeDuplicates();

    for (const QString &assignment : parser.values("set")) {
        if (!assignment.contains(u'='))
            return fail(Tr::tr("--set %1: write it as skill.parameter=value.").arg(assignment));
        const QString target = assignment.section(u'=', 0, 0).trimmed();
        bool taken = false;
        for (const auto &[skill, choice] : std::as_const(chosen)) {
            if (assign(target, assignment.section(u'=', 1), skill, *choice))
                taken = true;
        }
        if (!taken) {
            return fail(Tr::tr("--set %1: the chosen skills have no such parameter. They have: %2.")
                            .arg(target, targets.isEmpty() ? Tr::tr("none") : targets.join(", ")));
        }
    }
    return {};
}

Result<Setup> setupOfSpec(const QString &spec, const Console &console)
{
    if (spec == "none")
        return Setup();
    if (isFlowFile(spec))
        return Setup{.target = Target::flow(QFileInfo(spec).absoluteFilePath())};
    const Result<Setup> setup = commitOfSpec(spec).isEmpty() && isSetupFile(spec)
                                    ? readSetupFile(spec)
                                    : Setup{.skills = {{spec}}};
    if (setup && std::ranges::any_of(setup->skills, &SkillChoice::usesDraft))
        console.note(Tr::tr("warning: %1 asks for a draft. Only the window has drafts, so the "
                            "saved skill is used.")
                         .arg(spec));
    return setup;
}

QString commitOfSpec(const QString &spec)
{
    return spec.startsWith("git:") ? spec.section(u':', 1) : QString();
}

Result<> checkOutCommits(QList<Setup> &setups, const SkillChoice &skill, const SkillSet &skills,
                         const Home &home)
{
    for (Setup &setup : setups) {
        const QString commit = commitOfSpec(setup.skills.value(0).reference);
        if (commit.isEmpty())
            continue;
        if (skill.reference.isEmpty())
            return fail(
                Tr::tr("git:%1 stands for another variant's skill, so give one.").arg(commit));
        const Result<QString> path = skills.load(skill).and_then([&](const ResolvedSkill &now) {
            return CommitReader(commit).checkOut(now.skill, skills.catalog, home.commitsFolder());
        });
        if (!path)
            return fail(path.error());
        setup.skills.first().reference = *path;
        pruneCommits(home.commitsFolder());
    }
    return {};
}

void findFlowsAmong(QList<Setup> &setups, const Catalog &catalog)
{
    for (Setup &setup : setups) {
        const QString name = setup.skills.value(0).reference;
        if (setup == Setup{.skills = {{name}}} && !catalog.locate(name)
            && FlowFile::find(name, catalog))
            setup = {.target = Target::flow(name)};
    }
}

void warnOfWithheldScripts(const Setup &setup, const SkillSet &skills, const Console &console)
{
    if (!skills.offersScripts && skills.hasScripts(setup))
        console.note(Tr::tr(
            "A skill has scripts. The model runs them only with --allow-scripts or --work."));
    else if (!skills.offersScripts && wantsWorkFolder(setup, skills))
        console.note(
            Tr::tr("A skill tells the model to run commands or write files, which needs --work."));
}

void warnOfDeprecations(const Setup &setup, const SkillSet &skills, const Console &console)
{
    for (const QString &warning : deprecationsAmong(skills.resolveOrEmpty(setup)))
        console.note(Tr::tr("warning: %1").arg(warning));
}

} // namespace sw::cli
