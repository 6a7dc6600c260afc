#include "core/eval/trialrecord.h"

#include "core/run/runner.h"

namespace sw {

namespace {

void applyChange(QMap<QString, FileChange::Kind> &net, const FileChange &change)
{
    using enum FileChange::Kind;
    const auto earlier = net.find(change.path);
    if (earlier == net.end())
        net.insert(change.path, change.kind);
    else if (*earlier != Added)
        *earlier = change.kind == Deleted ? Deleted : Modified;
    else if (change.kind == Deleted)
        net.erase(earlier);
}

} // namespace

QList<WrittenFile> latestFilesOf(const QList<Run> &turns)
{
    QMap<QString, WrittenFile> latest;
    for (const Run &run : turns) {
        for (const FileChange &change : run.changes())
            latest.remove(change.path);
        for (const WrittenFile &file : run.files())
            latest.insert(file.name, file);
    }
    return latest.values();
}

TrialRecord TrialRecord::of(const QList<Turn> &turns, const Runner &runner)
{
    TrialRecord record{turns};
    QMap<QString, FileChange::Kind> net;
    QList<Run> runs;
    for (const auto &[question, run] : turns) {
        runs.append(run);
        QList<Run> parts = {run};
        for (const StepRecord &step : run.steps()) {
            if (const Result<Run> ofStep = runner.store().load(step.runId))
                parts.append(*ofStep);
        }
        QList<ToolRound> &rounds = record.rounds.emplace_back();
        for (const Run &part : std::as_const(parts)) {
            rounds += part.rounds();
            if (!part.workFolder.isEmpty()) {
                record.folder = runner.workFolderOf(part);
                record.folderState = part.id;
            }
        }
        for (const FileChange &change : run.changes())
            applyChange(net, change);
    }
    for (const auto [path, kind] : net.asKeyValueRange())
        record.changes.append({path, kind});
    record.files = latestFilesOf(runs);
    return record;
}

QList<ToolUse> TrialRecord::toolUses() const
{
    QList<ToolUse> uses;
    for (const QList<ToolRound> &ofTurn : rounds) {
        for (const ToolRound &round : ofTurn)
            uses += round.uses;
    }
    return uses;
}

bool TrialRecord::hasLoaded(const QString &skillName) const
{
    return std::ranges::any_of(turns, [&](const Turn &turn) {
        return std::ranges::count(turn.run.skills(), skillName, &UsedSkill::name) > 0;
    });
}

QStringList TrialRecord::newFiles() const
{
    QStringList paths;
    for (const auto &[path, kind] : changes) {
        if (kind == FileChange::Kind::Added)
            paths.append(path);
    }
    return paths;
}

} // namespace sw
