#pragma once

#include "core/run/setup.h"

#include <functional>

namespace sw {

class Database;

/// A named Setup, which all its conversations share.
struct Channel
{
    qint64 id = 0;
    QString name;
    Setup setup;
};

/// The table `channels`.
class ChannelStore final
{
public:
    explicit ChannelStore(Database &database)
        : m_database(database)
    {
    }

    /// Sorted by name.
    Result<QList<Channel>> list() const;
    Result<Channel> load(qint64 id) const;

    /// Inserts the channel if its id is 0, and otherwise updates it. Fails for a name that is empty
    /// or taken.
    [[nodiscard]] Result<Channel> save(Channel channel);

    /// Its conversations stay, in no channel.
    [[nodiscard]] Result<> remove(qint64 id);

    [[nodiscard]] Result<> changeSetups(const std::function<Setup(const Setup &)> &change);

private:
    Database &m_database;
};

} // namespace sw
