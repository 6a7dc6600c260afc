#include "core/share/bundle.h"

#include "core/base/inputlimits.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/skill/skillreader.h"
#include "core/versions/releasing.h"

#include <QDir>
#include <QRegularExpression>

namespace sw {
namespace {

constexpr int mostLinksInARow = 8;

QString below(const QString &folder, const QString &name)
{
    return folder.isEmpty() || name.isEmpty() ? folder + name : folder + u'/' + name;
}

bool isWithin(const QString &path, const QString &folder)
{
    return folder.isEmpty() || path == folder || path.startsWith(folder + u'/');
}

bool leavesTheTop(const QString &path)
{
    static const QRegularExpression outward(uR"(^/|^[A-Za-z]:/|(?:^|/)\.\.(?:/|$))"_s);
    return path.contains(outward);
}

/// Calls `visit` with each key below `folder`, and that key from there on.
template<typename Map, typename Visit>
Result<> forEachBelow(const Map &map, const QString &folder, const Visit &visit)
{
    const QString prefix = folder.isEmpty() ? folder : folder + u'/';
    Result<> done;
    for (auto entry = map.lowerBound(prefix);
         done && entry != map.end() && entry.key().startsWith(prefix); ++entry)
        done = visit(entry.key(), entry.key().sliced(prefix.size()));
    return done;
}

tl::unexpected<Error> linkLeaves(const QString &path)
{
    return fail(Tr::tr("The link “%1” leads out of its folder.").arg(firstCodePoints(path, 200)));
}

} // namespace

Result<> Bundle::checkSize(qint64 entries, qint64 bytes)
{
    if (entries > limits::skillFolderEntries)
        return fail(
            Tr::tr("It has more than the limit of %L1 entries.").arg(limits::skillFolderEntries));
    if (bytes > limits::skillFolderBytes)
        return fail(Tr::tr("Unpacked, it is larger than the limit of %1 MiB.")
                        .arg(limits::skillFolderBytes / limits::MiB));
    return {};
}

Result<> Bundle::addFile(const QString &path, const FileData &file)
{
    return admit(path, file.bytes().size()).map([&](const QString &clean) {
        m_files.insert(clean, file);
    });
}

Result<> Bundle::addLink(const QString &path, const QString &target)
{
    return admit(path, 0).and_then([&](const QString &clean) -> Result<> {
        const QString reached = QDir::cleanPath(below(clean.section(u'/', 0, -2), target));
        if (target.startsWith(u'/') || leavesTheTop(reached))
            return linkLeaves(clean);
        m_links.insert(clean, reached == u'.' ? QString() : reached);
        return {};
    });
}

Result<QList<Package>> Bundle::packages(const QString &topName) const
{
    QStringList folders;
    for (const QString &path : m_files.keys() + m_links.keys()) {
        const QStringList steps = path.split(u'/');
        for (qsizetype length = 1; length < steps.size(); ++length) {
            if (const QString above = steps.first(length).join(u'/');
                m_files.contains(above) || m_links.contains(above))
                return fail(Tr::tr("“%1” is a folder, and a file or a link too.")
                                .arg(firstCodePoints(above, 200)));
        }
        if (isSkillFileName(steps.last()) && !steps.contains("node_modules")
            && !steps.contains("__MACOSX"))
            folders.append(path.section(u'/', 0, -2));
    }
    // Below a skill's folder, another SKILL.md is one of its files.
    std::ranges::sort(folders, {}, [](const QString &folder) { return below(folder, "\x01"); });
    QList<Package> packages;
    for (const QString &folder : std::as_const(folders)) {
        if (!packages.isEmpty() && isWithin(folder, packages.last().path))
            continue;
        Package &package = packages.emplace_back(Package{folder});
        if (const Result<> collected = collect(package, folder, {}, 0); !collected)
            package.refusal = collected.error();
        const QString name = folder.isEmpty() ? topName : folder.section(u'/', -1);
        package.folderName = folderNameFor(skillIn(package.files, u'/' + name + "/SKILL.md"));
    }
    if (packages.isEmpty())
        return fail(Tr::tr("It holds no SKILL.md."));
    return packages;
}

/// Returns the path in its one spelling.
Result<QString> Bundle::admit(const QString &path, qint64 bytes)
{
    static const QRegularExpression control(uR"([\x00-\x1F\x7F])"_s);
    const QString slashed = QString(path).replace(u'\\', u'/');
    const QString clean = QDir::cleanPath(slashed);
    if (leavesTheTop(slashed))
        return fail(
            Tr::tr("The path “%1” leads out of its folder.").arg(firstCodePoints(path, 200)));
    if (clean.isEmpty() || clean == u'.' || clean.contains(control)
        || clean.count(u'/') > limits::nestingLevels)
        return fail(Tr::tr("“%1” is no name for a file.").arg(firstCodePoints(path, 200)));
    if (m_files.contains(clean) || m_links.contains(clean))
        return fail(Tr::tr("It holds “%1” twice.").arg(firstCodePoints(clean, 200)));
    return checkSize(m_files.size() + m_links.size() + 1, m_bytes += bytes).map([&] {
        return clean;
    });
}

Result<QString> Bundle::follow(QString path, const QString &folder) const
{
    const QString link = path;
    for (int step = 0; step < mostLinksInARow && isWithin(path, folder); ++step) {
        if (!m_links.contains(path))
            return path;
        path = m_links[path];
    }
    return linkLeaves(link);
}

/// Adds what lies below `source` to the package, below `name`.
Result<> Bundle::collect(Package &package, const QString &source, const QString &name,
                         int depth) const
{
    const auto add = [&](const QString &path, const QString &relative) {
        const QString target = below(name, relative);
        if (isLeftAlone(target) || isLeftAlone(path.mid(package.path.size()))) {
            package.leftOut.append(target);
            return Result<>();
        }
        const FileData file = *package.files.insert(target, m_files[path]);
        return depth == 0 ? Result<>()
                          : checkSize(m_files.size() + ++m_copiedEntries,
                                      m_bytes + (m_copiedBytes += file.bytes().size()));
    };
    if (m_files.contains(source))
        return add(source, {});
    return forEachBelow(m_files, source, add).and_then([&] {
        return forEachBelow(
            m_links, source, [&](const QString &link, const QString &relative) -> Result<> {
                if (depth == mostLinksInARow || !checkSize(++m_copiedEntries, 0))
                    return fail(Tr::tr("Its links lead in a circle, or to too many files."));
                return follow(link, package.path).and_then([&](const QString &reached) {
                    return collect(package, reached, below(name, relative), depth + 1);
                });
            });
    });
}

} // namespace sw
