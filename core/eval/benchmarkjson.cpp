#include "core/eval/benchmarkjson.h"

#include "core/base/json.h"
#include "core/eval/evalsummary.h"

#include <QJsonArray>

#include <cmath>
#include <numeric>

namespace sw {
namespace {

/// Indexed by Side.
const QStringList configurations = {"with_skill", "without_skill"};

QJsonValue summaryStatistics(const QList<double> &values)
{
    if (values.isEmpty())
        return {};
    const double mean = std::reduce(values.begin(), values.end()) / double(values.size());
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    return QJsonObject{{"mean", mean},
                       {"stddev", std::sqrt(squares / std::max(double(values.size()) - 1, 1.0))},
                       {"min", std::ranges::min(values)},
                       {"max", std::ranges::max(values)}};
}

QJsonObject resultOf(const Trial &trial, const Run &run)
{
    const bool isGraded = trial.outcome() == Outcome::Passed || trial.outcome() == Outcome::Failed;
    // skill-creator takes the difference of these rates, which skill-only grades must stay out of.
    QList<Grade> grades = trial.grades;
    if (!std::ranges::all_of(grades, &Grade::isSkillOnly))
        grades.removeIf(std::mem_fn(&Grade::isSkillOnly));
    const qsizetype passed = std::ranges::count(grades, Outcome::Passed, &Grade::outcome);
    return {{"pass_rate", isGraded ? double(passed) / double(grades.size()) : QJsonValue()},
            {"passed", passed},
            {"failed", qsizetype(std::ranges::count(grades, Outcome::Failed, &Grade::outcome))},
            {"total", grades.size()},
            {"time_seconds", double(trial.elapsedMs) / 1000},
            {"tokens",
             trial.usage ? trial.usage->inputTokens + trial.usage->outputTokens : QJsonValue()},
            {"tool_calls", run.toolUses().size()},
            {"errors", isGraded ? 0 : 1}};
}

QJsonObject summaryOf(const QJsonArray &runs, bool hasBaseline)
{
    std::array<QJsonObject, 2> arms;
    QJsonObject delta;
    for (const auto &[measure, decimals] :
         {std::pair("pass_rate", 2), std::pair("time_seconds", 1), std::pair("tokens", 0)}) {
        std::array<QList<double>, 2> values;
        for (const QJsonValue run : runs) {
            if (run["result"]["errors"] == 0 && run["result"][measure].isDouble())
                values.at(configurations.indexOf(run["configuration"].toString()))
                    .append(run["result"][measure].toDouble());
        }
        const std::array spreads = {summaryStatistics(values[0]), summaryStatistics(values[1])};
        // skill-creator takes a missing measure for zero, and raises on a null.
        for (const size_t side : {0, 1}) {
            if (!spreads.at(side).isNull())
                arms.at(side).insert(measure, spreads.at(side));
        }
        const double change = spreads[0]["mean"].toDouble() - spreads[1]["mean"].toDouble();
        if (!spreads[0].isNull() && !spreads[1].isNull())
            delta.insert(measure, QString::asprintf("%+.*f", decimals, change));
    }
    if (!hasBaseline)
        return {{configurations[0], arms[0]}};
    return {{configurations[0], arms[0]}, {configurations[1], arms[1]}, {"delta", delta}};
}

/// The cases' own, if that tells them apart. Otherwise their positions.
QJsonArray idsOf(const QList<CaseResult> &cases)
{
    QJsonArray own;
    QJsonArray positions;
    QSet<QByteArray> distinct;
    for (const CaseResult &result : cases) {
        positions.append(positions.size() + 1);
        own.append(result.id.isNull() || result.id.isUndefined() ? positions.last() : result.id);
        distinct.insert(compactJson(own.last()));
    }
    return distinct.size() == cases.size() ? own : positions;
}

} // namespace

QJsonObject benchmarkJson(const EvalReport &report, const RunOf &runOf)
{
    const QJsonArray ids = idsOf(report.cases);
    QJsonArray runs;
    for (const TrialKey &place : report.places()) {
        const Trial &trial = report.trial(place);
        if (trial.outcome() == Outcome::Pending)
            continue;
        QJsonArray expectations;
        for (const Grade &grade : trial.grades) {
            expectations.append(QJsonObject{{"text", grade.title()},
                                            {"evidence", grade.evidence},
                                            {"passed", grade.outcome() == Outcome::Error
                                                           ? QJsonValue()
                                                           : grade.outcome() == Outcome::Passed}});
        }
        runs.append(
            QJsonObject{{"eval_id", ids.at(place.caseIndex)},
                        {"eval_name", report.cases[place.caseIndex].title},
                        {"configuration", configurations[int(place.side)]},
                        {"run_number", place.repeat + 1},
                        {"result", resultOf(trial, runOf(trial))},
                        {"expectations", expectations},
                        {"notes", trial.error.isEmpty() ? QJsonArray() : QJsonArray{trial.error}}});
    }
    const QJsonObject metadata{{"skill_name", report.skillName},
                               {"executor_model", report.arms.first().model},
                               {"timestamp", report.started.toUTC().toString(Qt::ISODate)},
                               {"evals_run", ids},
                               {"runs_per_configuration", report.repeats}};
    return {{"metadata", metadata},
            {"runs", runs},
            {"run_summary", summaryOf(runs, report.hasBaseline())},
            {"notes",
             QJsonArray::fromStringList(QStringList{verdictHeadline(report), verdictDetail(report)}
                                        + reportNotes(report))}};
}

} // namespace sw
