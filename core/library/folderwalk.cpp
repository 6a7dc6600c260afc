#include "core/library/folderwalk.h"

#include "core/base/inputlimits.h"
#include "core/base/tr.h"
#include "core/library/declaredpackages.h"
#include "core/skill/skillreader.h"

#include <QDir>

#include <filesystem>

namespace sw {
namespace {

constexpr auto virtualEnvironmentMark = "pyvenv.cfg"_L1;

struct Entry
{
    bool isFolder = false;
    QString name;
    bool isLink = false;
};

/// Files before folders, each sorted by name. Unlike QDir, it needs no stat() for each entry.
QList<Entry> listFolder(const QString &path, std::error_code &error)
{
    QList<Entry> entries;
    std::filesystem::directory_iterator entry(QFile::encodeName(path).toStdString(), error);
    for (; entry != end(entry); entry.increment(error)) {
        std::error_code isBrokenLink;
        entries.append({entry->is_directory(isBrokenLink),
                        QFile::decodeName(entry->path().filename().c_str()),
                        entry->is_symlink(isBrokenLink)});
    }
    std::ranges::sort(entries, {},
                      [](const Entry &each) { return std::tie(each.isFolder, each.name); });
    return entries;
}

QString childPath(const QString &folder, const QString &name)
{
    return folder.endsWith(u'/') ? folder + name : folder + u'/' + name;
}

QString realPathOf(const QString &path)
{
    const QString real = QFileInfo(path).canonicalFilePath();
    return real.isEmpty() ? path : real;
}

} // namespace

void FolderWalk::visit(const LibrarySource &source)
{
    m_reportedDepth = false;
    const QFileInfo root(source.path);
    const Place place{source.path, realPathOf(source.path)};
    if (root.isDir()) {
        visitFolder(place, 0, false);
        return;
    }

    // Watch the nearest existing parent, which sees the file change or appear.
    QFileInfo above(root.path());
    while (!above.exists() && !above.isRoot())
        above.setFile(above.absolutePath());
    enter(above.filePath());
    if (root.exists())
        addFile(place, true);
    else if (source.kind != LibrarySource::Kind::Own) // Created with the first skill.
        problems.append(Tr::tr("%1 does not exist.").arg(source.path));
}

bool FolderWalk::isFirstVisit(const Place &place)
{
    const qsizetype before = m_visited.size();
    m_visited.insert(place.realPath);
    return m_visited.size() > before;
}

void FolderWalk::enter(const QString &folder) const
{
    if (entering)
        entering(folder);
}

void FolderWalk::addFile(const Place &file, bool mayHavePackages)
{
    if (m_count > limits::scanSkills || !isFirstVisit(file))
        return;
    if (++m_count > limits::scanSkills) {
        problems.append(
            Tr::tr("Reading stopped at the limit of %L1 skills.").arg(limits::scanSkills));
        return;
    }
    if (entering && file.realPath != file.path)
        entering(QFileInfo(file.realPath).path());
    found({file.path, mayHavePackages});
}

void FolderWalk::visitFolder(const Place &folder, int depth, bool insideSkill)
{
    if (m_count > limits::scanSkills || stop.stop_requested()
        || m_visited.contains(folder.realPath))
        return;
    if (depth > limits::scanDepth) {
        if (!m_reportedDepth) {
            m_reportedDepth = true;
            problems.append(Tr::tr("Folders past the limit of %1 levels are not read, such as %2.")
                                .arg(QString::number(limits::scanDepth), folder.path));
        }
        return;
    }
    m_visited.insert(folder.realPath);
    enter(folder.path);
    std::error_code error;
    const QList<Entry> entries = listFolder(folder.path, error);
    if (error == std::errc::permission_denied)
        problems.append(Tr::tr("You have no permission to read %1.").arg(folder.path));

    const auto holds = [&](QLatin1StringView name) {
        return std::ranges::count(entries, name, &Entry::name) > 0;
    };
    const auto marksSkill = [](const Entry &entry) {
        return !entry.isFolder && isSkillFileName(entry.name);
    };
    const auto leadsToPackages = [](const Entry &entry) {
        return entry.name == "scripts"_L1 || mayDeclarePackages(entry.name);
    };
    if (depth > 0 && holds(virtualEnvironmentMark))
        return;
    insideSkill = insideSkill || std::ranges::any_of(entries, marksSkill);

    for (const Entry &entry : entries) {
        const QString path = childPath(folder.path, entry.name);
        const auto place = [&] {
            return Place{path,
                         entry.isLink ? realPathOf(path) : childPath(folder.realPath, entry.name)};
        };
        if (entry.isFolder && !isToolingName(entry.name))
            visitFolder(place(), depth + 1, insideSkill);
        else if (marksSkill(entry))
            addFile(place(), std::ranges::any_of(entries, leadsToPackages));
        else if (!entry.isFolder && !insideSkill && foundFlow && isFlowFileName(entry.name))
            foundFlow(path);
        else if (!entry.isFolder && !insideSkill && isLooseSkillFile(path))
            addFile(place(), false);
    }
}

bool precedesInWalk(const QString &path, const QString &otherPath)
{
    const QStringList parts = path.split(u'/');
    const QStringList otherParts = otherPath.split(u'/');
    const auto [part, otherPart] = std::ranges::mismatch(parts, otherParts);
    if (part == parts.end() || otherPart == otherParts.end())
        return false;
    // Files come before folders, each sorted by name.
    return std::pair(part + 1 != parts.end(), *part)
           < std::pair(otherPart + 1 != otherParts.end(), *otherPart);
}

bool isToolingName(const QString &name)
{
    static const QStringList names = {".git", "node_modules", "__pycache__", ".venv"};
    return names.contains(name) || name.startsWith(stagingPrefix);
}

bool isToolingFolder(const QFileInfo &folder)
{
    return isToolingName(folder.fileName())
           || QFileInfo::exists(childPath(folder.filePath(), virtualEnvironmentMark));
}

} // namespace sw
