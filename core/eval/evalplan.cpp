#include "core/eval/evalplan.h"

#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/eval/armstate.h"
#include "core/eval/caseinputs.h"
#include "core/eval/statistics.h"
#include "core/library/readablefiles.h"
#include "core/run/offers.h"
#include "core/run/prompt.h"
#include "core/run/runner.h"
#include "core/run/setuplabel.h"

#include <QJsonArray>

namespace sw {
namespace {

/// An example with the same input as the case would leak the answer.
SkillSet withoutExamplesOf(const QString &prompt, SkillSet skills)
{
    const auto isCase = [&](const Example &example) {
        return example.input.simplified() == prompt.simplified();
    };
    for (QHash<QString, Skill> *texts : {&skills.frozen, &skills.drafts}) {
        for (const Skill &skill : QHash(*texts)) {
            if (std::any_of(skill.examples.cbegin(), skill.examples.cend(), isCase))
                (*texts)[skill.path].examples.removeIf(isCase);
        }
    }
    return skills;
}

} // namespace

Result<EvalPlan> EvalPlan::create(const Request &request, SkillSet skills, const Runner &runner)
{
    EvalPlan plan;
    plan.m_skills = std::move(skills);
    plan.m_options = request.options;
    if (!request.baseline)
        plan.m_options.isPairwise = false;
    const Result<ResolvedSkill> tested =
        plan.m_skills.load(request.candidate.setup.skills.value(0, request.casesOf));
    if (!tested)
        return fail(tested.error());
    plan.m_skill = tested->skill;
    QList<Setup> setups = {request.candidate.setup};
    if (request.baseline)
        setups.append(request.baseline->setup);
    const WorkChoice work = WorkChoice::sharedBy(setups);
    plan.m_sharedSkills =
        skillsOfAll({work.appliedTo(setups.first()), work.appliedTo(setups.last())}, plan.m_skills);
    const auto add = [&](Arm arm) {
        arm.setup = work.appliedTo(arm.setup);
        return runner.withBackend(arm, plan.m_skills.catalog)
            .and_then(std::bind_front(&EvalPlan::addArm, &plan));
    };
    const Result<CaseFile> file =
        add(request.candidate)
            .and_then([&] { return request.baseline ? add(*request.baseline) : Result<>(); })
            .and_then([&] { return CaseFile::readWithDraft(plan.m_skill); });
    if (!file)
        return fail(file.error());
    if (file->cases().isEmpty())
        return fail(
            Tr::tr("“%1” has no test cases. They go in %2.").arg(plan.m_skill.name, file->path()),
            "no-cases");

    const Arm &candidate = plan.m_arms.first();
    plan.m_judge =
        request.judge.value_or(Arm{{.model = candidate.setup.model}, candidate.provider});
    plan.m_judge.setup.model = chooseModel(plan.m_judge.setup, {}, plan.m_judge.provider);
    plan.m_judge.setup.provider = plan.m_judge.provider.name;
    if (const Result<RunPlan> judging = runner.plan(plan.judgeRequest({"?"})); !judging)
        return fail(judging.error());
    // A case that must not trigger the skill needs arms to which it can be offered.
    const bool skipsNegatives = std::ranges::any_of(
        plan.m_arms, [](const Arm &arm) { return !arm.backend->usesSetupSkills(); });
    for (const TestCase &test : file->cases()) {
        if (test.isNegative && skipsNegatives)
            continue;
        if (const Result<> added = plan.addCase(test); !added)
            return fail(file->errorAt(test.line, added.error().message));
    }
    plan.m_remarks = file->remarks(skipsNegatives);
    if (plan.m_cases.isEmpty())
        return fail(plan.m_remarks.join(u' '));
    plan.m_hasExplicitRepeats = request.options.repeats > 0;
    if (!plan.m_hasExplicitRepeats)
        plan.m_options.repeats = defaultRepeats(plan.m_cases.size(), request.baseline.has_value());

    QList<Arm> participants = plan.m_arms + QList{plan.m_judge};
    if (request.options.checksChoice) {
        if (const Result<> offered = checkIsOffered(plan.m_skill.path, plan.m_skills); !offered)
            return fail(offered.error());
        participants.append({{.loadsOnDemand = true}});
    }
    QJsonArray states;
    for (const Arm &each : std::as_const(participants))
        states.append(stateOf(each, plan.m_skills, LibraryDepth::AllFiles));
    plan.m_fingerprint = hashOf(states);
    return plan;
}

EvalPlan EvalPlan::unlistedPart(const QList<qsizetype> &caseIndexes) const
{
    const auto keep = [&](auto &items) {
        const auto all = std::exchange(items, {});
        for (const qsizetype index : caseIndexes)
            items.append(all.at(index));
    };
    EvalPlan plan = *this;
    keep(plan.m_cases);
    keep(plan.m_questions);
    keep(plan.m_caseKeys);
    plan.m_isListed = false;
    return plan;
}

QList<Side> EvalPlan::sides() const
{
    return QList{Side::Candidate, Side::Baseline}.first(m_arms.size());
}

bool EvalPlan::filesHaveChanged(Side side) const
{
    return stateOf(arm(side), m_skills, LibraryDepth::SkillFiles) != m_armStates.at(int(side));
}

void EvalPlan::adoptResumedOptions(int repeats, bool isPairwise)
{
    m_options.repeats = m_hasExplicitRepeats ? std::max(m_options.repeats, repeats) : repeats;
    if (isPairwise)
        m_options.isPairwise = true;
}

RunRequest EvalPlan::answerRequest(qsizetype index, Side side) const
{
    RunRequest request = requestFor(m_cases.at(index), question(index), side);
    request.skills = withoutExamplesOf(m_cases.at(index).prompt, std::move(request.skills));
    if (!request.arm.backend->usesSetupSkills())
        return request;
    // "/name" must not bring the skill into an arm that is meant to run without it.
    const Setup &setup = request.arm.setup;
    const std::optional<Invocation> call = findInvocation(request.question.text, setup, m_skills);
    if (call && call->name == m_skill.name
        && !setup.skills.contains(choiceNamed(call->name, setup, m_skills).value_or(SkillChoice())))
        request.question.text = call->arguments.isEmpty() ? call->name : call->arguments;
    return request;
}

RunRequest EvalPlan::choiceRequest(qsizetype index) const
{
    return sw::choiceRequest(arm(Side::Candidate), question(index).text, m_skills);
}

RunRequest EvalPlan::judgeRequest(const Question &question) const
{
    return {.arm = m_judge,
            .question = question,
            .purpose = RunRequest::Purpose::Test,
            .defaultTemperature = 0};
}

QList<qsizetype> EvalPlan::requestsForAnAnswer() const
{
    QList<qsizetype> counts;
    for (const Arm &each : m_arms)
        counts.append(each.backend->requestCount());
    return counts;
}

RunRequest EvalPlan::requestFor(const TestCase &test, const Question &question, Side side) const
{
    RunRequest request{.arm = arm(side),
                       .question = question,
                       .skills = m_skills,
                       .purpose = RunRequest::Purpose::Test,
                       .sharedSkills = m_sharedSkills,
                       .partValues = test.parameters};
    request.arm.setup = withValuesOf(test, request.arm.setup);
    if (test.isNegative)
        putOnOffer(request.arm.setup, request.skills);
    return request;
}

Result<> EvalPlan::addArm(Arm arm)
{
    for (const Backend::Part &part : arm.backend->parts())
        m_skills.freeze(part.setup);
    m_skills.freeze(arm.setup);
    const Result<QList<ResolvedSkill>> resolved = m_skills.resolve(arm.setup);
    if (!resolved)
        return fail(resolved.error());
    for (const ResolvedSkill &each : *resolved) {

        // Validate the arm's values here, or the error would be blamed on the first case.
        for (const Parameter &parameter : each.skill.parameters) {
            const QJsonValue given = each.choice.values[parameter.name];
            if (const Result<QJsonValue> value = parameter.resolve(given);
                !value && !formatValue(given).isEmpty())
                return fail(
                    u"%1.%2: %3"_s.arg(each.skill.name, parameter.name, value.error().message));
        }
    }
    // Unless told otherwise both arms use the same model, or a skill's hint would decide the
    // result.
    if (!m_arms.isEmpty() && arm.setup.model.isEmpty()
        && arm.provider.name == m_arms.first().provider.name)
        arm.setup.model = m_arms.first().setup.model;
    const Skill first = m_skills.loadOrEmpty(arm.setup.skills.value(0));
    const bool hasOwnSchema =
        !m_arms.isEmpty() && !outputSchemaOf(m_skill).isNull() && !outputSchemaOf(first).isNull();
    m_outputSchemas.append(outputSchemaOf(hasOwnSchema ? first : m_skill));
    arm.setup.model = chooseModel(arm.setup, first.modelHint, arm.provider);
    arm.setup.provider = arm.provider.name;
    m_arms.append(arm);
    m_armStates.append(stateOf(arm, m_skills, LibraryDepth::SkillFiles));
    m_labels.append(labelOf(arm.setup, m_skills).title);
    return checkModel(arm.setup.model, arm.provider);
}

Result<> EvalPlan::addCase(const TestCase &test)
{
    const Result<Question> read =
        sw::questionOf(test, m_skill,
                       m_arms.first().setup.usesWorkFolder
                           || (m_skills.offersScripts && !test.files.isEmpty()
                               && !scriptsAmong(readableFiles(m_skill)).isEmpty()));
    if (!read)
        return fail(read.error());
    const Question &question = *read;
    QJsonArray state = {test.prompt, test.expectedOutput,
                        QJsonArray::fromStringList(test.expectations), test.parameters};
    for (const Check &check : test.checks)
        state.append(check.toJson());
    if (const std::optional<Invocation> call = findInvocation(test.prompt, {}, m_skills))
        state.append(
            stateOf({{.skills = {{call->name, true}}}}, m_skills, LibraryDepth::SkillFiles));
    if (test.isNegative)
        state.append(false);
    for (const Attachment &attachment : question.attachments) {
        m_attachedBytes += attachment.data.size();
        if (m_attachedBytes > limits::skillFolderBytes)
            return fail(Tr::tr("The files of all cases pass the limit of %1 MiB.")
                            .arg(limits::skillFolderBytes / limits::MiB));
        state.append(QJsonArray{attachment.name, hashOf(QString::fromLatin1(attachment.data))});
    }
    for (const QString &name : test.parameters.keys()) {
        if (!m_skill.parameter(name))
            return fail(Tr::tr("“%1” has no parameter “%2”.").arg(m_skill.name, name));
    }
    for (const Side side : sides()) {
        if (const Result<> runs = arm(side).backend->check(requestFor(test, question, side)); !runs)
            return runs;
    }
    const QString key = hashOf(state).left(24);
    m_caseKeys.append(key + QString::number(m_timesSeen[key]++));
    m_questions.append(question);
    m_cases.append(test);
    return {};
}

bool EvalPlan::isUnderTest(const Skill &skill, const Setup &setup) const
{
    return skill.name == m_skill.name || setup.skills.size() == 1;
}

QString EvalPlan::skillNameOf(Side side) const
{
    const QList<SkillChoice> &choices = arm(side).setup.skills;
    return choices.size() == 1 ? m_skills.loadOrEmpty(choices.first()).name : m_skill.name;
}

/// The model may load the skill under test, and other skills only if it could before.
void EvalPlan::putOnOffer(Setup &setup, SkillSet &skills) const
{
    for (const SkillChoice &choice : std::as_const(setup.skills)) {
        if (choice.isEnabled && isUnderTest(m_skills.loadOrEmpty(choice), setup))
            skills.offered.append(choice);
    }
    if (skills.offered.isEmpty())
        return;
    setup.skills.removeIf(
        [&](const SkillChoice &choice) { return skills.offered.contains(choice); });
    skills.offersLibrary = setup.loadsOnDemand;
    setup.loadsOnDemand = true;
}

/// The case's values go to the skill under test in either arm, in whatever version it has there.
Setup EvalPlan::withValuesOf(const TestCase &test, Setup setup) const
{
    if (test.parameters.isEmpty())
        return setup;
    for (SkillChoice &choice : setup.skills) {
        const Skill skill = m_skills.loadOrEmpty(choice);
        for (const QString &name : test.parameters.keys()) {
            if (isUnderTest(skill, setup) && skill.parameter(name)) {
                choice.values.insert(name, test.parameters[name]);
                choice.fromMessage.removeAll(name);
            }
        }
    }
    return setup;
}

bool hasAnythingToCheck(const TestCase &test, const QJsonValue &outputSchema)
{
    return outputSchema.isObject() || test.isNegative || !test.checks.isEmpty()
           || !test.judgedExpectations().isEmpty();
}

qsizetype countRequests(const QList<TestCase> &cases, const Skill &skill,
                        const QList<qsizetype> &requestsPerAnswer, const EvalOptions &options)
{
    const QJsonValue schema = outputSchemaOf(skill);
    qsizetype count = 0;
    for (const TestCase &test : cases) {
        if (!hasAnythingToCheck(test, schema))
            continue;
        if (options.checksChoice && !test.isNegative)
            ++count;
        if (requestsPerAnswer.size() > 1 && options.isPairwise)
            count += 2; // The judge sees both orders.
        for (const qsizetype requests : requestsPerAnswer)
            count += requests + (test.judgedExpectations().isEmpty() ? 0 : 1);
    }
    return count * options.repeats;
}

} // namespace sw
