#pragma once

#include "core/run/runrequest.h"
#include "core/run/runstore.h"

namespace sw {

/// The table `flow_runs`: the runs that a flow was given by itself, outside a comparison or an
/// evaluation.
class FlowStore final
{
public:
    static constexpr int runsKept = 20;

    explicit FlowStore(Database &database)
        : m_database(database)
    {
    }

    /// Deletes the flow's runs before its last `runsKept`.
    [[nodiscard]] Result<> add(const QString &flowPath, const QString &message, qint64 runId);

    /// Without its attachments. The run's id is 0 if there is none.
    Result<Turn> latestOf(const QString &flowPath) const;
    [[nodiscard]] Result<> followFlow(const QString &oldPath, const QString &newPath);

private:
    Database &m_database;
};

} // namespace sw
