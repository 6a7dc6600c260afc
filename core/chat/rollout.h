#pragma once

#include "core/run/run.h"
#include "core/run/skillset.h"

namespace sw {

class ChannelStore;
class Database;

/// A canary rollout: a channel tries another version of a skill on a share of its new
/// conversations.
struct Rollout
{
    enum class State { Running, Promoted, RolledBack };

    /// The minimum sample for an automatic rollback.
    static constexpr int fewestAnswers = 5;

    struct Tally
    {
        int conversations = 0;
        int answers = 0; ///< Without those that were stopped.
        int successes = 0;
        qint64 meanMs = 0;
        int votesFor = 0;
        int votesAgainst = 0;
    };

    qint64 id = 0; ///< 0 if the channel has had none.
    qint64 channelId = 0;
    QString stable; ///< A skill reference, as is `candidate`.
    QString candidate;
    int sharePercent = 20;
    int failurePercent = 30; ///< Above this failure rate, it rolls back automatically.
    State state = State::Running;
    QString reason; ///< Why it rolled back automatically.
    Tally stableTally;
    Tally candidateTally;

    bool isRunning() const { return id != 0 && state == State::Running; }

    /// Whether the next new conversation gets the candidate. Unlike random assignment, counting
    /// keeps even a small sample close to the share.
    bool isCandidatesTurn() const;
    Setup withCandidate(Setup setup) const;
};

/// The tables `rollouts` and `rollout_runs`.
class RolloutStore final
{
public:
    RolloutStore(Database &database, ChannelStore &channels)
        : m_database(database)
        , m_channels(channels)
    {
    }

    Result<Rollout> latestOf(qint64 channelId) const;

    /// Fails unless the channel has the stable skill, and the candidate runs with its values.
    [[nodiscard]] Result<> start(const Rollout &rollout, const SkillSet &skills);

    /// Whether the conversation uses the candidate; nothing if it began outside the rollout.
    std::optional<bool> hasCandidate(const Rollout &rollout, qint64 conversationId) const;
    [[nodiscard]] Result<> add(const Rollout &rollout, qint64 conversationId, qint64 runId,
                               bool isCandidate);

    [[nodiscard]] Result<> end(const Rollout &rollout, Rollout::State state,
                               const QString &reason = {});

    /// Counts that answer, and rolls the rollout back if its candidate fails too often.
    [[nodiscard]] Result<> review(qint64 channelId, qint64 endedRunId);

    /// Changes the skills of running rollouts as it would those of their channels.
    [[nodiscard]] Result<> changeSetups(const std::function<Setup(const Setup &)> &change);

private:
    Database &m_database;
    ChannelStore &m_channels;
};

} // namespace sw
