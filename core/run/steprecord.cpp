#include "core/run/steprecord.h"

#include "core/base/json.h"
#include "core/base/tr.h"

namespace sw {
namespace {

using State = StepRecord::State;

const QStringList stateNames = {"waiting", "running", "done", "failed", "skipped", "stopped"};

} // namespace

QList<WrittenFile> filesOf(const QList<StepRecord> &steps)
{
    QHash<QString, int> writers;
    for (const StepRecord &step : steps) {
        for (const WrittenFile &file : step.files)
            ++writers[file.name];
    }
    QList<WrittenFile> files;
    for (const StepRecord &step : steps) {
        for (const WrittenFile &file : step.files)
            files.emplace_back(file).name.prepend(writers[file.name] > 1 ? step.id + u'/'
                                                                         : QString());
    }
    return files;
}

QString stateText(const StepRecord &step)
{
    if (step.isKept)
        return Tr::tr("kept");
    const QString text = QStringList{Tr::tr("waiting"), Tr::tr("running"), Tr::tr("done"),
                                     Tr::tr("failed"),  Tr::tr("skipped"), Tr::tr("stopped")}
                             .at(int(step.state));
    return step.rounds > 1 ? Tr::tr("%1, round %2").arg(text).arg(step.rounds) : text;
}

QJsonArray filesToJson(const QList<WrittenFile> &files)
{
    QJsonArray json;
    for (const WrittenFile &file : files)
        json.append(QJsonObject{{"id", file.id}, {"name", file.name}, {"bytes", file.bytes}});
    return json;
}

QList<WrittenFile> filesFromJson(const QJsonValue &json)
{
    QList<WrittenFile> files;
    for (const QJsonValue file : json.toArray())
        files.append({file["id"].toInteger(), file["name"].toString(), file["bytes"].toInteger()});
    return files;
}

QJsonArray stepsToJson(const QList<StepRecord> &steps)
{
    QJsonArray json;
    for (const StepRecord &step : steps) {
        json.append(QJsonObject{{"name", step.id},
                                {"state", stateNames.at(int(step.state))},
                                {"input", step.input},
                                {"output", step.output},
                                {"run", step.runId},
                                {"error", step.error.isEmpty() ? QJsonValue() : step.error},
                                {"notes", QJsonArray::fromStringList(step.notes)},
                                {"files", filesToJson(step.files)},
                                {"rounds", step.rounds},
                                {"usage", tokensToJson(step.usage)},
                                {"cost", toJson(step.usage.value_or(Usage()).cost)},
                                {"elapsed_ms", step.elapsedMs},
                                {"fingerprint", step.fingerprint},
                                {"kept", step.isKept}});
    }
    return json;
}

QList<StepRecord> stepsFromJson(const QJsonValue &json)
{
    QList<StepRecord> steps;
    for (const QJsonValue step : json.toArray()) {
        const auto state = State(stateNames.indexOf(step["state"].toString()));
        steps.append({step["name"].toString(),
                      // What was under way when it was stored never ended.
                      std::max(state, State::Running) == State::Running ? State::Stopped : state,
                      step["input"].toString(), step["output"].toString(), step["run"].toInteger(),
                      step["error"].toString(), step["notes"].toVariant().toStringList(),
                      filesFromJson(step["files"]), step["rounds"].toInt(),
                      usageFromJson(step["usage"], numberIn<double>(step["cost"])),
                      step["elapsed_ms"].toInteger(), step["fingerprint"].toString(),
                      step["kept"].toBool()});
    }
    return steps;
}

} // namespace sw
