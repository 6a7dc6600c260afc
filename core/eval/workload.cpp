#include "core/eval/workload.h"

#include "core/base/tokens.h"
#include "core/base/tr.h"
#include "core/eval/statistics.h"
#include "core/run/outputcheck.h"

#include <QLocale>

namespace sw {

namespace {

// Typical sizes, in tokens.
constexpr qint64 answerTokens = 500;
constexpr qint64 roundTokens = 600; ///< A call with its result.
constexpr qint64 toolListTokens = 1200;
constexpr qint64 judgeTaskTokens = 300;
constexpr qint64 gradeTokens = 80;
constexpr qint64 roundsInWorkFolder = 5;

qint64 toolRoundsOf(const TestCase &test, const Arm &arm)
{
    return (arm.setup.usesWorkFolder ? roundsInWorkFolder : 0)
           + (test.loading == Loading::Pinned ? 0 : 1);
}

/// Each request sends again all that came before it.
Usage guessAnswer(const TestCase &test, const Skill &skill, const Arm &arm)
{
    const qint64 rounds = toolRoundsOf(test, arm);
    const bool hasSkill = !arm.setup.skills.isEmpty() || !arm.backend->usesSetupSkills();
    qint64 context = estimateTokens(test.prompt) + (hasSkill ? skill.loading.tokens : 0)
                     + (arm.setup.usesWorkFolder ? toolListTokens : 0);
    Usage usage;
    for (qsizetype turn = 0; turn <= test.followUps.size(); ++turn) {
        usage.inputTokens += (rounds + 1) * context + rounds * (rounds + 1) / 2 * roundTokens;
        usage.outputTokens += answerTokens + rounds * roundTokens / 4;
        context += answerTokens + rounds * roundTokens;
    }
    return usage;
}

Usage guessJudgement(const TestCase &test, const Arm &arm)
{
    return {judgeTaskTokens + estimateTokens(test.prompt) + estimateTokens(test.expectedOutput)
                + (1 + test.followUps.size())
                      * (answerTokens + toolRoundsOf(test, arm) * roundTokens),
            gradeTokens * std::max<qint64>(test.expectations.size(), 1)};
}

} // namespace

Workload &Workload::operator+=(const Workload &other)
{
    answers += other.answers;
    requests += other.requests;
    cost = cost && other.cost ? std::optional(*cost + *other.cost) : std::nullopt;
    return *this;
}

QString Workload::estimateText() const
{
    if (!cost || *cost <= 0)
        return {};
    return *cost < 0.01
               ? Tr::tr("under $0.01")
               : Tr::tr("roughly $%1").arg(QLocale().toString(*cost, 'f', *cost < 10 ? 2 : 0));
}

Workload workloadOf(const QList<TestCase> &cases, const Skill &skill, const QList<Arm> &arms,
                    const Arm &judge, const EvalOptions &options)
{
    const QJsonValue schema = outputSchemaOf(skill);
    const bool canOffer =
        std::ranges::all_of(arms, [](const Arm &arm) { return arm.backend->usesSetupSkills(); });
    Workload total;
    const auto add = [&](qsizetype requests, const Arm &asked, const Usage &usage,
                         qsizetype times) {
        const std::optional<double> cost = asked.provider.factsOf(asked.setup.model).costOf(usage);
        if (requests > 0)
            total += {0, requests * options.repeats,
                      cost ? std::optional(*cost * double(times * options.repeats)) : std::nullopt};
    };
    for (const TestCase &test : cases) {
        if (!hasAnythingToCheck(test, schema) || (test.isNegative() && !canOffer))
            continue;
        if (options.checksChoice && !test.isNegative())
            add(1, arms.first(), {toolListTokens, gradeTokens}, 1);
        if (arms.size() > 1 && options.isPairwise) // In both orders, each with two answers.
            add(2, judge, guessJudgement(test, arms.first()), 4);
        for (const Arm &arm : arms) {
            const qsizetype steps = arm.backend->requestCount();
            total.answers += options.repeats;
            add(steps * (1 + test.followUps.size()), arm, guessAnswer(test, skill, arm), steps);
            add(test.judgementCount(), judge, guessJudgement(test, arm), test.judgementCount());
        }
    }
    return total;
}

int repeatsFor(const QList<TestCase> &cases, bool hasBaseline)
{
    int repeats =
        defaultRepeats(std::ranges::count(cases, QString(), &TestCase::problem), hasBaseline);
    for (const TestCase &test : cases)
        repeats = std::max(repeats, test.settings.repeats);
    return std::min(repeats, EvalOptions::maxRepeats);
}

bool hasAnythingToCheck(const TestCase &test, const QJsonValue &outputSchema)
{
    return test.problem.isEmpty()
           && (outputSchema.isObject() || test.isNegative() || test.loading == Loading::Expected
               || !test.allChecks().isEmpty() || test.judgementCount() > 0);
}

} // namespace sw
