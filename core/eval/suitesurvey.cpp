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

} // namespace

Result<QList<SuiteMember>> surveySuite(const SuiteScope &scope, const SkillSet &skills,
                                       const QString &commitsFolder, const std::stop_token &stop)
{
    const QList<CatalogEntry> &entries = skills.catalog.entries();
    const bool takesBundled = std::ranges::all_of(entries, &CatalogEntry::isBundled);
    CommitReader changes(scope.changedSince, stop);
    CommitReader baselines(scope.baselineCommit, stop);
    QList<SuiteMember> members;
    for (const CatalogEntry &entry : entries) {
        if (stop.stop_requested())
            return fail(Tr::tr("Stopped."), "stopped");
        std::optional<SuiteMember> member =
            takesBundled || !entry.isBundled() ? memberOf(entry, skills) : std::nullopt;
        if (!member)
            continue;
        const bool isWanted =
            scope.changedSince.isEmpty() || skills.drafts.contains(entry.skill.path);
        const Result<bool> hasChanged = isWanted ? true : changes.hasChanged(entry.skill);
        if (hasChanged == false)
            continue;
        const bool needsVersion = scope.hasBaseline && !scope.baselineCommit.isEmpty();
        const Result<QString> version = hasChanged.and_then([&](bool) {
            return needsVersion ? baselines.checkOut(entry.skill, commitsFolder) : QString();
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
