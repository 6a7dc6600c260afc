#include "core/eval/grading.h"

#include "core/base/exactjson.h"
#include "core/base/pattern.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"

#include <QJsonArray>

namespace sw {
namespace {

Outcome passedIf(bool holds)
{
    return holds ? Outcome::Passed : Outcome::Failed;
}

Grade gradeBySchema(const QString &text, const QString &answer, const QJsonValue &schema)
{
    const OutputCheck check = checkAgainstSchema(answer, schema);
    return {text,
            check.verdict == OutputCheck::Verdict::Uncheckable
                ? Outcome::Error
                : passedIf(check.verdict == OutputCheck::Verdict::Fits),
            check.details.join(u'\n')};
}

Grade gradeByPattern(const QString &text, const QString &answer, const Check &check)
{
    const QRegularExpressionMatch match =
        compilePattern(check.value.toString(), {.ignoresCase = check.ignoresCase})
            .map([&](const QRegularExpression &pattern) { return pattern.match(answer); })
            .value_or(QRegularExpressionMatch());
    if (!match.isValid())
        return {text, Outcome::Error, Tr::tr("The pattern is too costly to run on this answer.")};
    return {text, passedIf(match.hasMatch()), firstCodePoints(match.captured(), 200)};
}

Grade gradeByLength(const QString &text, const std::optional<Usage> &usage, double limit)
{
    if (!usage)
        return {text, Outcome::Error, Tr::tr("The server did not count the tokens.")};
    const qint64 tokens = usage->outputTokens - usage->reasoningTokens;
    QString evidence = Tr::tr("It has %L1.");
    if (usage->isReasoningEstimated)
        evidence = Tr::tr("It has about %L1. The server counted it together with the reasoning.");
    else if (usage->reasoningTokens > 0)
        evidence = Tr::tr("It has %L1, apart from the reasoning.");
    return {text, passedIf(double(tokens) <= limit), evidence.arg(tokens)};
}

/// As if the check were not negated.
Grade plainGradeBy(const Check &check, const Run &run)
{
    const QString text = check.describe();
    const QString answer = run.answer().trimmed();
    const QString value = check.value.toString();
    const Qt::CaseSensitivity cases = check.ignoresCase ? Qt::CaseInsensitive : Qt::CaseSensitive;
    switch (check.type) {
    case Check::Type::Contains:
        return {text, passedIf(run.answer().contains(value, cases))};
    case Check::Type::NotContains:
        return {text, passedIf(!run.answer().contains(value, cases))};
    case Check::Type::Equals:
        return {text, passedIf(answer.compare(value.trimmed(), cases) == 0)};
    case Check::Type::Regex:
        return gradeByPattern(text, answer, check);
    case Check::Type::JsonSchema:
        return gradeBySchema(text, answer, check.value);
    case Check::Type::SkillUsed:
        return {.text = text,
                .given = passedIf(std::ranges::count(run.skills(), value, &UsedSkill::name) > 0),
                .isAboutLoading = !run.setup.loadsOnDemand};
    case Check::Type::MaxTokens:
        return gradeByLength(text, run.usage, toDouble(check.value));
    }
    Q_UNREACHABLE();
}

Grade gradeBy(const Check &check, const Run &run)
{
    Grade grade = plainGradeBy(check, run);
    if (check.isNegated && grade.given != Outcome::Error)
        grade.given = passedIf(grade.given == Outcome::Failed);
    return grade;
}

Layer layerOf(Check::Type type)
{
    if (type == Check::Type::SkillUsed)
        return Layer::Choice;
    return type == Check::Type::JsonSchema || type == Check::Type::MaxTokens ? Layer::Format
                                                                             : Layer::Content;
}

Outcome outcomeNamed(const QJsonValue &name)
{
    return outcomeNames().contains(name.toString())
               ? Outcome(outcomeNames().indexOf(name.toString()))
               : Outcome::Error;
}

} // namespace

Outcome outcomeOf(const QList<Grade> &grades)
{
    for (const Outcome outcome :
         {Outcome::Failed, Outcome::Pending, Outcome::Error, Outcome::Passed}) {
        if (std::ranges::count(grades, outcome, &Grade::outcome) > 0)
            return outcome;
    }
    return Outcome::Error;
}

QList<Grade> gradeByChecks(const Run &run, const QList<Check> &checks,
                           const QJsonValue &outputSchema)
{
    QList<Grade> grades;
    if (run.status == AnswerStatus::Truncated || run.failedOnOutput)
        grades.append({Tr::tr("Is complete"), Outcome::Failed, run.error});
    else if (run.answer().trimmed().isEmpty())
        grades.append({Tr::tr("Is complete"), Outcome::Failed, Tr::tr("The answer was empty.")});
    if (outputSchema.isObject())
        grades.append(
            gradeBySchema(Tr::tr("Fits the skill's output schema"), run.answer(), outputSchema));
    for (Grade &grade : grades)
        grade.layer = Layer::Format;
    for (const Check &check : checks)
        grades.emplace_back(gradeBy(check, run)).layer = layerOf(check.type);
    return grades;
}

Grade gradeNegativeCase(const Run &run, const QString &skillName)
{
    const bool isTaken = run.routing.chosen.contains(skillName)
                         || std::ranges::count(run.skills(), skillName, &UsedSkill::name) > 0;
    return {.text = Tr::tr("Does not trigger the skill"),
            .given = passedIf(!isTaken),
            .evidence = isTaken ? Tr::tr("The model took %1.").arg(skillName) : QString(),
            .layer = Layer::Choice};
}

Grade gradeChoice(const Run &choice, const QString &skillName)
{
    const bool isChosen = choice.routing.chosen.contains(skillName);
    QString evidence;
    if (!isChosen)
        evidence = choice.routing.chosen.isEmpty()
                       ? Tr::tr("The model took no skill.")
                       : Tr::tr("The model took %1.").arg(choice.routing.chosen.join(", "));
    if (!isChosen && !choice.routing.listed.contains(skillName))
        evidence += u' ' + Tr::tr("This one was not on the shortlist.");
    return {.text = Tr::tr("Is chosen from the library"),
            .given = passedIf(isChosen),
            .evidence = evidence,
            .isAboutLoading = true,
            .layer = Layer::Choice};
}

QJsonArray gradesToJson(const QList<Grade> &grades)
{
    QJsonArray json;
    for (const Grade &grade : grades) {
        QJsonObject item{{"text", grade.text},
                         {"outcome", outcomeNames().at(int(grade.given))},
                         {"evidence", grade.evidence},
                         {"by_judge", grade.isByJudge}};
        if (grade.overruled)
            item.insert("overruled", outcomeNames().at(int(*grade.overruled)));
        if (grade.isAboutLoading)
            item.insert("about_loading", true);
        if (grade.layer != Layer::Content)
            item.insert("layer", layerNames().at(int(grade.layer)));
        json.append(item);
    }
    return json;
}

QList<Grade> gradesFromJson(const QJsonArray &json)
{
    QList<Grade> grades;
    for (const QJsonValue item : json) {
        const qsizetype layer = layerNames().indexOf(item["layer"].toString());
        grades.append({item["text"].toString(), outcomeNamed(item["outcome"]),
                       item["evidence"].toString(), item["by_judge"].toBool(),
                       item["overruled"].isString() ? std::optional(outcomeNamed(item["overruled"]))
                                                    : std::nullopt,
                       item["about_loading"].toBool(), layer < 0 ? Layer::Content : Layer(layer)});
    }
    return grades;
}

} // namespace sw
