#include "core/eval/grading.h"

#include "core/base/tr.h"

#include <QJsonArray>
#include <QRegularExpression>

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

Grade gradeByPattern(const QString &text, const QString &answer, const QString &pattern)
{
    const QRegularExpressionMatch match =
        pattern.contains("(*LIMIT_")
            ? QRegularExpressionMatch()
            : QRegularExpression("(*LIMIT_MATCH=1000000)" + pattern).match(answer);
    if (!match.isValid() || pattern.contains("(*LIMIT_"))
        return {text, Outcome::Error, Tr::tr("The pattern is too costly to run on this answer.")};
    return {text, passedIf(match.hasMatch()), match.captured().left(200)};
}

Grade gradeBy(const Check &check, const Run &run)
{
    const QString text = check.describe();
    const QString answer = run.answer().trimmed();
    const QString value = check.value.toString();
    switch (check.type) {
    case Check::Type::Contains:
        return {text, passedIf(run.answer().contains(value))};
    case Check::Type::NotContains:
        return {text, passedIf(!run.answer().contains(value))};
    case Check::Type::Equals:
        return {text, passedIf(answer == value.trimmed())};
    case Check::Type::Regex:
        return gradeByPattern(text, answer, value);
    case Check::Type::JsonSchema:
        return gradeBySchema(text, answer, check.value);
    case Check::Type::SkillUsed:
        return {.text = text,
                .given = passedIf(std::ranges::count(run.skills, value, &UsedSkill::name) > 0),
                .isAboutLoading = !run.setup.loadsOnDemand};
    case Check::Type::MaxTokens:
        break;
    }
    if (!run.usage)
        return {text, Outcome::Error, Tr::tr("The server did not count the tokens.")};
    return {text, passedIf(run.usage->outputTokens <= check.value.toInteger()),
            Tr::tr("It has %L1.").arg(run.usage->outputTokens)};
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

const QStringList &outcomeNames()
{
    static const QStringList names = {"pending", "passed", "failed", "error"};
    return names;
}

Outcome outcomeOf(const QList<Grade> &grades)
{
    for (const Outcome outcome :
         {Outcome::Pending, Outcome::Error, Outcome::Failed, Outcome::Passed}) {
        if (std::ranges::count(grades, outcome, &Grade::outcome) > 0)
            return outcome;
    }
    return Outcome::Error;
}

QList<Grade> gradeByChecks(const Run &run, const QList<Check> &checks,
                           const QJsonValue &outputSchema)
{
    QList<Grade> grades;
    if (run.status == AnswerStatus::Truncated || run.failedByItself)
        grades.append({Tr::tr("Is complete"), Outcome::Failed, run.error});
    if (outputSchema.isObject())
        grades.append(
            gradeBySchema(Tr::tr("Fits the skill's output schema"), run.answer(), outputSchema));
    for (Grade &grade : grades)
        grade.layer = Layer::Format;
    for (const Check &check : checks)
        grades.emplace_back(gradeBy(check, run)).layer = layerOf(check.type);
    return grades;
}

Grade gradeChoice(const Run &choice, const QString &skillName)
{
    const bool isChosen = choice.chosen.contains(skillName);
    QString evidence;
    if (!isChosen)
        evidence = choice.chosen.isEmpty()
                       ? Tr::tr("The model took no skill.")
                       : Tr::tr("The model took %1.").arg(choice.chosen.join(", "));
    if (!isChosen && !choice.listed.contains(skillName))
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
        grades.append({item["text"].toString(), outcomeNamed(item["outcome"]),
                       item["evidence"].toString(), item["by_judge"].toBool(),
                       item["overruled"].isString() ? std::optional(outcomeNamed(item["overruled"]))
                                                    : std::nullopt,
                       item["about_loading"].toBool(),
                       Layer(layerNames().indexOf(item["layer"].toString(layerNames().last())))});
    }
    return grades;
}

} // namespace sw
