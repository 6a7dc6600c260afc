#include "core/chat/channelstore.h"

#include "core/base/tr.h"
#include "core/run/runstore.h"
#include "core/store/database.h"

namespace sw {

Result<QList<Channel>> ChannelStore::list() const
{
    return m_database.selectAs<Channel>(
        "SELECT id, name, setup FROM channels ORDER BY name COLLATE NOCASE", {},
        [](const QSqlRecord &row) {
            return setupFromColumn(row.value("setup")).map([&](const Setup &setup) {
                return Channel{row.value("id").toLongLong(), row.value("name").toString(), setup};
            });
        });
}

Result<Channel> ChannelStore::load(qint64 id) const
{
    return list().and_then([id](const QList<Channel> &channels) -> Result<Channel> {
        const auto found = std::ranges::find(channels, id, &Channel::id);
        if (found == channels.end())
            return fail(Tr::tr("That channel has been deleted."));
        return *found;
    });
}

Result<Channel> ChannelStore::save(Channel channel)
{
    channel.name = channel.name.simplified();
    if (channel.name.isEmpty())
        return fail(Tr::tr("Give the channel a name."));
    for (const Channel &other : list().value_or(QList<Channel>())) {
        if (other.id != channel.id && other.name.compare(channel.name, Qt::CaseInsensitive) == 0)
            return fail(Tr::tr("Another channel is already named “%1”.").arg(channel.name));
    }
    return m_database
        .insert("INSERT INTO channels (id, name, setup) VALUES (?, ?, ?)"
                " ON CONFLICT (id) DO UPDATE SET name = excluded.name, setup = excluded.setup",
                {idOrNull(channel.id), channel.name, setupToColumn(channel.setup)})
        .map([&](qint64 newId) {
            return Channel{channel.id ? channel.id : newId, channel.name, channel.setup};
        });
}

Result<> ChannelStore::remove(qint64 id)
{
    return m_database.execute("DELETE FROM channels WHERE id = ?", {id});
}

Result<> ChannelStore::changeSetups(const std::function<Setup(const Setup &)> &change)
{
    return list().and_then([&](const QList<Channel> &channels) -> Result<> {
        for (const Channel &channel : channels) {
            const Setup changed = change(channel.setup);
            if (changed == channel.setup)
                continue;
            if (const Result<Channel> saved = save({channel.id, channel.name, changed}); !saved)
                return fail(saved.error());
        }
        return {};
    });
}

} // namespace sw
