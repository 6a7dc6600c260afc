#include "core/eval/reportjson.h"

#include "core/base/json.h"

#include <QJsonArray>

namespace sw {

namespace {

QJsonValue tallyToJson(const Tally &tally)
{
    return QJsonObject{
        {"passed", tally.passed}, {"failed", tally.failed}, {"errors", tally.errors}};
}

QJsonObject reportToJson(const EvalReport &report,
                         const std::optional<PairedDifference> &difference)
{
    const auto verdictToJson = [&](Verdict PairedDifference::*which) -> QJsonValue {
        const Verdict verdict = difference.value_or(PairedDifference()).*which;
        if (verdict != Verdict::Unclear)
            return verdict == Verdict::Better ? "better" : "worse";
        return report.hasBaseline() ? "unclear" : QJsonValue();
    };
    const EvalUsage &spending = report.spending;
    QJsonArray worse;
    for (const CaseResult *result : report.worseCases())
        worse.append(QJsonObject{{"id", result->id}, {"title", result->title}});
    QJsonArray errors;
    for (const auto &[result, side, repeat, message] : report.errors())
        errors.append(QJsonObject{{"id", result->id},
                                  {"title", result->title},
                                  {"arm", sideName(side)},
                                  {"repeat", repeat + 1},
                                  {"message", message}});
    QStringList skillOnly;
    for (const TrialKey &place : report.places()) {
        for (const Grade &grade : report.trial(place).grades) {
            if (grade.isSkillOnly)
                skillOnly.append(grade.text);
        }
    }
    skillOnly.removeDuplicates();
    using enum Preference::Winner;
    const QJsonObject pairwise{{"candidate", report.countPreferences(Candidate)},
                               {"baseline", report.countPreferences(Baseline)},
                               {"neither", report.countPreferences(Neither)},
                               {"errors", report.countPreferences(Error)}};
    return {{"candidate", tallyToJson(report.tally(Side::Candidate))},
            {"baseline",
             report.hasBaseline() ? tallyToJson(report.tally(Side::Baseline)) : QJsonValue()},
            {"delta", difference ? QJsonObject{{"mean", difference->mean},
                                               {"low", difference->low},
                                               {"high", difference->high}}
                                 : QJsonValue()},
            {"verdict", verdictToJson(&PairedDifference::onOtherRequests)},
            {"verdict_on_cases", verdictToJson(&PairedDifference::onTheseCases)},
            {"repeats", report.repeats},
            {"usage", spending.lacksTokens ? QJsonValue() : tokensToJson(spending.usage)},
            {"cost", spending.lacksCost ? QJsonValue() : toJson(spending.usage.cost)},
            {"worse_cases", worse},
            {"answer_errors", errors},
            {"pending", report.pendingCount()},
            {"skill_only", QJsonArray::fromStringList(skillOnly)},
            {"judge", QJsonObject{{"model", report.judge.model},
                                  {"is_model_under_test", report.judgesItself}}},
            {"pairwise", report.isPairwise ? pairwise : QJsonValue()}};
}

} // namespace

QJsonObject reportToJson(const EvalReport &report)
{
    return reportToJson(report, report.difference());
}

QJsonObject suiteToJson(const SuiteReport &suite)
{
    QJsonArray skills;
    for (const qsizetype index : suite.order()) {
        const SuiteRow &row = suite.rows[index];
        QJsonObject json = reportToJson(row.report, row.difference);
        for (const QString &key : row.hasRun() ? QStringList() : json.keys())
            json.insert(key, QJsonValue());
        json.insert("name", row.name);
        json.insert("path", row.path);
        json.insert("error", row.error.isEmpty() ? QJsonValue() : row.error);
        json.insert("recheck", row.recheck.id == 0 ? QJsonValue() : reportToJson(row.recheck));
        json.insert("warnings", QJsonArray::fromStringList(row.remarks));
        skills.append(json);
    }
    const EvalUsage spending = suite.spending();
    return {{"skills", skills},
            {"usage", spending.lacksTokens ? QJsonValue() : tokensToJson(spending.usage)},
            {"cost", spending.lacksCost ? QJsonValue() : toJson(spending.usage.cost)}};
}

} // namespace sw
