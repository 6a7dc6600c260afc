#include "core/eval/caseadapter.h"

#include "core/base/tr.h"
#include "core/eval/callchecks.h"
#include "core/library/readablefiles.h"

namespace sw {

namespace {

QStringList filesOfSkill(const Skill &skill, const SkillSet &skills)
{
    // The list that a model gets may be cut short.
    const QStringList listed = skills.filesOf({skill});
    return listed.size() < 100 ? listed : allReadableFiles(skill);
}

} // namespace

CaseAdapter::CaseAdapter(const Skill &skill, const SkillSet &skills, const QList<Arm> &arms)
    : m_skill(skill)
    , m_skills(skills)
    , m_arms(arms)
    , m_canOffer(
          std::ranges::all_of(arms, [](const Arm &arm) { return arm.backend->usesSetupSkills(); }))
    , m_files(filesOfSkill(skill, skills))
    , m_rule(skill.name, m_files)
    , m_reader(skill)
{
}

Result<CaseInputs> CaseAdapter::adapt(TestCase &test)
{
    if (const Result<> runs = check(test); !runs)
        return fail(runs.error());
    const qsizetype othersNamed = test.otherSkills.size();
    adaptLoading(test);
    adaptScripts(test, test.otherSkills.size() < othersNamed);
    test = m_rule.marked(std::move(test));
    for (const Check &each : test.allChecks()) {
        for (const QString &tool : unknownToolsOf(each, test.standIns))
            test.limitations.append(Tr::tr("The model has no tool %1.").arg(tool));
    }
    test.limitations.removeDuplicates();

    using enum CaseReader::Room;
    const bool hasScripts = m_skills.offersScripts && !scriptsAmong(m_files).isEmpty();
    Result<CaseInputs> inputs = m_reader.read(test, hasWorkFolder() ? WorkFolder
                                                    : hasScripts    ? Scripts
                                                                    : Message);
    if (inputs)
        test.limitations += inputs->limitations;
    return inputs;
}

Result<> CaseAdapter::check(const TestCase &test) const
{
    if (!test.problem.isEmpty())
        return fail(test.problem);
    if (test.needsWorkFolder() && !hasWorkFolder())
        return fail(Tr::tr("This case needs a work folder."), "needs-work");
    for (const QString &name : test.parameters.keys()) {
        if (!m_skill.parameter(name))
            return fail(Tr::tr("“%1” has no parameter “%2”.").arg(m_skill.name, name));
    }
    const bool hasScriptStep = std::ranges::any_of(m_arms, [](const Arm &arm) {
        return std::ranges::any_of(arm.backend->parts(), &Backend::Part::runsScript);
    });
    if (hasScriptStep && (!test.setupCommand().isEmpty() || !test.standIns.programs.isEmpty()))
        return fail(Tr::tr(
            "A flow's script steps get no set-up and no stand-ins, so this case cannot run."));
    return {};
}

void CaseAdapter::adaptLoading(TestCase &test) const
{
    const bool mustBePinned = !m_skill.loading.modelMayLoad && !test.isNegative();
    if (test.loading != Loading::Pinned && (mustBePinned || !m_canOffer)) {
        test.limitations.append(
            m_canOffer ? Tr::tr("The skill is pinned, since a model may not load it.")
                       : Tr::tr("The choice is not graded, since a flow always runs its skills."));
        test.loading = Loading::Pinned;
    }
    QStringList missing;
    test.otherSkills.removeDuplicates();
    test.otherSkills.removeIf([&](const QString &name) {
        const bool isMissing = !m_skills.catalog.locateByName(name, {});
        if (isMissing)
            missing.append(name);
        return isMissing;
    });
    if (!missing.isEmpty())
        test.limitations.append(
            Tr::tr("Not on offer, since the library lacks them: %1.").arg(missing.join(", ")));
}

/// Some authors' `expected_script` is a model solution among the cases, another skill's script, or
/// the one that the model is asked to write.
void CaseAdapter::adaptScripts(TestCase &test, bool lacksOtherSkill)
{
    for (const QString &script : std::as_const(test.settings.expectedScripts)) {
        if (m_rule.hasFileLike(script))
            continue;
        const QString path = m_reader.referenceAt(test, script);
        const bool isGiven = path.startsWith("evals/files/")
                             || test.files.join(u' ').contains(script)
                             || std::ranges::count(test.inlineFiles, script, &InlineFile::path) > 0
                             || test.setup.contains(script);
        if (!path.isEmpty() && !isGiven)
            test.expectations =
                test.judgedExpectations()
                << u"Writes a script that does in substance what %1 does"_s.arg(path);
        else if (test.isNegative() && lacksOtherSkill)
            test.limitations.append(
                Tr::tr("%1 is not checked, being a script of a skill that the library lacks.")
                    .arg(script));
        else if (!isGiven && test.prompt.contains(script))
            test.expectations = test.judgedExpectations() << u"Writes or runs %1"_s.arg(script);
        else
            continue;
        test.checks.removeIf([&](const Check &check) {
            return check.type == Check::Type::ScriptRun && check.value == script;
        });
    }
    if (!hasWorkFolder() && !m_skills.offersScripts
        && std::ranges::count(test.allChecks(), Check::Type::ScriptRun, &Check::type) > 0)
        test.limitations.append(
            Tr::tr("Without a work folder no script can run, so the check on one is an error."));
}

} // namespace sw
