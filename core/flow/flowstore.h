#pragma once

#include "core/run/runrequest.h"
#include "core/run/runstore.h"

namespace sw {

/// The table `flow_runs`: a flow's standalone runs, outside a comparison or an evaluation.
class FlowStore final
{
public:
    static constexpr int runsKept = 20;

    explicit FlowStore(Database &database)
        : m_database(database)
    {
    }

    /// Also deletes all but the flow's latest `runsKept` runs.
    [[nodiscard]] Result<> add(const QString &flowPath, const QString &message, qint64 runId);

    /// The turn has no attachments. The run's id is 0 if there is none.
    Result<Turn> latestOf(const QString &flowPath) const;
    [[nodiscard]] Result<> followFlow(const QString &oldPath, const QString &newPath);

private:
    Database &m_database;
};

} // namespace sw
