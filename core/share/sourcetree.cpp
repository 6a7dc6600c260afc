#include "core/share/sourcetree.h"

#include "core/base/folderlisting.h"
#include "core/base/inputlimits.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"

#include <QDir>
#include <QRegularExpression>

namespace sw {
namespace {

using EntryKind = SourceTree::Entry::Kind;

constexpr int mostLinksOnAPath = 40;
constexpr qint64 longestLinkTarget = 4096;

class FolderTree final : public SourceTree
{
public:
    explicit FolderTree(QString top)
        : m_top(std::move(top))
    {
        m_ignored = ignoredByGit(m_top);
    }

    Result<> list(const QString &folder)
    {
        const auto found = entriesOf(joinedPath(m_top, folder));
        if (!found)
            return folder.isEmpty()
                       ? fail(found.error())
                       : add(folder, {.kind = EntryKind::Faulty, .fault = found.error().message});
        // List only the marker of a virtual environment, not its contents.
        if (!folder.isEmpty() && std::ranges::count(*found, "pyvenv.cfg", &FolderEntry::name) > 0)
            return add(folder + "/pyvenv.cfg", {});
        Result<> listed;
        for (const FolderEntry &entry : *found) {
            const QString path = joinedPath(folder, entry.name);
            if (!listed)
                break;
            if (entry.kind == FolderEntry::Kind::Other)
                m_unfitNames.append(path);
            else if (entry.kind == FolderEntry::Kind::Link)
                listed = add(path, {EntryKind::Link});
            else if (entry.kind == FolderEntry::Kind::File)
                listed = add(path, {EntryKind::File, entry.size, entry.isExecutable});
            else if (isToolState(entry.name))
                listed = add(path, {.kind = EntryKind::Faulty,
                                    .fault = Tr::tr("%1 is a tool's folder.").arg(path)});
            else
                listed = list(path);
        }
        return listed;
    }

    Result<FileData> read(const QString &path) const override
    {
        const Entry entry = entries().value(path);
        const QFileInfo file(m_top + u'/' + path);
        if (entry.kind == EntryKind::Link)
            return FileData(file.dir().relativeFilePath(file.symLinkTarget()).toUtf8());
        return FileData::read({file.filePath(), 0, file.size()}, entry.isExecutable);
    }

private:
    Result<QList<qint64>> unpack(const QList<Entry> &, const QString &) const override
    {
        Q_UNREACHABLE(); // Its entries have no keys.
    }

    const QString m_top;
};

} // namespace

Result<> SourceTree::add(const QString &path, Entry entry)
{
    static const QRegularExpression unfit(
        uR"(^/|^[A-Za-z]:/|(?:^|/)\.\.(?:/|$)|[\x00-\x1F\x7F\x{FFFD}]|[^/]{256})"_s);
    if (m_entries.size() + m_unfitNames.size() >= limits::sourceEntries)
        return fail(
            Tr::tr("It has more than the limit of %L1 entries. Give the skill's own folder.")
                .arg(limits::sourceEntries));
    const QString clean = QDir::cleanPath(path);
    if (path.contains(unfit) || clean.isEmpty() || clean == u'.'
        || clean.count(u'/') > limits::nestingLevels) {
        m_unfitNames.append(firstCodePoints(path, 400));
        return {};
    }
    if (m_entries.contains(clean))
        entry = {.kind = EntryKind::Faulty,
                 .fault = Tr::tr("It holds “%1” twice.").arg(firstCodePoints(clean, 200))};
    m_entries.insert(clean, entry);
    return {};
}

const std::shared_ptr<QTemporaryDir> &SourceTree::scratch() const
{
    if (!m_scratch)
        m_scratch =
            std::make_shared<QTemporaryDir>(QDir::tempPath() + "/skillwright-source-XXXXXX");
    return m_scratch;
}

Result<> SourceTree::prefetch(const QStringList &paths) const
{
    const std::scoped_lock lock(m_mutex);
    QMap<QByteArray, Entry> wanted;
    qint64 bytes = m_unpackedBytes;
    for (const QString &path : paths) {
        const Entry entry = m_entries.value(path);
        const bool hasContents = entry.kind == EntryKind::File || entry.kind == EntryKind::Link;
        if (hasContents && !entry.key.isEmpty() && !m_offsets.contains(entry.key)
            && !wanted.contains(entry.key))
            bytes += wanted.insert(entry.key, entry)->size;
    }
    if (wanted.isEmpty())
        return {};
    if (bytes > limits::sourceBytes)
        return fail(Tr::tr("Unpacked, the chosen skills are larger than the limit of %L1 MiB.")
                        .arg(limits::sourceBytes / limits::MiB));
    if (!scratch()->isValid())
        return fail(Tr::tr("No temporary folder can be made: %1").arg(scratch()->errorString()));
    return unpack(wanted.values(), scratch()->filePath("spool"))
        .map([&](const QList<qint64> &offsets) {
            const QByteArrayList keys = wanted.keys();
            for (qsizetype i = 0; i < keys.size(); ++i)
                m_offsets.insert(keys[i], offsets[i]);
            m_unpackedBytes = bytes;
        });
}

Result<FileData> SourceTree::read(const QString &path) const
{
    return prefetch({path}).and_then([&]() -> Result<FileData> {
        const Entry entry = m_entries.value(path);
        std::unique_lock lock(m_mutex);
        const FileSlice slice{scratch()->filePath("spool"), m_offsets.value(entry.key, -1),
                              entry.size, scratch()};
        lock.unlock();
        if (slice.offset < 0)
            return fail(Tr::tr("It is damaged at “%1”.").arg(firstCodePoints(path, 200)));
        return FileData::read(slice, entry.isExecutable);
    });
}

std::optional<QString> SourceTree::resolve(const QString &path) const
{
    QStringList ahead = path.split(u'/');
    QString reached;
    for (int links = 0; !ahead.isEmpty();) {
        const QString step = ahead.takeFirst();
        if (step == ".." && reached.isEmpty())
            return {};
        if (step.isEmpty() || step == u'.')
            continue;
        reached = step == ".." ? parentOf(reached) : joinedPath(reached, step);
        const Entry entry = m_entries.value(reached);
        if (entry.kind != EntryKind::Link)
            continue;
        if (++links > mostLinksOnAPath || entry.size > longestLinkTarget)
            return {};
        const QString target = QString::fromUtf8(read(reached).value_or(FileData()).bytes());
        if (target.isEmpty() || target.startsWith(u'/'))
            return {};
        ahead = target.split(u'/') + ahead;
        reached = parentOf(reached);
    }
    return reached;
}

QStringList SourceTree::pathsBelow(const QString &folder) const
{
    const QString prefix = folder.isEmpty() ? folder : folder + u'/';
    QStringList paths;
    for (auto entry = m_entries.lowerBound(prefix);
         entry != m_entries.end() && entry.key().startsWith(prefix); ++entry)
        paths.append(entry.key());
    return paths;
}

Result<SharedTree> readFolderTree(const QString &path)
{
    const auto tree = std::make_shared<FolderTree>(QFileInfo(path).canonicalFilePath());
    return tree->list({}).map([&] { return SharedTree(tree); });
}

} // namespace sw
