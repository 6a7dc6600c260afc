#include "core/run/steprecord.h"

#include "core/base/json.h"
#include "core/base/tr.h"

namespace sw {
namespace {

using State = StepRecord::State;

const QStringList stateNames = {"waiting", "running", "done", "failed", "skipped", "stopped"};

QString stateLabel(State state)
{
    switch (state) {
    case State::Waiting:
        return Tr::tr("waiting");
    case State::Running:
        return Tr::tr("running");
    case State::Done:
        return Tr::tr("done");
    case State::Failed:
        return Tr::tr("failed");
    case State::Skipped:
        return Tr::tr("skipped");
    case State::Stopped:
        return Tr::tr("stopped");
    }
    return {};
}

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
        for (WrittenFile file : step.files) {
            if (writers[file.name] > 1)
                file.name.prepend(step.id + u'/');
            files.append(file);
        }
    }
    return files;
}

QString stateText(const StepRecord &step)
{
    if (step.isKept)
        return Tr::tr("kept");
    const QString text = stateLabel(step.state);
    return step.rounds > 1 ? Tr::tr("%1, round %2").arg(text).arg(step.rounds) : text;
}

QJsonObject fileToJson(const WrittenFile &file)
{
    return {{"id", file.id}, {"name", file.name}, {"bytes", file.bytes}};
}

WrittenFile fileFromJson(const QJsonValue &json)
{
    return {json["id"].toInteger(), json["name"].toString(), json["bytes"].toInteger()};
}

QJsonArray filesToJson(const QList<WrittenFile> &files)
{
    QJsonArray json;
    for (const WrittenFile &file : files)
        json.append(fileToJson(file));
    return json;
}

QJsonObject stepToJson(const StepRecord &step)
{
    return {{"name", step.id},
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
            {"kept", step.isKept}};
}

StepRecord stepFromJson(const QJsonValue &json)
{
    StepRecord step{.id = json["name"].toString(),
                    .state =
                        State(std::max<qsizetype>(stateNames.indexOf(json["state"].toString()), 0)),
                    .input = json["input"].toString(),
                    .output = json["output"].toString(),
                    .runId = json["run"].toInteger(),
                    .error = json["error"].toString(),
                    .notes = json["notes"].toVariant().toStringList(),
                    .rounds = json["rounds"].toInt(),
                    .usage = usageFromJson(json["usage"], numberIn<double>(json["cost"])),
                    .elapsedMs = json["elapsed_ms"].toInteger(),
                    .fingerprint = json["fingerprint"].toString(),
                    .isKept = json["kept"].toBool()};
    for (const QJsonValue file : json["files"].toArray())
        step.files.append(fileFromJson(file));
    // Unless a later event replaces this one, the step never ended.
    if (step.state == State::Waiting || step.state == State::Running)
        step.state = State::Stopped;
    return step;
}

} // namespace sw
