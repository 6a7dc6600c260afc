#pragma once

#include "core/cases/triggerfile.h"
#include "core/eval/evalreport.h"

namespace sw {

/// One run of a trigger case.
struct TriggerTrial
{
    bool isDone = false;
    QStringList chosen;
    bool wasListed = false; ///< Whether the case's skill was on the router's shortlist.
    QString error;
    qint64 runId = 0;
};

struct TriggerResult
{
    QString skill; ///< The name of the skill that owns the case.
    TriggerCase test;
    QList<TriggerTrial> trials;

    Outcome outcomeOf(const TriggerTrial &trial) const;
    Tally tally() const;

    /// Which skills were chosen, and how often. An empty name stands for no skill.
    QMap<QString, int> takers() const;

    /// Such as "summary ×2, no skill".
    QString takersText() const;

    /// What went wrong, and at which stage. Empty if nothing did.
    QString diagnosis() const;
};

/// Counts are of trials. An error is neither right nor wrong.
struct TriggerReport
{
    QDateTime started;
    QString model;     ///< Empty if the router's ranking chose without a model.
    QString skillHash; ///< Of the text that was tested.
    QStringList notes;
    QList<TriggerResult> results;

    Tally tally() const;
    qsizetype misses() const;
    qsizetype falseTriggers() const { return tally().failed - misses(); }
    QList<qint64> runIds() const;

    /// Such as "85% right · 2 misses · 1 false trigger · 1 error".
    QString summary() const;
};

/// As `triggers --json` prints it, and the database holds it.
QJsonObject triggerReportToJson(const TriggerReport &report);
TriggerReport triggerReportFromJson(const QJsonValue &json);

/// A confusion matrix: for each skill, which skills were chosen for the requests that should have
/// triggered it.
struct Confusion
{
    QStringList expected; ///< The rows, with the most misses first.
    QStringList takers;   ///< The columns: no skill, then `expected`, then any others.
    QHash<std::pair<QString, QString>, int> counts;

    static Confusion of(const TriggerReport &report);
};

} // namespace sw
