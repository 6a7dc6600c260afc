#include "core/eval/evalplan.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/eval/armstate.h"
#include "core/eval/caseadapter.h"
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

/// The Setup's own limits win, since the user chose them.
Setup withSettings(Setup setup, const CaseSettings &settings)
{
    if (!settings.systemPrompt.isEmpty())
        setup.basePrompt = QString(setup.basePrompt + "\n\n" + settings.systemPrompt).trimmed();
    if (!setup.maxRounds)
        setup.maxRounds = settings.maxRounds;
    if (!setup.secondsBudget)
        setup.secondsBudget = settings.seconds;
    return setup;
}

bool armHasSkill(const Arm &arm, const Skill &skill, const SkillSet &skills)
{
    QList<Setup> setups = {arm.setup};
    for (const Backend::Part &part : arm.backend->parts())
        setups.append(part.setup);
    return std::ranges::any_of(setups, [&](const Setup &setup) {
        return (setup.loadsOnDemand && skills.catalog.entryAt(skill.path))
               || std::ranges::any_of(skills.resolveOrEmpty(setup), [&](const ResolvedSkill &each) {
                      return each.skill.name == skill.name;
                  });
    });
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
    if (const Result<> added = plan.addCases(*file); !added)
        return fail(added.error());
    plan.m_hasExplicitRepeats = request.options.repeats > 0;
    if (!plan.m_hasExplicitRepeats)
        plan.m_options.repeats = repeatsFor(plan.m_cases, request.baseline.has_value());

    if (request.options.budget.cost && !plan.workload().cost)
        plan.m_remarks.append(Tr::tr("A model has no prices, so the budget stops the run at once, "
                                     "unless its server reports costs."));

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

Workload EvalPlan::estimate(Request request, const Skill &skill, const QList<TestCase> &cases,
                            const Runner &runner, const Catalog &catalog)
{
    QList<Arm> arms;
    for (const std::optional<Arm> &arm : {std::optional(request.candidate), request.baseline}) {
        if (!arm)
            continue;
        const Result<Arm> ready = runner.withBackend(*arm, catalog);
        if (!ready)
            return {};
        arms.emplace_back(*ready).setup.model =
            chooseModel(ready->setup, skill.modelHint, ready->provider);
    }
    Arm judge = request.judge.value_or(arms.first());
    judge.setup.model = chooseModel(judge.setup, {}, judge.provider);
    if (request.options.repeats == 0)
        request.options.repeats = repeatsFor(cases, arms.size() > 1);
    return workloadOf(cases, skill, arms, judge, request.options);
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
    keep(plan.m_inputs);
    keep(plan.m_caseKeys);
    plan.m_isListed = false;
    return plan;
}

EvalPlan EvalPlan::recheckOf(qint64 id, int repeats) const
{
    EvalPlan plan = *this;
    plan.m_recheckedId = id;
    plan.m_options.repeats = repeats;
    plan.m_options.isPairwise = false;
    plan.m_options.checksChoice = false;
    plan.m_hasExplicitRepeats = true;
    return plan;
}

QStringList EvalPlan::problems() const
{
    QStringList messages;
    for (const TestCase &test : m_cases) {
        if (!test.problem.isEmpty())
            messages.append(test.problem);
    }
    return messages;
}

bool EvalPlan::hasSkillToOffer(Side side) const
{
    return hasSkill(side) || arm(side).setup.skills.size() == 1;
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

Question EvalPlan::question(qsizetype index, qsizetype turn) const
{
    return turn == 0 ? inputs(index).question
                     : Question{m_cases.at(index).followUps.at(turn - 1).prompt};
}

RunRequest EvalPlan::answerRequest(qsizetype index, Side side, const QList<Turn> &turns) const
{
    const TestCase &test = m_cases.at(index);
    RunRequest request = requestFor(test, inputs(index), side);
    request.skills = withoutExamplesOf(test.prompt, std::move(request.skills));
    request.question = asArmGetsIt(question(index, turns.size()), side);
    for (const auto &[asked, run] : turns)
        request.history.append({asArmGetsIt(asked, side), run});
    return request;
}

/// "/name" must not bring the skill into an arm that is meant to run without it.
Question EvalPlan::asArmGetsIt(Question question, Side side) const
{
    if (!arm(side).backend->usesSetupSkills())
        return question;
    const Setup &setup = arm(side).setup;
    const std::optional<Invocation> call = findInvocation(question.text, setup, m_skills);
    if (call && call->name == m_skill.name
        && !setup.skills.contains(choiceNamed(call->name, setup, m_skills).value_or(SkillChoice())))
        question.text = call->arguments.isEmpty() ? call->name : call->arguments;
    return question;
}

RunRequest EvalPlan::choiceRequest(qsizetype index) const
{
    return sw::choiceRequest(arm(Side::Candidate), m_cases.at(index).prompt, m_skills);
}

RunRequest EvalPlan::judgeRequest(const Question &question) const
{
    return {.arm = m_judge,
            .question = question,
            .purpose = RunRequest::Purpose::Test,
            .defaultTemperature = 0};
}

RunRequest EvalPlan::requestFor(const TestCase &test, const CaseInputs &inputs, Side side) const
{
    RunRequest request{.arm = arm(side),
                       .question = inputs.question,
                       .skills = m_skills,
                       .purpose = RunRequest::Purpose::Test,
                       .sharedSkills = m_sharedSkills,
                       .fixture = inputs.fixture,
                       .partValues = test.parameters};
    Setup &setup = request.arm.setup;
    setup = withSettings(withValuesOf(test, setup), test.settings);
    for (const auto &[message, answer] : test.settings.history)
        request.history.append({{message}, Run::withText(answer)});
    if (test.loading != Loading::Pinned)
        putOnOffer(test, setup, request.skills);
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
    m_hasSkill.append(armHasSkill(arm, m_skill, m_skills));
    m_armStates.append(stateOf(arm, m_skills, LibraryDepth::SkillFiles));
    m_labels.append(labelOf(arm.setup, m_skills).title);
    return checkModel(arm.setup.model, arm.provider);
}

Result<> EvalPlan::addCases(const CaseFile &file)
{
    CaseAdapter adapter(m_skill, m_skills, m_arms);
    std::optional<Error> refusal; // The arms', for as long as they have refused every case.
    for (const TestCase &written : file.cases()) {
        if (written.isNegative() && !adapter.canOffer())
            continue;
        TestCase test = written;
        const Result<CaseInputs> inputs = adapter.adapt(test);
        const Result<> runs = inputs ? checkArms(test, *inputs) : fail(inputs.error());
        if (!runs) {
            const Error error = file.errorIn(test, runs.error().message);
            if (runs.error().code == "needs-work" || runs.error().code == "limit")
                return fail(error.message, runs.error().code, error.line);
            test.problem = error.message;
            if (inputs && m_cases.isEmpty())
                refusal = error;
        }
        if (runs || !inputs)
            refusal.reset();
        if (runs && !hasAnythingToCheck(test, outputSchema()))
            test.problem =
                file.errorIn(test, Tr::tr("This case has nothing to check. Give it a check, an "
                                          "expectation or an expected output."))
                    .message;
        addCase(written, test, inputs.value_or(CaseInputs()));
    }
    m_remarks = file.remarks(!adapter.canOffer(), m_cases);
    if (m_cases.isEmpty())
        return fail(m_remarks.join(u' '));
    return refusal ? fail(*refusal) : Result<>();
}

Result<> EvalPlan::checkArms(const TestCase &test, const CaseInputs &inputs) const
{
    for (const Side side : sides()) {
        if (const Result<> runs = arm(side).backend->check(requestFor(test, inputs, side)); !runs)
            return runs;
    }
    return {};
}

void EvalPlan::addCase(const TestCase &written, const TestCase &adapted, const CaseInputs &inputs)
{
    QJsonArray state = stateOfCase(written);
    if (!adapted.problem.isEmpty() || !inputs.digests.isEmpty())
        state << adapted.problem << inputs.digests;
    QStringList others = adapted.otherSkills;
    if (const std::optional<Invocation> call = findInvocation(written.prompt, {}, m_skills))
        others.append(call->name);
    for (const QString &name : std::as_const(others))
        state.append(stateOf({{.skills = {{name, true}}}}, m_skills, LibraryDepth::SkillFiles));
    const QString key = hashOf(state).left(24);
    m_caseKeys.append(key + QString::number(m_timesSeen[key]++));
    m_inputs.append(inputs);
    m_cases.append(adapted);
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

/// The model may load the skill under test, the case's others, and the library's only if it could
/// before.
void EvalPlan::putOnOffer(const TestCase &test, Setup &setup, SkillSet &skills) const
{
    for (const SkillChoice &choice : std::as_const(setup.skills)) {
        if (choice.isEnabled && isUnderTest(m_skills.loadOrEmpty(choice), setup))
            skills.offered.append(choice);
    }
    setup.skills.removeIf(
        [&](const SkillChoice &choice) { return skills.offered.contains(choice); });
    for (const QString &name : test.otherSkills)
        skills.offered.append({name, true});
    if (skills.offered.isEmpty())
        return;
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

} // namespace sw
