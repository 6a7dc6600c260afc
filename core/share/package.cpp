#include "core/share/package.h"

#include "core/base/folderlisting.h"
#include "core/base/inputlimits.h"
#include "core/base/tr.h"
#include "core/share/repository.h"

namespace sw {
namespace {

/// Lists a package's files before unpacking any, so that one past the limits unpacks nothing.
class Collector final
{
public:
    Collector(Package &package, const Source &source, std::stop_token stop)
        : m_package(package)
        , m_source(source)
        , m_stop(std::move(stop))
    {
    }

    /// Adds the contents of the offer's `folder` to the package, under the path `name`.
    Result<> collect(const SourceOffer &offer, const QString &folder, const QString &name)
    {
        QList<FoundFile> foundFiles;
        Result<> done = walk({offer, foundFiles, {folder}}, folder, name);
        QStringList paths;
        for (const FoundFile &found : std::as_const(foundFiles))
            paths.append(found.path);
        done = done.and_then([&] { return offer.tree->prefetch(paths); });
        for (const FoundFile &found : std::as_const(foundFiles))
            done = done.and_then([&] { return take(offer, found); });
        return done;
    }

private:
    using Kind = SourceTree::Entry::Kind;

    struct FoundFile
    {
        QString path; ///< In the source.
        QString name; ///< In the package.
        bool isLinked = false;
    };

    struct Walk
    {
        const SourceOffer &offer;
        QList<FoundFile> &foundFiles;
        QStringList entered; ///< The starting folder, then those entered through links.
    };

    Result<> walk(const Walk &walking, const QString &folder, const QString &name)
    {
        const SourceTree &tree = *walking.offer.tree;
        const auto nameOf = [&](const QString &path) {
            return joinedPath(name, path.sliced(folder.isEmpty() ? 0 : folder.size() + 1));
        };
        const QStringList paths = tree.pathsBelow(folder);
        for (const QString &path : paths) {
            if (path.endsWith("/pyvenv.cfg") && parentOf(path) != folder)
                m_package.leftOut.insert(parentOf(nameOf(path)), Omission::ToolState);
        }
        for (const QString &unfit : tree.unfitNames()) {
            if (liesWithin(unfit, folder) && unfit != folder)
                m_package.leftOut.insert(nameOf(unfit), isToolState(nameOf(unfit))
                                                            ? Omission::ToolState
                                                            : Omission::Unusable);
        }
        // In a folder or an archive, a submodule that was never checked out has no files.
        for (const QString &path : walking.offer.submodules.keys()) {
            if (!walking.offer.source.isGit && liesWithin(path, folder) && path != folder
                && tree.pathsBelow(path).isEmpty())
                m_package.missing.append(
                    {nameOf(path), true,
                     fail(Tr::tr("Install from its git address to bring it."))});
        }
        Result<> done;
        for (const QString &path : paths)
            done = done.and_then([&] { return visit(walking, path, nameOf(path)); });
        return done;
    }

    Result<> visit(const Walk &walking, const QString &path, const QString &name)
    {
        const SourceTree &tree = *walking.offer.tree;
        if (++m_visits > limits::sourceEntries)
            return fail(Tr::tr("Its links lead to too many files."));
        if (isHeldBack(walking, path, name))
            return {};
        const SourceTree::Entry entry = tree.entries()[path];
        if (entry.kind == Kind::Faulty)
            return fail(entry.fault);
        if (entry.kind == Kind::Link)
            return follow(walking, path, name);
        if (entry.kind == Kind::Submodule)
            return fetchSubmodule(walking.offer, path, name);
        if (isCoveredBy(tree.entries(), parentOf(path))) {
            // The source also has a file or a link at the path of a parent folder.
            m_package.leftOut.insert(name, Omission::Unusable);
            return {};
        }
        walking.foundFiles.append({path, name, walking.entered.size() > 1});
        return count(1, entry.size);
    }

    bool isHeldBack(const Walk &walking, const QString &path, const QString &name)
    {
        if (m_source.included.contains(name) && !name.toLower().split(u'/').contains(".git"))
            return false;
        if (isCoveredBy(m_package.leftOut, name))
            return true;
        if (isToolState(name)) {
            QString shortest = name;
            while (isToolState(parentOf(shortest)))
                shortest = parentOf(shortest);
            m_package.leftOut.insert(shortest, Omission::ToolState);
            return true;
        }
        const QSet<QString> &ignored = walking.offer.tree->ignored();
        if (!isCoveredBy(ignored, path)
            || isCoveredBy(ignored, joinedPath(m_package.path, "SKILL.md")))
            return false;
        QString shortest = name;
        for (QString above = parentOf(path); shortest.contains(u'/') && isCoveredBy(ignored, above);
             above = parentOf(above))
            shortest = parentOf(shortest);
        m_package.leftOut.insert(shortest, Omission::IgnoredByGit);
        return true;
    }

    Result<> follow(const Walk &walking, const QString &link, const QString &name)
    {
        const SourceTree &tree = *walking.offer.tree;
        const std::optional<QString> target = tree.resolve(link);
        const bool isFile = target && tree.entries().contains(*target);
        const auto holds = [&](const QString &path) { return liesWithin(path, *target); };
        if (!target || isToolState(*target)
            || (!isFile
                && (holds(link) || std::ranges::any_of(walking.entered, holds)
                    || tree.pathsBelow(*target).isEmpty()))) {
            m_package.leftOut.insert(name, Omission::BadLink);
            return {};
        }
        const Walk onward{walking.offer, walking.foundFiles,
                          walking.entered + QStringList{*target}};
        return isFile ? visit(onward, *target, name) : walk(onward, *target, name);
    }

    Result<> fetchSubmodule(const SourceOffer &offer, const QString &path, const QString &name)
    {
        const Result<QString> address = offer.source.addressNamed(offer.submodules.value(path));
        if (!address || !m_source.followed.contains(*address)) {
            m_package.missing.append({name, true, address});
            return {};
        }
        return SourceOffer::open(
                   {*address, true, QString::fromLatin1(offer.tree->entries()[path].key)}, m_stop)
            .and_then([&](const SourceOffer &module) { return collect(module, {}, name); });
    }

    Result<> take(const SourceOffer &offer, const FoundFile &found)
    {
        Result<FileData> file = offer.tree->read(found.path);
        if (const std::optional<LfsPointer> pointer = file ? LfsPointer::in(*file) : std::nullopt) {
            Result<QString> address = offer.lfsAddress.isEmpty()
                                          ? offer.source.location
                                          : offer.source.addressNamed(offer.lfsAddress);
            if (!offer.source.isGit)
                address = fail(Tr::tr("Install from its git address to bring it."));
            if (!address || !m_source.followed.contains(*address)) {
                m_package.missing.append({found.name, false, address});
                return {};
            }
            file = count(0, pointer->size)
                       .and_then([&] {
                           return pointer->download(*address, offer.lfsAddress.isEmpty(), m_stop);
                       })
                       .map([isExecutable = file->isExecutable()](const FileData &real) {
                           return real.withExecutable(isExecutable);
                       });
        }
        return file.map([&](const FileData &read) {
            const bool isPrivate = isCredential(found.name, read.bytes())
                                   || (found.isLinked && isCredential(found.path, read.bytes()));
            if (isPrivate && !m_source.included.contains(found.name))
                m_package.leftOut.insert(found.name, Omission::Credential);
            else
                m_package.files.insert(found.name, read);
        });
    }

    Result<> count(int files, qint64 bytes)
    {
        m_files += files;
        m_bytes += bytes;
        if (m_files > limits::skillFolderEntries)
            return fail(Tr::tr("It has more than the limit of %L1 entries.")
                            .arg(limits::skillFolderEntries));
        if (m_bytes > limits::skillFolderBytes)
            return fail(Tr::tr("Unpacked, it is larger than the limit of %1 MiB.")
                            .arg(limits::skillFolderBytes / limits::MiB));
        return {};
    }

    Package &m_package;
    const Source &m_source;
    const std::stop_token m_stop;
    int m_visits = 0;
    int m_files = 0;
    qint64 m_bytes = 0;
};

} // namespace

QString Package::Missing::text() const
{
    const QString what =
        (isSubmodule ? Tr::tr("%1 is a submodule.") : Tr::tr("%1 is kept in Git LFS.")).arg(name);
    return what + u' '
           + (address ? Tr::tr("It can be brought from %1").arg(*address)
                      : address.error().message);
}

Result<Package> Package::read(const SourceOffer &offer, const OfferedSkill &skill,
                              const std::stop_token &stop)
{
    Package package{skill.path, skill.folderName};
    if (const Result<> collected =
            Collector(package, offer.source, stop).collect(offer, skill.path, {});
        !collected)
        return fail(collected.error());
    const auto main = package.files.constFind(mainFileOf(package.files));
    if (main == package.files.cend() || main->isLarge())
        return fail((Tr::tr("Its SKILL.md is too large, or cannot be had.") + u' '
                     + omissionNote(package.leftOut))
                        .trimmed());
    package.namesakes = offer.outside.values(lastComponentOf(skill.path));
    for (const OfferedSkill &other : offer.named(skill.folderName)) {
        if (other.path != skill.path)
            package.namesakes.append(other.path);
    }
    if (main->bytes().contains("CLAUDE_PLUGIN_ROOT"))
        package.warnings.append(Tr::tr(
            "It reaches files through ${CLAUDE_PLUGIN_ROOT}, which is set only when its whole "
            "plugin is installed in Claude Code. The plugin's other files are not installed."));
    return package;
}

QStringList Package::addresses() const
{
    QStringList all;
    for (const Missing &part : missing) {
        if (part.address)
            all.append(*part.address);
    }
    all.removeDuplicates();
    return all;
}

} // namespace sw
