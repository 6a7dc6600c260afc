#pragma once

#include "core/sandbox/permissions.h"
#include "core/sandbox/scriptfile.h"

#include <QJsonObject>

namespace sw {

struct ScriptCall
{
    enum class Caller {
        User, ///< Sees the output live, and bypasses the circuit breaker.
        Flow,
        Model, ///< Needs the user's consent.
    };

    Skill skill;
    QString script; ///< Relative to the skill's folder.
    QStringList arguments;
    QByteArray input;
    QList<ScriptFile> files; ///< Copied into the working folder.
    Caller caller = Caller::User;
    std::optional<std::chrono::seconds> timeout; ///< Overrides the skill's timeout.
    bool isTest = false;
    bool hasMoreInput = false; ///< More input follows through ScriptRun::addInput().
};

struct ScriptOutcome
{
    enum class End {
        Succeeded,
        Failed,
        Stopped,
        Withheld, ///< Not run: no consent, no sandbox, or the skill is paused.
        Invalid,  ///< There is no such script, or nothing to run it with.
    };

    End end = End::Stopped;
    Error error; ///< Why it did not succeed.
    std::optional<int> exitStatus;
    /// Of the last attempt. The values of granted variables are replaced by their names.
    QString output;
    QString errorOutput;
    QList<ScriptFile> files;
    QStringList notes;
    bool lostFiles = false; ///< It wrote more than can be kept.
    qint64 elapsedMs = 0;

    bool succeeded() const { return end == End::Succeeded; }

    /// The cause of a failure, the last lines of its error output, and the notes.
    QString explanation() const;
};

/// See docs/cli.md.
QJsonObject outcomeToJson(const ScriptOutcome &outcome);

/// Splits at whitespace outside quotes. Outside double quotes a backslash is literal, as in `\d+`.
Result<QStringList> splitArguments(const QString &line);
QString joinArguments(const QStringList &arguments);

} // namespace sw
