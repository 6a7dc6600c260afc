#include "core/eval/workspaceexport.h"

#include "core/base/files.h"
#include "core/base/folderlisting.h"
#include "core/base/json.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/eval/benchmarkjson.h"
#include "core/eval/trialrecord.h"
#include "core/skill/skillname.h"

#include <QJsonArray>

namespace sw {

namespace {

Result<> writeInto(const QString &path, const QByteArray &bytes)
{
    return makeFolder(parentOf(path)).and_then([&] { return writeFile(path, bytes); });
}

QString transcriptOf(const QStringList &messages, const QList<Run> &turns)
{
    QString text;
    for (qsizetype i = 0; i < turns.size(); ++i) {
        text += (i == 0 ? "## Eval Prompt\n\n" : "## Follow-up\n\n") + messages.value(i) + "\n\n";
        for (const ToolUse &use : turns[i].toolUses()) {
            text += u"## %1\n\n    %2\n\n    %3\n\n"_s.arg(
                use.call.name.simplified(), QString(use.call.arguments).replace(u'\n', "\n    "),
                QString(use.result.text).replace(u'\n', "\n    "));
        }
        text += "## Answer\n\n" + turns[i].answer() + "\n\n";
    }
    return text;
}

/// The viewer lists no folders, and hides files of some names.
Result<> writeOutputs(const QString &folder, const Trial &trial, const QList<Run> &turns,
                      const RunStore &runs)
{
    static const QStringList reserved = {"transcript.md", "user_notes.md", "metrics.json"};
    const QString answer =
        turns.isEmpty() || !trial.error.isEmpty() ? trial.error : turns.last().answer();
    Result<> done = writeInto(folder + "/answer.md", answer.toUtf8());
    const Result<QList<ScriptFile>> files = runs.contentsOf(latestFilesOf(turns));
    if (!files)
        return fail(files.error());
    for (ScriptFile file : *files) {
        file.name = lastCodePoints(file.name.replace(u'/', "__"), 60);
        if (done)
            done = saveInto(folder, {reserved.contains(file.name) ? u'_' + file.name : file.name,
                                     file.data})
                       .map([](const QString &) {});
    }
    return done;
}

/// `run` is the trial's entry in benchmark.json.
Result<> writeRun(const QString &folder, const QJsonValue &run, const QJsonObject &metadata,
                  const CaseResult &result, const Trial &trial, const RunStore &runs)
{
    QList<Run> turns;
    for (const qint64 id : trial.runIds()) {
        const Result<Run> turn = runs.load(id);
        if (!turn)
            return fail(turn.error());
        turns.append(*turn);
    }
    const QJsonValue figures = run["result"];
    const QJsonObject summary{{"passed", figures["passed"]},
                              {"failed", figures["failed"]},
                              {"total", figures["total"]},
                              {"pass_rate", figures["pass_rate"]}};
    const QJsonObject timing{{"total_tokens", figures["tokens"].toInteger()},
                             {"duration_ms", trial.elapsedMs},
                             {"total_duration_seconds", figures["time_seconds"]}};
    QMap<QString, QByteArray> files = {
        {"eval_metadata.json", indentedJson(metadata)},
        {"timing.json", indentedJson(timing)},
        {"transcript.md",
         transcriptOf(QStringList{result.prompt} + result.followUps, turns).toUtf8()}};
    // An error has no grading, or skill-creator would count it as a failure.
    if (figures["pass_rate"].isDouble())
        files.insert("grading.json",
                     indentedJson({{"expectations", run["expectations"]},
                                   {"summary", summary},
                                   {"execution_metrics",
                                    QJsonObject{{"total_tool_calls", figures["tool_calls"]}}}}));
    Result<> done = writeOutputs(folder + "/outputs", trial, turns, runs);
    for (const auto [name, bytes] : files.asKeyValueRange()) {
        if (done)
            done = writeInto(folder + u'/' + name, bytes);
    }
    return done;
}

} // namespace

Result<> writeWorkspace(const EvalReport &report, const RunStore &runs, const QString &folder)
{
    QString iteration;
    for (int number = 1; iteration.isEmpty() || isPresent(iteration); ++number)
        iteration = u"%1/iteration-%2"_s.arg(folder, QString::number(number));
    // The viewer sorts by the id, and cannot compare a text with a number.
    EvalReport numbered = report;
    for (CaseResult &result : numbered.cases)
        result.id = {};
    const QJsonObject benchmark = benchmarkJson(
        numbered, [&](const Trial &trial) { return runs.load(trial.runId).value_or(Run()); });
    const QJsonArray entries = benchmark["runs"].toArray();
    Result<> done = writeInto(iteration + "/benchmark.json", indentedJson(benchmark));
    qsizetype position = 0;
    for (const TrialKey &place : report.places()) {
        const Trial &trial = report.trial(place);
        if (!done || trial.outcome() == Outcome::Pending)
            continue;
        const QJsonValue run = entries.at(position++);
        const CaseResult &result = report.cases[place.caseIndex];
        const QString caseFolder =
            u"%1/eval-%2-%3"_s.arg(iteration, QString::number(place.caseIndex + 1),
                                   suggestSkillName(firstCodePoints(result.title, 40)));
        const QJsonObject metadata{
            {"eval_id", run["eval_id"]}, {"eval_name", result.title}, {"prompt", result.prompt}};
        if (!isPresent(caseFolder))
            done = writeInto(caseFolder + "/eval_metadata.json", indentedJson(metadata));
        if (done)
            done = writeRun(u"%1/%2/run-%3"_s.arg(caseFolder, run["configuration"].toString(),
                                                  QString::number(place.repeat + 1)),
                            run, metadata, result, trial, runs);
    }
    return done;
}

} // namespace sw
