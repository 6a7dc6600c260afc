#include "core/eval/grading.h"

#include "core/base/exactjson.h"
#include "core/base/pattern.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/eval/callchecks.h"

namespace sw {

namespace {

Grade gradeBySchema(const QString &text, const QJsonValue &schema)
{
    const OutputCheck check = checkAgainstSchema(text, schema);
    return {{},
            check.verdict == OutputCheck::Verdict::Uncheckable
                ? Outcome::Error
                : passedIf(check.verdict == OutputCheck::Verdict::Fits),
            check.details.join(u'\n')};
}

Grade gradeByPattern(const QString &text, const Check &check)
{
    const QRegularExpression pattern =
        compilePattern(check.value.toString(), {.ignoresCase = check.ignoresCase})
            .value_or(QRegularExpression(u"("_s));
    const bool isCounted = check.min || check.max;
    QString first;
    qsizetype count = 0;
    for (qsizetype offset = 0; offset <= text.size() && (isCounted || count == 0); ++count) {
        const QRegularExpressionMatch match =
            pattern.match(text, offset, QRegularExpression::NormalMatch,
                          count > 0 ? QRegularExpression::DontCheckSubjectStringMatchOption
                                    : QRegularExpression::NoMatchOption);
        if (!match.isValid())
            return {{}, Outcome::Error, Tr::tr("The pattern is too costly to run on this answer.")};
        if (!match.hasMatch())
            break;
        if (count == 0)
            first = firstCodePoints(match.captured(), 200);
        offset = match.capturedEnd();
        if (match.capturedLength() == 0)
            offset += offset < text.size() && text[offset].isHighSurrogate() ? 2 : 1;
    }
    return {{},
            passedIf(check.allowsCount(count)),
            isCounted ? Tr::tr("Matches: %L1.").arg(count) : first};
}

Grade gradeByLength(const std::optional<Usage> &usage, double limit)
{
    if (!usage)
        return {{}, Outcome::Error, Tr::tr("The server did not count the tokens.")};
    const qint64 tokens = usage->outputTokens - usage->reasoningTokens;
    QString evidence = Tr::tr("It has %L1.");
    if (usage->isReasoningEstimated)
        evidence = Tr::tr("It has about %L1. The server counted it together with the reasoning.");
    else if (usage->reasoningTokens > 0)
        evidence = Tr::tr("It has %L1, apart from the reasoning.");
    return {{}, passedIf(double(tokens) <= limit), evidence.arg(tokens)};
}

QString textInScope(Check::Scope scope, const TrialRecord &record)
{
    switch (scope) {
    case Check::Scope::Answer:
        break;
    case Check::Scope::Steps:
        return traceOf(record);
    case Check::Scope::NewFiles:
        return record.newFiles().join(u'\n');
    case Check::Scope::StandInCalls:
        return standInTraceOf(record);
    }
    return record.lastRun().answer();
}

/// As if the check were not negated.
Grade plainGradeBy(const Check &check, const TrialRecord &record)
{
    switch (check.type) {
    case Check::Type::SkillUsed:
        return {{}, passedIf(record.hasLoaded(check.value.toString()))};
    case Check::Type::MaxTokens:
        return gradeByLength(record.lastRun().usage, toDouble(check.value));
    case Check::Type::ToolUsed:
        return gradeToolUse(check, record.toolUses());
    case Check::Type::ToolOrder:
        return gradeToolOrder(check, record.toolUses());
    case Check::Type::ScriptRun:
        return gradeScriptRun(check, record.toolUses());
    default:
        return gradeText(check, textInScope(check.scope, record));
    }
}

Layer layerOf(Check::Type type)
{
    if (type == Check::Type::SkillUsed)
        return Layer::Choice;
    return type == Check::Type::JsonSchema || type == Check::Type::MaxTokens ? Layer::Format
                                                                             : Layer::Content;
}

/// A skill counts as taken even if the values that the model gave it were refused.
bool hasTaken(const TrialRecord &record, const QString &skillName)
{
    return record.hasLoaded(skillName) || std::ranges::any_of(record.turns, [&](const Turn &turn) {
               return turn.run.routing.chosen.contains(skillName);
           });
}

} // namespace

QList<Grade> gradeFormat(const Run &run, const QJsonValue &outputSchema)
{
    QList<Grade> grades;
    if (run.status == AnswerStatus::Truncated || run.failedOnOutput)
        grades.append({Tr::tr("Is complete"), Outcome::Failed, run.error});
    else if (run.answer().trimmed().isEmpty())
        grades.append({Tr::tr("Is complete"), Outcome::Failed, Tr::tr("The answer was empty.")});
    if (outputSchema.isObject())
        grades.emplace_back(gradeBySchema(run.answer(), outputSchema)).text =
            Tr::tr("Fits the skill's output schema");
    for (Grade &grade : grades)
        grade.layer = Layer::Format;
    return grades;
}

Grade gradeBy(const Check &check, const TrialRecord &record)
{
    return asGradeOf(check, plainGradeBy(check, record));
}

Grade gradeText(const Check &check, const QString &text)
{
    const QString value = check.value.toString();
    const Qt::CaseSensitivity cases = check.ignoresCase ? Qt::CaseInsensitive : Qt::CaseSensitive;
    switch (check.type) {
    case Check::Type::NotContains:
        return {{}, passedIf(!text.contains(value, cases))};
    case Check::Type::Equals:
        return {{}, passedIf(text.trimmed().compare(value.trimmed(), cases) == 0)};
    case Check::Type::Regex:
        // A file's lines are matched as they are; an answer may start with a blank one.
        return gradeByPattern(check.path.isEmpty() ? text.trimmed() : text, check);
    case Check::Type::JsonSchema:
        return gradeBySchema(text.trimmed(), check.value);
    default:
        return {{}, passedIf(text.contains(value, cases))};
    }
}

Grade asGradeOf(const Check &check, Grade grade)
{
    grade.text = check.describe();
    grade.layer = layerOf(check.type);
    if (check.isNegated && grade.given != Outcome::Error)
        grade.given = passedIf(grade.given == Outcome::Failed);
    return grade;
}

Grade gradeNegativeCase(const TrialRecord &record, const QString &skillName)
{
    const bool isTaken = hasTaken(record, skillName);
    return {.text = Tr::tr("Does not trigger the skill"),
            .given = passedIf(!isTaken),
            .evidence = isTaken ? Tr::tr("The model took %1.").arg(skillName) : QString(),
            .layer = Layer::Choice};
}

Grade gradePositiveCase(const TrialRecord &record, const QString &skillName,
                        const QStringList &others)
{
    const QStringList accepted = QStringList{skillName} + others;
    const auto taken = std::ranges::find_if(accepted, std::bind_front(hasTaken, std::cref(record)));
    return {.text = Tr::tr("Triggers the skill"),
            .given = passedIf(taken != accepted.end()),
            .evidence = taken == accepted.end() ? Tr::tr("The model did not take it.")
                                                : Tr::tr("The model took %1.").arg(*taken),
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
            .isSkillOnly = true,
            .layer = Layer::Choice};
}

} // namespace sw
