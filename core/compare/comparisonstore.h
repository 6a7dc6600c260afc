#pragma once

#include "core/compare/comparison.h"
#include "core/run/runstore.h"

namespace sw {

struct VoteTally
{
    qsizetype wins = 0;
    qsizetype votes = 0; ///< In which the Setup took part.
};

/// The tables `comparisons`, `comparison_runs` and `votes`.
class ComparisonStore final
{
public:
    explicit ComparisonStore(Database &database)
        : m_database(database)
    {
    }

    /// The newest first, and without their answers.
    Result<QList<Comparison>> list() const;
    Result<Comparison> load(qint64 id) const;

    /// Assigns the id of a new comparison.
    [[nodiscard]] Result<> save(Comparison &comparison);

    /// Saves the comparison and counts its vote, replacing any earlier vote on it.
    [[nodiscard]] Result<> saveVote(Comparison &comparison);
    Result<VoteTally> tally(const ComparedSetup &column) const;

    /// Also deletes its answers and its vote.
    [[nodiscard]] Result<> remove(qint64 id);

    /// The attachments of the message that is being written.
    Result<QList<Attachment>> unsentAttachments() const { return attachmentsOf(0); }
    [[nodiscard]] Result<> setUnsentAttachments(const QList<Attachment> &attachments);

private:
    Result<QList<Attachment>> attachmentsOf(qint64 id) const;
    Result<> addAttachments(qint64 id, const QList<Attachment> &attachments);
    Database &m_database;
};

} // namespace sw
