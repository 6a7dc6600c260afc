#include "core/work/projectcopy.h"

#include "core/base/files.h"
#include "core/base/filestamp.h"
#include "core/base/folderlisting.h"
#include "core/base/inputlimits.h"
#include "core/base/tr.h"
#include "core/work/projectrepository.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace sw {

namespace {

/// The paths in `folder` that its git ignores. Outside a checkout, its .gitignore files still
/// count.
Result<QSet<QString>> ignoredPaths(const QString &folder, const QString &scratch)
{
    const Git git{folder};
    if (QStandardPaths::findExecutable("git").isEmpty())
        return QSet<QString>();
    const QStringList list = {"ls-files",           "-z",         "--others", "--ignored",
                              "--exclude-standard", "--directory"};
    Result<QByteArray> listing = git.run(list);
    if (!listing || *listing == QByteArrayView("./\0", 3)) {
        const QString empty = scratch + "/empty.git";
        listing =
            Git{scratch}
                .run({"init", "-q", "--bare", "--template=", empty})
                .and_then([&](const QByteArray &) {
                    return git.run(QStringList{"--git-dir", empty, "--work-tree", "."} + list);
                });
        removePath(empty);
    }
    return listing.map([](const QByteArray &bytes) {
        QSet<QString> paths;
        for (const QString &path : QString::fromUtf8(bytes).split(QChar::Null, Qt::SkipEmptyParts))
            paths.insert(path.endsWith(u'/') ? path.chopped(1) : path);
        return paths;
    });
}

class ProjectCopier final
{
public:
    ProjectCopier(const QString &project, WorkDir &folder, const std::stop_token &stop)
        : m_project(project)
        , m_folder(folder)
        , m_target(QFile::encodeName(folder.filesPath()) + '/')
        , m_stop(stop)
        , m_repository(project, stop)
    {
    }

    Result<ProjectCopy> copy()
    {
        const Result<> copied = addIgnoredOf({}).and_then([this] {
            return walkTree(m_project, Locked::Fail, std::bind_front(&ProjectCopier::visit, this));
        });
        if (!copied)
            return fail(Tr::tr("The project cannot be copied. %1").arg(copied.error().message));
        const auto isWithheld = [this](const QString &path) {
            return isToolState(path) || isCoveredBy(m_withheld, path);
        };
        ProjectCopy copy{m_omissions};
        if (const Result<> made = m_repository.createIn(m_folder, m_dependencies, isWithheld);
            !made) {
            removeTree(m_target + ".git");
            copy.problem = made.error().message;
        }
        if (m_stop.stop_requested())
            return fail(Tr::tr("Stopped."));
        return ProjectLink{m_project, m_dependencies}
            .write(m_folder.root())
            .and_then([this] { return m_folder.initialise(std::move(m_tree)); })
            .map([&] { return copy; });
    }

private:
    using Kind = WalkedEntry::Kind;

    Result<> addIgnoredOf(const QString &checkout)
    {
        return ignoredPaths(joinedPath(m_project, checkout), m_folder.tempPath())
            .map([&](const QSet<QString> &paths) {
                for (const QString &path : paths)
                    m_ignored.insert(joinedPath(checkout, path));
            });
    }

    WalkStep leaveOut(const QString &path, std::optional<Omission> reason)
    {
        m_withheld.insert(path);
        if (reason)
            m_omissions.insert(path, *reason);
        return WalkStep::Skip;
    }

    bool isDependencyFolder(const QString &path) const
    {
        static const QStringList ofEnvironment = {"bin", "include", "lib", "lib64", "share"};
        const QString name = lastComponentOf(path);
        return name == "node_modules" || (name == "vendor" && m_ignored.contains(path))
               || (m_environments.contains(parentOf(path)) && ofEnvironment.contains(name));
    }

    /// A virtual environment may have private files beside its packages, so it is not mounted
    /// whole.
    bool holdsUpAnEnvironment(const QString &path) const
    {
        static const QStringList names = {"pyvenv.cfg", "lib64", ".gitignore"};
        return m_environments.contains(path)
               || (m_environments.contains(parentOf(path))
                   && names.contains(lastComponentOf(path)));
    }

    /// The folders above it have passed already, unless they are an environment.
    std::optional<Omission> omissionOf(const QString &path) const
    {
        if (m_environments.contains(parentOf(path))) {
            if (const std::optional<Omission> ofFolder = omissionOf(parentOf(path)))
                return ofFolder;
        }
        if (isToolState(path.endsWith(".claude/settings.local.json"_L1) ? path
                                                                        : lastComponentOf(path)))
            return Omission::ToolState;
        return m_ignored.contains(path) ? std::optional(Omission::IgnoredByGit) : std::nullopt;
    }

    Result<WalkStep> visit(const WalkedEntry &entry)
    {
        if (m_stop.stop_requested())
            return fail(Tr::tr("Stopped."));
        const QString path = QFile::decodeName(entry.path);
        const bool isFolder = entry.kind == Kind::Folder;
        if (entry.kind == Kind::Other || !isExactName(entry.path))
            return leaveOut(path, Omission::Unusable);
        if (isFolder && isDependencyFolder(path)) {
            m_dependencies.append(path);
            return store(entry, {}).map([&] { return leaveOut(path, {}); });
        }
        if (isFolder && QFileInfo::exists(m_project + u'/' + path + "/pyvenv.cfg"))
            m_environments.insert(path);
        if (const std::optional<Omission> reason = omissionOf(path);
            reason && !holdsUpAnEnvironment(path))
            return leaveOut(path, isBookkeeping(entry.path) ? std::nullopt : reason);
        if (const Result<> fits = m_quota.add(entry); !fits)
            return fail(fits.error());

        if (isFolder) {
            const bool isCheckout = isPresent(m_project + u'/' + path + "/.git");
            return (isCheckout ? addIgnoredOf(path) : Result<>())
                .and_then([&] { return store(entry, {}); })
                .map([] { return WalkStep::Enter; });
        }
        return entry.readAll().and_then([&](const QByteArray &contents) -> Result<WalkStep> {
            if (entry.kind == Kind::File
                && isCredential(path, contents.size() <= limits::skillFileBytes
                                          ? contents
                                          : contents.left(limits::skillFileBytes)))
                return leaveOut(path, Omission::Credential);
            m_repository.noteCopied(entry.path, contents);
            return store(entry, contents).map([] { return WalkStep::Enter; });
        });
    }

    Result<> store(const WalkedEntry &entry, const QByteArray &contents)
    {
        return createEntry(m_target + entry.path, entry.kind, entry.mode, contents)
            .and_then([&](quint64 stamp) {
                return m_folder.history().append(contents).map([&](qint64 offset) {
                    m_tree.insert(entry.path,
                                  {entry.kind, entry.mode, false, contents.size(), offset, stamp});
                });
            });
    }

    const QString m_project;
    WorkDir &m_folder;
    const QByteArray m_target;
    const std::stop_token m_stop;
    ProjectRepository m_repository;
    WorkQuota m_quota;
    WorkTree m_tree;
    QSet<QString> m_ignored;
    QSet<QString> m_withheld;
    QSet<QString> m_environments;
    Omissions m_omissions;
    QStringList m_dependencies;
};

} // namespace

Result<> checkProject(const QString &project, const QString &ownFolder)
{
    if (!QFileInfo(project).isDir())
        return fail(Tr::tr("%1 is not a folder.").arg(project));
    if (QDir(QFileInfo(project).canonicalFilePath()).isRoot()
        || leadsInto(QDir::homePath(), project) || leadsInto(ownFolder, project))
        return fail(
            Tr::tr(
                "%1 holds your home folder or Skillwright's own files, so it cannot be a project.")
                .arg(project));
    return {};
}

Result<ProjectCopy> copyProject(const QString &project, WorkDir &folder,
                                const std::stop_token &stop)
{
    return ProjectCopier(project, folder, stop).copy();
}

size_t stampOfProject(const QString &project)
{
    const QSet<QString> ignored =
        ignoredPaths(project, QTemporaryDir().path()).value_or(QSet<QString>());
    size_t stamp = 0;
    const Result<> walked = walkTree(project, Locked::Fail, [&](const WalkedEntry &entry) {
        const QString path = QFile::decodeName(entry.path);
        if (isBookkeeping(entry.path) || ignored.contains(path))
            return WalkStep::Skip;
        // Summing makes the order irrelevant.
        if (entry.kind == WalkedEntry::Kind::File)
            stamp += fileStamp(project + u'/' + path, qHash(path));
        return WalkStep::Enter;
    });
    return walked ? stamp : 0;
}

} // namespace sw
