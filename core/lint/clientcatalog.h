#pragma once

#include "core/lint/listing.h"

namespace sw {

/// The skills as a client lists them to its model, within its budget for that.
struct ClientCatalog
{
    enum class Fit { Whole, Cut, NameOnly, Absent };

    struct Entry
    {
        QString path;
        QString name;
        QString description; ///< As the model gets it.
        Fit fit = Fit::Whole;
        QString reason; ///< Why it is absent.
    };

    /// For a client with a version. `skills` are read from disk, except those among `drafts`, which
    /// are by path. Without `contextTokens`, the model is the client's default. This blocks.
    static ClientCatalog of(const Client &client, const QList<SkillInfo> &skills,
                            const QHash<QString, Skill> &drafts = {},
                            std::optional<int> contextTokens = {});

    QList<Entry> entries; ///< In the client's order.

    /// Such as "Whole: 23. Shortened: 0. Name only: 37. Not listed: 1."
    QString summary() const;
};

/// "whole", "cut", "name-only" or "absent".
QString fitName(ClientCatalog::Fit fit);
QString fitText(ClientCatalog::Fit fit);

/// The clients whose catalogs were measured.
QList<const Client *> measuredClients();

} // namespace sw
