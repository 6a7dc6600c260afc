#include "core/eval/evalplan.h"

#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/eval/armstate.h"
#include "core/eval/caseinputs.h"
#include "core/eval/statistics.h"
#include "core/run/setuplabel.h"

#include <QJsonArray>

namespace sw {
namespace {

/// An example that is the case would give its answer away.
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

Result<EvalPlan> EvalPlan::create(const Request &request, SkillSet skills)
{
    EvalPlan plan;
    plan.m_skills = std::move(skills);
    plan.m_options = request.options;
    plan.m_options.isPairwise &= request.baseline.has_value();
    const Result<ResolvedSkill> tested =
        plan.m_skills.load(request.candidate.setup.skills.value(0, request.casesOf));
    if (!tested)
        return fail(tested.error());
    plan.m_skill = tested->skill;
    const Result<CaseFile> file =
        plan.addArm(request.candidate)
            .and_then(
                [&] { return request.baseline ? plan.addArm(*request.baseline) : Result<>(); })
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
    if (const Result<RunPlan> judging = plan.planJudgement({"?"}); !judging)
        return fail(judging.error());
    const bool hasFlow = !plan.m_flows.isEmpty();
    for (const TestCase &test : file->cases()) {
        if (test.isNegative && hasFlow)
            continue;
        if (const Result<> added = plan.addCase(test); !added)
            return fail(file->errorAt(test.line, added.error().message));
    }
    plan.m_remarks = file->remarks(hasFlow);
    if (plan.m_cases.isEmpty())
        return fail(plan.m_remarks.join(u' '));
    plan.m_hasChosenRepeats = request.options.repeats > 0;
    if (!plan.m_hasChosenRepeats)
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

void EvalPlan::widenTo(int repeats, bool isPairwise)
{
    m_options.repeats = m_hasChosenRepeats ? std::max(m_options.repeats, repeats) : repeats;
    m_options.isPairwise |= isPairwise;
}

Result<AnswerPlan> EvalPlan::planAnswer(qsizetype index, Side side) const
{
    const TestCase &test = m_cases.at(index);
    if (!arm(side).setup.flow.isEmpty())
        return planFlowFor(test, question(index), side);
    Setup setup = withValuesOf(test, arm(side).setup);
    SkillSet skills = withoutExamplesOf(test.prompt, m_skills);
    if (test.isNegative)
        putOnOffer(setup, skills);
    Question asked = question(index);
    // "/name" must not bring the skill into an arm that is there to do without it.
    const std::optional<Invocation> call = findInvocation(asked.text, setup, m_skills);
    if (call && call->name == m_skill.name
        && !setup.skills.contains(choiceNamed(call->name, setup, m_skills).value_or(SkillChoice())))
        asked.text = call->arguments.isEmpty() ? call->name : call->arguments;
    Result<RunPlan> plan = planRun(setup, asked, skills, arm(side).provider);
    if (plan)
        plan->isTest = true;
    return plan;
}

Result<RunPlan> EvalPlan::planChoiceFor(qsizetype index) const
{
    const Arm &candidate = arm(Side::Candidate);
    return planChoice(candidate.setup, question(index).text, m_skills, candidate.provider);
}

Result<RunPlan> EvalPlan::planJudgement(const Question &question) const
{
    return planRun(m_judge.setup, question, {}, m_judge.provider).map([](RunPlan plan) {
        plan.sampling.temperature = 0; // Not in the Setup, so that a model may refuse it.
        return plan;
    });
}

QList<qsizetype> EvalPlan::requestsForAnAnswer() const
{
    QList<qsizetype> counts;
    for (const Arm &each : m_arms)
        counts.append(each.setup.flow.isEmpty() ? 1
                                                : m_flows[each.setup.flow].flow().requestCount());
    return counts;
}

Result<> EvalPlan::addFlow(const Arm &arm)
{
    return FlowFile::find(arm.setup.flow, m_skills.catalog).map([&](const FlowFile &file) {
        m_flows.insert(arm.setup.flow, file);
        const Flow flow = withDrafts(file.flow());
        for (const FlowStep &step : flow.steps)
            m_skills.freeze(step.setup);
    });
}

Result<> EvalPlan::addArm(Arm arm)
{
    const Result<QList<ResolvedSkill>> resolved =
        (arm.setup.flow.isEmpty() ? Result<>() : addFlow(arm)).and_then([&] {
            m_skills.freeze(arm.setup);
            return m_skills.resolve(arm.setup);
        });
    if (!resolved)
        return fail(resolved.error());
    for (const ResolvedSkill &each : *resolved) {

        // Here, or the first case would be blamed.
        for (const Parameter &parameter : each.skill.parameters) {
            const QJsonValue given = each.choice.values[parameter.name];
            if (const Result<QJsonValue> value = parameter.resolve(given);
                !value && !formatValue(given).isEmpty())
                return fail(
                    u"%1.%2: %3"_s.arg(each.skill.name, parameter.name, value.error().message));
        }
    }
    // Unless told otherwise both arms have one model, or a skill's hint would decide the result.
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
    const Result<Question> read = sw::questionOf(test, m_skill, m_skills.offersScripts);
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
        if ((m_attachedBytes += attachment.data.size()) > limits::skillFolderBytes)
            return fail(Tr::tr("The files of all cases pass the limit of %1 MiB.")
                            .arg(limits::skillFolderBytes / limits::MiB));
        state.append(QJsonArray{attachment.name, hashOf(QString::fromLatin1(attachment.data))});
    }
    for (const QString &name : test.parameters.keys()) {
        if (!m_skill.parameter(name))
            return fail(Tr::tr("“%1” has no parameter “%2”.").arg(m_skill.name, name));
    }
    for (const Side side : sides()) {
        const Setup &setup = arm(side).setup;
        const auto toNothing = [](const auto &) {};
        const Result<> runs = question.check().and_then([&] {
            if (!setup.flow.isEmpty())
                return planFlowFor(test, question, side).map(toNothing);
            Setup shaped = withValuesOf(test, setup);
            SkillSet skills = m_skills;
            if (test.isNegative)
                putOnOffer(shaped, skills);
            return composePrompt(shaped, skills, test.prompt).map(toNothing);
        });
        if (!runs)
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
/// In a flow they go to any skill that takes them, unless they come from another step.
Setup EvalPlan::withValuesOf(const TestCase &test, Setup setup, bool isStep) const
{
    for (SkillChoice &choice : setup.skills) {
        const Skill skill = test.parameters.isEmpty() ? Skill() : m_skills.loadOrEmpty(choice);
        const bool isTested = isUnderTest(skill, setup) || isStep;
        for (auto value = test.parameters.begin(); value != test.parameters.end(); ++value) {
            const bool isFed =
                isStep && !referencesWithin(choice.values.value(value.key())).isEmpty();
            if (isTested && !isFed && skill.parameter(value.key())) {
                choice.values.insert(value.key(),
                                     isStep ? withTextsChanged(*value, withReferencesEscaped)
                                            : QJsonValue(*value));
                choice.fromMessage.removeAll(value.key());
            }
        }
    }
    return setup;
}

Result<FlowPlan> EvalPlan::planFlowFor(const TestCase &test, const Question &question,
                                       Side side) const
{
    const FlowFile file = m_flows[arm(side).setup.flow];
    Flow flow = withDrafts(file.flow());
    for (FlowStep &step : flow.steps)
        step.setup = withValuesOf(test, step.setup, true);
    Result<FlowPlan> plan =
        planFlow(file, flow, arm(side), question, withoutExamplesOf(test.prompt, m_skills));
    if (plan)
        plan->isTest = true;
    return plan;
}

qsizetype requestsForAnAnswer(const Setup &setup, const Catalog &catalog)
{
    if (setup.flow.isEmpty())
        return 1;
    return FlowFile::find(setup.flow, catalog).value_or(FlowFile()).flow().requestCount();
}

bool hasAnythingToCheck(const TestCase &test, const QJsonValue &outputSchema)
{
    return outputSchema.isObject() || test.isNegative || !test.checks.isEmpty()
           || !test.judgedExpectations().isEmpty();
}

qsizetype countRequests(const QList<TestCase> &cases, const Skill &skill,
                        const QList<qsizetype> &forAnAnswer, const EvalOptions &options)
{
    const QJsonValue schema = outputSchemaOf(skill);
    qsizetype count = 0;
    for (const TestCase &test : cases) {
        if (!hasAnythingToCheck(test, schema))
            continue;
        count += int(options.checksChoice && !test.isNegative)
                 + (forAnAnswer.size() > 1 && options.isPairwise ? 2 : 0);
        for (const qsizetype requests : forAnAnswer)
            count += requests + (test.judgedExpectations().isEmpty() ? 0 : 1);
    }
    return count * options.repeats;
}

} // namespace sw
