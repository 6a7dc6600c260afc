#pragma once

#include "core/eval/triggerreport.h"

namespace sw {

class Database;
class TriggerTest;

/// The table `trigger_tests`: the accuracy of each finished test of a skill, and the latest whole.
class TriggerStore final
{
public:
    explicit TriggerStore(Database &database)
        : m_database(database)
    {
    }

    /// Stands for the path of a skill.
    static constexpr auto wholeLibrary = "*";

    /// One that was stopped, or has only errors, is not stored.
    [[nodiscard]] Result<> save(TriggerTest &test);

    /// Without results if there is none.
    Result<TriggerReport> latest(const QString &skillPath) const;

    /// Of those in which a model chose, by the time of their start.
    Result<QMap<QDateTime, double>> accuracies(const QString &skillPath) const;

    [[nodiscard]] Result<> followSkill(const QString &oldPath, const QString &newPath);

private:
    Database &m_database;
};

} // namespace sw
