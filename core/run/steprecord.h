#pragma once

#include "core/llm/chat.h"

#include <QJsonArray>

namespace sw {

/// A file that a script wrote. RunStore has its contents.
struct WrittenFile
{
    qint64 id = 0;
    QString name;
    qint64 bytes = 0;

    bool operator==(const WrittenFile &) const = default;
};

/// What became of one step in a run of a flow.
struct StepRecord
{
    enum class State {
        Waiting,
        Running,
        Done,
        Failed,
        Skipped, ///< It needs a step that failed.
        Stopped,
    };

    QString id;
    State state = State::Waiting;
    QString input; ///< `input`, `output` and `runId` are those of the last round.
    QString output;
    qint64 runId = 0; ///< 0 for a script.
    QString error;
    QStringList notes;
    QList<WrittenFile> files;
    int rounds = 0;
    std::optional<Usage> usage = Usage{.cost = 0}; ///< Of all its rounds and attempts.
    qint64 elapsedMs = 0;
    QString fingerprint; ///< A hash of all the step's inputs.
    bool isKept = false; ///< Reused from an earlier run.

    bool operator==(const StepRecord &) const = default;
};

/// Where two steps wrote files of one name, each is in a folder named after its step.
QList<WrittenFile> filesOf(const QList<StepRecord> &steps);

/// For the user, such as "running".
QString stateText(const StepRecord &step);

/// For the database and for scripts; see docs/cli.md.
QJsonObject fileToJson(const WrittenFile &file);
WrittenFile fileFromJson(const QJsonValue &json);
QJsonArray filesToJson(const QList<WrittenFile> &files);
QJsonObject stepToJson(const StepRecord &step);
StepRecord stepFromJson(const QJsonValue &json);

} // namespace sw
