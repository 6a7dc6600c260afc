#include "core/library/scan.h"

#include "core/base/inputlimits.h"
#include "core/base/tr.h"
#include "core/skill/skillreader.h"

#include <QDir>
#include <QSet>
#include <QtConcurrentMap>

namespace sw {
namespace {

class Walk final
{
public:
    explicit Walk(std::stop_token stop)
        : m_stop(std::move(stop))
    {
    }

    QList<CatalogEntry> found; ///< With only the path of each skill set.
    QStringList problems;

    void visitSource(const LibrarySource &source)
    {
        m_source = source;
        m_reportedDepth = false;
        const QFileInfo root(source.path);
        if (root.isDir())
            visitFolder(root, 0, false);
        else if (root.exists())
            addFile(root);
        else if (source.kind != LibrarySource::Kind::Own) // That one is made with the first skill.
            problems.append(Tr::tr("%1 does not exist.").arg(source.path));
    }

private:
    /// Links can lead to one place twice, or in a circle.
    bool isFirstVisit(const QFileInfo &entry)
    {
        const QString realPath = entry.canonicalFilePath();
        const qsizetype before = m_visited.size();
        m_visited.insert(realPath.isEmpty() ? entry.filePath() : realPath);
        return m_visited.size() > before;
    }

    void addFile(const QFileInfo &file)
    {
        if (m_isFull || !isFirstVisit(file))
            return;
        m_isFull = found.size() == limits::scanSkills;
        if (m_isFull)
            problems.append(
                Tr::tr("Reading stopped at the limit of %L1 skills.").arg(found.size()));
        else
            found.append({{file.filePath()}, m_source});
    }

    void visitFolder(const QFileInfo &folder, int depth, bool insideSkill)
    {
        if (m_isFull || m_stop.stop_requested())
            return;
        if (depth > limits::scanDepth) {
            if (!std::exchange(m_reportedDepth, true)) {
                problems.append(
                    Tr::tr("Folders past the limit of %1 levels are not read, such as %2.")
                        .arg(QString::number(limits::scanDepth), folder.filePath()));
            }
            return;
        }
        if (!isFirstVisit(folder))
            return;
        if (!folder.isReadable())
            problems.append(Tr::tr("You have no permission to read %1.").arg(folder.filePath()));

        const QFileInfoList entries = QDir(folder.filePath())
                                          .entryInfoList(QDir::AllEntries | QDir::Hidden
                                                             | QDir::System | QDir::NoDotAndDotDot,
                                                         QDir::Name | QDir::DirsLast);
        const auto marksSkill = [](const QFileInfo &entry) {
            return isSkillFileName(entry.fileName()) && !entry.isDir();
        };
        insideSkill = insideSkill || std::ranges::any_of(entries, marksSkill);

        for (const QFileInfo &entry : entries) {
            if (entry.isDir()) {
                if (!isToolingFolder(entry))
                    visitFolder(entry, depth + 1, insideSkill);
            } else if (marksSkill(entry) || (!insideSkill && isLooseSkillFile(entry.filePath()))) {
                addFile(entry);
            }
        }
    }

    const std::stop_token m_stop;
    LibrarySource m_source;
    QSet<QString> m_visited;
    bool m_reportedDepth = false;
    bool m_isFull = false;
};

} // namespace

Catalog scanSources(const QList<LibrarySource> &sources, const std::stop_token &stop)
{
    Walk walk(stop);
    // The bundled skills are claimed first, or a folder that holds them would list them as
    // editable.
    const auto bundled =
        std::ranges::find(sources, LibrarySource::Kind::Bundled, &LibrarySource::kind);
    if (bundled != sources.end())
        walk.visitSource(*bundled);
    const QList<CatalogEntry> bundledSkills = std::exchange(walk.found, {});
    for (const LibrarySource &source : sources) {
        if (source.kind == LibrarySource::Kind::Bundled)
            walk.found += bundledSkills;
        else
            walk.visitSource(source);
    }

    // A pool of its own, so that previews do not queue behind thousands of files.
    QThreadPool readers;
    QtConcurrent::blockingMap(&readers, walk.found, [&stop](CatalogEntry &entry) {
        if (!stop.stop_requested())
            entry.skill = loadSkill(entry.skill.path);
    });
    return Catalog(walk.found, walk.problems);
}

bool precedesInScan(const QString &path, const QString &otherPath)
{
    const QStringList parts = path.split(u'/');
    const QStringList otherParts = otherPath.split(u'/');
    const auto [part, otherPart] = std::ranges::mismatch(parts, otherParts);
    if (part == parts.end() || otherPart == otherParts.end())
        return false;
    // Files come before folders, and each kind by name.
    return std::pair(part + 1 != parts.end(), *part)
           < std::pair(otherPart + 1 != otherParts.end(), *otherPart);
}

bool isToolingFolder(const QFileInfo &folder)
{
    static const QStringList names = {".git", "node_modules", "__pycache__", ".venv"};
    return names.contains(folder.fileName())
           || QFileInfo::exists(folder.filePath() + "/pyvenv.cfg");
}

} // namespace sw
