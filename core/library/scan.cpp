#include "core/library/scan.h"

#include "core/base/files.h"
#include "core/library/declaredpackages.h"
#include "core/library/folderwalk.h"
#include "core/skill/skillreader.h"

#include <QFile>
#include <QThreadPool>

#include <deque>

namespace sw {
namespace {

constexpr size_t batchSize = 64;

CatalogEntry readEntry(const FolderWalk::Find &find, const LibrarySource &source,
                       const ScanOptions &options)
{
    const DeclaredPackages declared =
        find.mayHavePackages ? declaredPackagesOf(find.path) : DeclaredPackages();
    const size_t stamp = fileStamp(find.path, declared.hash());
    if (const CatalogEntry *known = options.known.entryAt(find.path);
        known && known->fileStamp == stamp && known->source == source)
        return *known;

    CatalogEntry entry{.skill = loadSkill(find.path), .source = source, .fileStamp = stamp};
    entry.missing = options.environment->unmetRequirements(entry.skill, declared);
    return entry;
}

/// Reads skills on other threads while the walk goes on.
class ParallelReader final
{
public:
    explicit ParallelReader(const ScanOptions &options)
        : m_options(options)
    {
    }

    void add(const FolderWalk::Find &find, const LibrarySource &source)
    {
        m_waiting.emplace_back(find, &m_entries.emplace_back(CatalogEntry{.source = source}));
        if (m_waiting.size() == batchSize)
            startBatch();
    }

    std::deque<CatalogEntry> &finish()
    {
        startBatch();
        m_pool.waitForDone();
        return m_entries;
    }

private:
    void startBatch()
    {
        m_pool.start([this, batch = std::exchange(m_waiting, {})] {
            for (const auto &[find, entry] : batch) {
                if (!m_options.stop.stop_requested())
                    *entry = readEntry(find, entry->source, m_options);
            }
        });
    }

    const ScanOptions &m_options;
    std::deque<CatalogEntry> m_entries; ///< A deque, so that appending keeps pointers valid.
    std::vector<std::pair<FolderWalk::Find, CatalogEntry *>> m_waiting;
    QThreadPool m_pool; ///< Not the global pool, or previews would queue behind a scan.
};

} // namespace

Catalog scanSources(const QList<LibrarySource> &sources, const ScanOptions &options)
{
    // Walk the bundled skills first, or an added folder that contains them would list them as
    // editable.
    QList<LibrarySource> claimOrder = sources;
    std::ranges::stable_partition(claimOrder, [](const LibrarySource &source) {
        return source.kind == LibrarySource::Kind::Bundled;
    });

    ParallelReader reader(options);
    QList<FlowEntry> flows;
    FolderWalk walk;
    walk.stop = options.stop;
    walk.entering = options.entering;
    for (const LibrarySource &source : std::as_const(claimOrder)) {
        walk.found = [&](const FolderWalk::Find &find) { reader.add(find, source); };
        walk.foundFlow = [&](const QString &path) {
            flows.append({path, source, fileStamp(path)});
        };
        walk.visit(source);
    }
    std::deque<CatalogEntry> &found = reader.finish();
    std::ranges::rotate(found, std::ranges::find_if_not(found, &CatalogEntry::isBundled));
    std::ranges::stable_partition(flows, [](const FlowEntry &flow) {
        return flow.source.kind != LibrarySource::Kind::Bundled;
    });
    const QList<Release> releases = readReleases(options.releasesFolder, walk.problems);
    if (options.entering) {
        options.entering(options.releasesFolder);
        for (const Release &release : releases)
            options.entering(release.folder);
    }
    return Catalog({std::move_iterator(found.begin()), std::move_iterator(found.end())},
                   walk.problems, flows, releases);
}

bool isUpToDate(const CatalogEntry &entry)
{
    const QString &path = entry.skill.path;
    // An entry without a stamp was read by itself, just now.
    return entry.fileStamp == 0
           || entry.fileStamp == fileStamp(path, declaredPackagesOf(path).hash());
}

} // namespace sw
