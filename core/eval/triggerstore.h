#pragma once

#include "core/eval/triggerreport.h"

namespace sw {

class Database;
class TriggerTest;

/// The table `trigger_tests`: the accuracy of each finished test of a skill, and the full report of
/// the latest.
class TriggerStore final
{
public:
    explicit TriggerStore(Database &database)
        : m_database(database)
    {
    }

    /// Used in place of a skill's path for a test of the whole library.
    static constexpr auto wholeLibrary = "*";

    /// A test that was stopped, or has only errors, is not stored.
    [[nodiscard]] Result<> save(TriggerTest &test);

    /// Without results if there is none.
    Result<TriggerReport> latest(const QString &skillPath) const;

    /// The accuracies of the tests in which a model chose, by start time.
    Result<QMap<QDateTime, double>> accuracies(const QString &skillPath) const;

    [[nodiscard]] Result<> followSkill(const QString &oldPath, const QString &newPath);

private:
    Database &m_database;
};

} // namespace sw
