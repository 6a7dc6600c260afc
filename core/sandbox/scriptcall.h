#pragma once

#include "core/sandbox/permissions.h"
#include "core/sandbox/scriptfile.h"

#include <QJsonObject>

#include <memory>

namespace sw {

class WorkDir;

struct ScriptCall
{
    enum class Caller {
        User, ///< Who sees its output as it comes, and is not held up by a pause.
        Flow,
        Model, ///< Who needs the user's consent.
    };

    Skill skill;
    QString script; ///< Relative to the skill's folder.
    QStringList arguments;
    QByteArray input;
    QList<ScriptFile> files; ///< For its working folder.
    Caller caller = Caller::User;
    std::optional<std::chrono::seconds> timeout; ///< In place of the skill's.
    bool isTest = false;
    std::shared_ptr<WorkDir> workDir; ///< If null, the script gets one of its own.
    bool hasMoreInput = false;        ///< It follows through ScriptRun::addInput().
};

struct ScriptOutcome
{
    enum class End {
        Succeeded,
        Failed,
        Stopped,
        Withheld, ///< For want of consent or of a sandbox, or during a pause.
        Invalid,  ///< There is no such script, or nothing to run it with.
    };

    End end = End::Stopped;
    Error error; ///< Why it did not succeed.
    std::optional<int> exitStatus;
    QString output; ///< Of the last attempt. Granted variables read as their names.
    QString errorOutput;
    QList<ScriptFile> files;
    QStringList notes;
    bool lostFiles = false; ///< It wrote more than can be kept.
    qint64 elapsedMs = 0;

    bool succeeded() const { return end == End::Succeeded; }

    /// The cause of a failure, the script's last words, and the notes.
    QString explanation() const;
};

/// See docs/cli.md.
QJsonObject outcomeToJson(const ScriptOutcome &outcome);

/// Words, which quotes hold together. Outside double quotes a backslash is itself, as in `\d+`.
Result<QStringList> splitArguments(const QString &line);
QString joinArguments(const QStringList &arguments);

} // namespace sw
