#pragma once

#include "core/cases/newcases.h"

#include <QDir>

namespace sw {

/// One of waza's tasks, while it is turned into a case.
struct WazaTask
{
    TestCase test;
    QStringList notImported;
    QMap<QString, QByteArray> inputs;
    QDir folder; ///< That of `eval.yaml`.
    QDir fixtures;
    QStringList skillNames;

    /// A file that the task names within `base`. No link may lead out of `folder`.
    Result<QByteArray> read(const QDir &base, const QString &name) const;

    /// Adds a check in our own JSON; one that is invalid counts as not imported.
    void addCheck(const QJsonObject &json);
};

/// Adds the checks or expectations that say the same as a grader of that type.
void addWazaGrader(const QString &type, const QJsonValue &config, WazaTask &task);

} // namespace sw
