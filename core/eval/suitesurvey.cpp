#include "core/eval/suitesurvey.h"

#include "core/base/tr.h"
#include "core/versions/commitreader.h"

namespace sw {

namespace {

/// Nothing if the skill has no cases.
std::optional<SuiteMember> memberOf(const CatalogEntry &entry, const SkillSet &skills)
{
    const auto draft = skills.drafts.constFind(entry.skill.path);
    const Result<CaseFile> file = draft == skills.drafts.cend() ? CaseFile::read(entry.skill)
                                                                : CaseFile::readWithDraft(*draft);
    if (file && file->cases().isEmpty())
        return {};
    return SuiteMember{.skill = skills.loadOrEmpty({entry.skill.path, true}),
                       .cases = file ? file->cases() : QList<TestCase>(),
                       .error = file ? QString() : file.error().message};
}

/// A skill also changes with those that it uses, and with its plugin's cases.
Result<bool> isAffected(const SuiteMember &member, const SkillSet &skills, CommitReader &changes)
{
    if (skills.drafts.contains(member.skill.path))
        return true;
    if (const Result<bool> own = changes.hasChanged(member.skill); own != false)
        return own;
    QSet<QString> suites;
    for (const TestCase &test : member.cases)
        suites.insert(test.suiteFolder);
    suites.remove({});
    return std::ranges::any_of(
               suites, [&](const QString &folder) { return changes.hasChanged(folder) == true; })
           || std::ranges::any_of(skills.resolveOrEmpty({.skills = {{member.skill.path, true}}}),
                                  [&](const ResolvedSkill &used) {
                                      return used.skill.path != member.skill.path
                                             && (used.isDraft
                                                 || changes.hasChanged(used.skill) == true);
                                  })
           || (skills.catalog.entryAt(member.skill.path)->usesProblem.has_value());
}

} // namespace

Result<QList<SuiteMember>> surveySuite(const SuiteScope &scope, const SkillSet &skills,
                                       const QString &commitsFolder, const std::stop_token &stop)
{
    const QList<CatalogEntry> &entries = skills.catalog.entries();
    const bool takesBundled = !skills.catalog.hasOwnSkills();
    CommitReader changes(scope.changedSince, stop);
    CommitReader baselines(scope.baselineCommit, stop);
    QList<SuiteMember> members;
    bool hasCases = false;
    for (const CatalogEntry &entry : entries) {
        if (stop.stop_requested())
            return fail(Tr::tr("Stopped."), "stopped");
        if (entry.isBundled() && !takesBundled)
            continue;
        std::optional<SuiteMember> member = memberOf(entry, skills);
        if (!member && !scope.changedSince.isEmpty() && changes.hadCases(entry.skill))
            member = {
                .skill = {entry.skill},
                .error =
                    Tr::tr("It had test cases in %1, and has none now.").arg(scope.changedSince)};
        if (!member)
            continue;
        hasCases = true;
        const Result<bool> hasChanged =
            scope.changedSince.isEmpty() ? true : isAffected(*member, skills, changes);
        if (hasChanged == false)
            continue;
        const bool needsVersion = scope.hasBaseline && !scope.baselineCommit.isEmpty();
        const Result<QString> version = hasChanged.and_then([&](bool) {
            return needsVersion ? baselines.checkOut(entry.skill, skills.catalog, commitsFolder)
                                : QString();
        });
        if (version)
            member->baselinePath = *version;
        else if (version.error().code == "no-commit")
            return fail(version.error());
        else if (version.error().code == "not-found")
            member->remarks.append(Tr::tr("It is new since %1, so its baseline is no skill.")
                                       .arg(scope.baselineCommit));
        else
            member->error = version.error().message;
        members.append(*member);
    }
    if (!hasCases)
        return fail(Tr::tr("No skill in the library has test cases."), "no-cases");
    pruneCommits(commitsFolder);
    return members;
}

EvalPlan::Request SuiteRequest::requestFor(const SuiteMember &member) const
{
    EvalPlan::Request request{.candidate = arm, .judge = judge, .options = options};
    request.candidate.setup.skills = {{member.skill.path, true}};
    if (scope.hasBaseline)
        request.baseline = arm;
    if (request.baseline && !member.baselinePath.isEmpty())
        request.baseline->setup.skills = {{member.baselinePath}};
    return request;
}

} // namespace sw
