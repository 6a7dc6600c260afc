#pragma once

#include "core/llm/chat.h"
#include "core/run/setup.h"

#include <QDateTime>

namespace sw {

/// Which text of a skill a run used.
struct UsedSkill
{
    QString name;
    QString version;
    QString contentHash;
    bool isDraft = false;
    QString path;
};

/// One answer, with all that led to it.
struct Run
{
    qint64 id = 0; ///< 0 if it is not stored.
    QDateTime started;
    Setup setup;
    QString provider;
    QString model;
    QList<UsedSkill> skills;

    /// Until the run ends, this is what a crash would leave behind.
    AnswerStatus status = AnswerStatus::Interrupted;
    QString error; ///< Why it is not complete.
    QString text;
    QString reasoning;
    std::optional<Usage> usage;
    std::optional<qint64> firstTokenMs;
    qint64 elapsedMs = 0;
};

/// The word for a status in the database and in JSON.
QString statusName(AnswerStatus status);
AnswerStatus statusNamed(const QString &name);

/// Such as "412 in · 58 out · 1.9 s".
QString usageSummary(const Run &run);

} // namespace sw
