#include "core/eval/triggerreport.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/eval/evalsummary.h"

namespace sw {

Outcome TriggerResult::outcomeOf(const TriggerTrial &trial) const
{
    if (!trial.isDone)
        return Outcome::Pending;
    if (!trial.error.isEmpty())
        return Outcome::Error;
    return trial.chosen.contains(skill) == test.shouldTrigger ? Outcome::Passed : Outcome::Failed;
}

Tally TriggerResult::tally() const
{
    Tally tally;
    for (const TriggerTrial &trial : trials)
        tally.add(outcomeOf(trial));
    return tally;
}

QMap<QString, int> TriggerResult::takers() const
{
    QMap<QString, int> counts;
    for (const TriggerTrial &trial : trials) {
        if (trial.isDone && trial.error.isEmpty())
            ++counts[trial.chosen.contains(skill) ? skill : trial.chosen.value(0)];
    }
    return counts;
}

QString TriggerResult::takersText() const
{
    const QMap<QString, int> counts = takers();
    QStringList parts;
    for (auto taker = counts.begin(); taker != counts.end(); ++taker) {
        const QString name = taker.key().isEmpty() ? Tr::tr("no skill") : taker.key();
        parts.append(counts.size() == 1 ? name : name + u" ×%1"_s.arg(*taker));
    }
    return parts.join(", ");
}

QString TriggerResult::diagnosis() const
{
    QStringList lines;
    for (const TriggerTrial &trial : trials) {
        if (outcomeOf(trial) != Outcome::Failed)
            continue;
        if (!test.shouldTrigger)
            lines.append(Tr::tr("False trigger"));
        else
            lines.append(trial.wasListed ? Tr::tr("Miss: listed, but not chosen")
                                         : Tr::tr("Miss: not on the shortlist"));
    }
    for (const TriggerTrial &trial : trials) {
        if (!trial.error.isEmpty())
            lines.append(Tr::tr("Error: %1").arg(trial.error));
    }
    lines.removeDuplicates();
    return lines.join("; ");
}

Tally TriggerReport::tally() const
{
    Tally tally;
    for (const TriggerResult &result : results) {
        for (const TriggerTrial &trial : result.trials)
            tally.add(result.outcomeOf(trial));
    }
    return tally;
}

qsizetype TriggerReport::misses() const
{
    qsizetype count = 0;
    for (const TriggerResult &result : results)
        count += result.test.shouldTrigger ? result.tally().failed : 0;
    return count;
}

QList<qint64> TriggerReport::runIds() const
{
    QList<qint64> ids;
    for (const TriggerResult &result : results) {
        for (const TriggerTrial &trial : result.trials)
            ids.append(trial.runId);
    }
    ids.removeAll(0);
    return ids;
}

QString TriggerReport::summary() const
{
    const Tally all = tally();
    QStringList parts;
    if (const std::optional<double> accuracy = all.rate()) {
        parts << Tr::tr("%1 right").arg(percentText(*accuracy))
              << (misses() == 1 ? Tr::tr("1 miss") : Tr::tr("%L1 misses").arg(misses()));
        if (!std::ranges::all_of(results, &TriggerCase::shouldTrigger, &TriggerResult::test))
            parts << (falseTriggers() == 1 ? Tr::tr("1 false trigger")
                                           : Tr::tr("%L1 false triggers").arg(falseTriggers()));
    }
    parts << Tally{.errors = all.errors, .pending = all.pending}.text();
    parts.removeAll(QString());
    return parts.join(" · ");
}

QJsonObject triggerReportToJson(const TriggerReport &report)
{
    QJsonArray cases;
    for (const TriggerResult &result : report.results) {
        QJsonArray trials;
        for (const TriggerTrial &trial : result.trials) {
            trials.append(QJsonObject{{"outcome", outcomeNames().at(int(result.outcomeOf(trial)))},
                                      {"chosen", QJsonArray::fromStringList(trial.chosen)},
                                      {"listed", trial.wasListed},
                                      {"error", trial.error.isEmpty() ? QJsonValue() : trial.error},
                                      {"run", trial.runId}});
        }
        cases.append(QJsonObject{{"skill", result.skill},
                                 {"query", result.test.query},
                                 {"should_trigger", result.test.shouldTrigger},
                                 {"trials", trials}});
    }
    const Tally tally = report.tally();
    return {{"started", report.started.toString(Qt::ISODate)},
            {"model", report.model.isEmpty() ? QJsonValue() : report.model},
            {"sha256", report.skillHash},
            {"accuracy", toJson(tally.rate())},
            {"right", tally.passed},
            {"misses", report.misses()},
            {"false_triggers", report.falseTriggers()},
            {"errors", tally.errors},
            {"notes", QJsonArray::fromStringList(report.notes)},
            {"cases", cases}};
}

TriggerReport triggerReportFromJson(const QJsonValue &json)
{
    TriggerReport report{QDateTime::fromString(json["started"].toString(), Qt::ISODate),
                         json["model"].toString(), json["sha256"].toString(),
                         json["notes"].toVariant().toStringList()};
    for (const QJsonValue item : json["cases"].toArray()) {
        TriggerResult &result = report.results.emplace_back(
            TriggerResult{item["skill"].toString(), triggerFromJson(item).value_or(TriggerCase())});
        for (const QJsonValue trial : item["trials"].toArray()) {
            result.trials.append({trial["outcome"] != outcomeNames().at(int(Outcome::Pending)),
                                  trial["chosen"].toVariant().toStringList(),
                                  trial["listed"].toBool(), trial["error"].toString(),
                                  trial["run"].toInteger()});
        }
    }
    return report;
}

Confusion Confusion::of(const TriggerReport &report)
{
    Confusion confusion;
    QMap<QString, int> lost;
    QStringList takers;
    for (const TriggerResult &result : report.results) {
        if (!result.test.shouldTrigger)
            continue;
        const QMap<QString, int> counts = result.takers();
        for (auto taker = counts.begin(); taker != counts.end(); ++taker) {
            confusion.counts[{result.skill, taker.key()}] += *taker;
            lost[result.skill] += taker.key() == result.skill ? 0 : *taker;
            takers.append(taker.key());
        }
    }
    confusion.expected = lost.keys();
    std::ranges::stable_sort(confusion.expected, std::greater(),
                             [&](const QString &name) { return lost[name]; });
    confusion.takers = QStringList{QString()} + confusion.expected + takers;
    confusion.takers.removeDuplicates();
    return confusion;
}

} // namespace sw
