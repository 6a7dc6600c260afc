#include "core/work/projectreview.h"

#include "core/base/files.h"
#include "core/base/folderlisting.h"
#include "core/base/tr.h"
#include "core/library/privatefiles.h"

#include <QDataStream>
#include <QDir>
#include <QRegularExpression>
#include <QUuid>

#include <filesystem>

namespace sw {

namespace {

constexpr quint32 appliedFormat = 1;

/// Such as "a" and "a/b" for "a/b/c".
QByteArrayList foldersAbove(const QByteArray &path)
{
    QByteArrayList folders;
    for (qsizetype slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1))
        folders.append(path.left(slash));
    return folders;
}

/// By its text alone, and with `..` only at the start: after a link, that would lead elsewhere.
bool linkStaysInside(const QByteArray &path, const QByteArray &target)
{
    QByteArrayList names = target.split('/');
    qsizetype depth = path.count('/');
    for (; names.value(0) == ".."; names.removeFirst())
        --depth;
    return !target.startsWith('/') && depth >= 0 && !names.contains("..") && !isBookkeeping(target);
}

/// A file keeps the permissions that the user has given it since, but for a change of its being
/// executable.
quint16 modeFor(const QString &path, const StoredEntry &replaced, const StoredEntry &entry)
{
    std::error_code error;
    const auto status =
        std::filesystem::symlink_status(QFileInfo(path).filesystemFilePath(), error);
    if (!std::filesystem::is_regular_file(status))
        return entry.mode;
    const quint16 mode = quint16(status.permissions()) & 0777;
    if (replaced.isExecutable() == entry.isExecutable())
        return mode;
    return entry.isExecutable() ? mode | (mode & 0444) >> 2 : mode & 0666;
}

} // namespace

bool isSensitivePath(const QString &path)
{
    static const QRegularExpression sensitive(
        uR"((?:^|/)(?:\.(?:husky|githooks|github|gitlab|circleci|vscode|idea|devcontainer|claude|codex|cursor|gemini|agents|windsurf|opencode|cargo|yarn|direnv|config|mvn)(?:/|$))"
        uR"(|(?:\.(?:envrc|gitattributes|gitmodules|gitconfig|lfsconfig|mcp\.json|npmrc|yarnrc(?:\.yml)?|pnpmfile\.cjs|exrc|n?vimrc|nvim\.lua|gdbinit|lldbinit|dir-locals\.el)"
        uR"(|(?:ba|z)shrc|(?:bash_)?profile|pre-commit-config\.ya?ml|gitlab-ci\.yml|cursorrules|aider\.conf\.yml))"
        uR"(|\.?(?:lefthook\.ya?ml|mise\.toml)|opencode\.jsonc?|(?:site|user)customize\.py|[^/]+\.pth|(?:claude|agents|gemini)(?:\.local)?\.md)$))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return path.contains(sensitive) || isToolState(path);
}

Result<std::unique_ptr<ProjectReview>> ProjectReview::open(const QString &root, qint64 state)
{
    auto review = std::make_unique<ProjectReview>(root);
    const Result<WorkTree> initial = review->m_history.load(WorkHistory::initialState);
    if (!initial)
        return fail(initial.error());
    if (review->m_project.isEmpty())
        return fail(Tr::tr("That answer did not work on a project."));
    if (!review->m_history.has(state))
        return fail(Tr::tr("That answer was cut short before its changes were listed. Send another "
                           "message first."));
    review->m_initial = *initial;
    return review->m_history.load(state)
        .and_then([&](const WorkTree &result) {
            review->m_result = result;
            return review->loadApplied();
        })
        .map([&] { return std::move(review); });
}

ProjectReview::ProjectReview(const QString &root)
    : m_root(root)
    , m_project(ProjectLink::read(root).path)
    , m_history(root)
{
}

QList<ProjectChange> ProjectReview::pending()
{
    const WorkTree before = baseline();
    QList<ProjectChange> found;
    for (const FileChange &change : changesBetween(before, m_result)) {
        const QByteArray path = QFile::encodeName(change.path);
        const StoredEntry old = before.value(path);
        const StoredEntry now = m_result.value(path);
        // Changed and changed back, or the same as the user has made it meanwhile.
        if (old.isExecutable() == now.isExecutable() && isReachable(path)
            && (now.isFileOrLink() || old.isFileOrLink()) && projectHas(path, now))
            continue;
        // A link can give any file the name that a tool looks for.
        found.append({change, obstacleTo(path, before),
                      now.kind == WalkedEntry::Kind::Link || isSensitivePath(change.path)});
    }
    return found;
}

Result<std::pair<QByteArray, QByteArray>> ProjectReview::contentsOf(const QString &path)
{
    const Result<QByteArray> before =
        m_history.contentsOf(baseline().value(QFile::encodeName(path)));
    return before
        .and_then([&](const QByteArray &) {
            return m_history.contentsOf(m_result.value(QFile::encodeName(path)));
        })
        .map([&](const QByteArray &after) { return std::pair(*before, after); });
}

Result<> ProjectReview::apply(const QStringList &paths)
{
    const FileLock lock(m_root + "/applied.lock");
    if (const Result<> loaded = loadApplied(); !loaded)
        return loaded;
    const QSet<QString> chosen(paths.begin(), paths.end());
    const WorkTree before = baseline();
    QList<Swap> swaps;
    for (const ProjectChange &each : pending()) {
        if (!chosen.contains(each.change.path))
            continue;
        if (!each.obstacle.isEmpty())
            return fail(Tr::tr("Nothing was applied. %1: %2").arg(each.change.path, each.obstacle));
        const QByteArray path = QFile::encodeName(each.change.path);
        QByteArrayList missing = foldersAbove(path);
        missing.removeIf([this](const QByteArray &folder) {
            return QFileInfo(m_project + u'/' + QFile::decodeName(folder)).isDir();
        });
        swaps.append({path, before.value(path), m_result.value(path), missing});
    }
    if (swaps.isEmpty())
        return {};

    std::ranges::stable_partition(swaps,
                                  [](const Swap &swap) { return !swap.after.isFileOrLink(); });

    // On record first, so that what a crash leaves half done can be undone.
    m_applied.append(swaps);
    Result<> done = saveApplied();
    if (!done) {
        m_applied.removeLast();
        return done;
    }
    for (const Swap &swap : std::as_const(swaps)) {
        if (done)
            done = put(swap.path, swap.before, swap.after);
        if (done && !swap.after.isFileOrLink())
            removeEmptiedFolders(swap.path);
    }
    if (!done && undoLast())
        return fail(Tr::tr("Nothing was applied. %1").arg(done.error().message));
    return done;
}

Result<QStringList> ProjectReview::undo()
{
    const FileLock lock(m_root + "/applied.lock");
    return loadApplied().and_then([this] { return undoLast(); });
}

Result<QStringList> ProjectReview::undoLast()
{
    if (m_applied.isEmpty())
        return fail(Tr::tr("There is nothing to undo."));
    QStringList left;
    QList<Swap> kept;
    QList<Swap> swaps = m_applied.last();
    std::ranges::reverse(swaps);
    for (const Swap &swap : std::as_const(swaps)) {
        if (isReachable(swap.path) && projectHas(swap.path, swap.after)) {
            if (const Result<> restored = put(swap.path, swap.after, swap.before); !restored)
                return fail(restored.error());
            for (auto folder = swap.madeFolders.crbegin(); folder != swap.madeFolders.crend();
                 ++folder)
                QDir(m_project).rmdir(QFile::decodeName(*folder));
        } else if (swap.before.kind != WalkedEntry::Kind::Folder
                   && !projectHas(swap.path, swap.before)) {
            left.append(QFile::decodeName(swap.path));
            kept.prepend(swap);
        }
    }
    m_applied.removeLast();
    // They go with the apply before, so that a later undo tries them again and is not held up.
    if (!kept.isEmpty())
        (m_applied.isEmpty() ? m_applied.emplace_back() : m_applied.last()) += kept;
    return saveApplied().map([&] { return left; });
}

/// The project as far as we know it: as it was copied, with what has been applied.
WorkTree ProjectReview::baseline() const
{
    WorkTree tree = m_initial;
    for (const QList<Swap> &swaps : m_applied) {
        for (const Swap &swap : swaps)
            tree.insert(swap.path, swap.after);
    }
    return tree;
}

QString ProjectReview::obstacleTo(const QByteArray &path, const WorkTree &known)
{
    const StoredEntry before = known.value(path);
    const StoredEntry after = m_result.value(path);
    if (!after.isFileOrLink() && !before.isFileOrLink())
        return Tr::tr("Its name is not in UTF-8.");
    const auto givesWay = [&](const QByteArray &folder) {
        return known.value(folder).kind == WalkedEntry::Kind::File
               && projectHas(folder, known.value(folder)) && isReachable(folder);
    };
    if (!isReachable(path) && std::ranges::none_of(foldersAbove(path), givesWay))
        return Tr::tr("A link or a file is in the place of its folder.");
    if (after.kind == WalkedEntry::Kind::Link) {
        const QByteArray target = m_history.contentsOf(after).value_or("/");
        const QString resolved =
            QDir::cleanPath(m_project + u'/' + parentOf(QFile::decodeName(path)) + u'/'
                            + QFile::decodeName(target));
        if (!linkStaysInside(path, target) || !leadsInto(resolved, m_project))
            return Tr::tr("It is a link that leads out of the project.");
    }
    if (projectHas(path, before) || isFolderOfKnownFiles(path, known))
        return {};
    return before.isFileOrLink() ? Tr::tr("You have changed it since it was copied.")
                                 : Tr::tr("The project has something there that the copy did not.");
}

/// Such a folder can give way to a file, once the deletions of its files are applied.
bool ProjectReview::isFolderOfKnownFiles(const QByteArray &path, const WorkTree &known)
{
    const QFileInfo folder(m_project + u'/' + QFile::decodeName(path));
    const auto check = [&](const WalkedEntry &entry) -> Result<WalkStep> {
        const QByteArray inner = path + '/' + entry.path;
        if (entry.kind == WalkedEntry::Kind::Folder
            || (known.value(inner).isFileOrLink() && projectHas(inner, known.value(inner))))
            return WalkStep::Enter;
        return fail(QString());
    };
    return known.value(path).kind == WalkedEntry::Kind::Folder && folder.isDir()
           && !folder.isSymLink() && walkTree(folder.filePath(), Locked::Fail, check);
}

/// Those above a deleted file that the model removed too, if nothing else is in them.
void ProjectReview::removeEmptiedFolders(const QByteArray &path) const
{
    const QByteArrayList folders = foldersAbove(path);
    for (auto folder = folders.crbegin(); folder != folders.crend(); ++folder) {
        if (m_result.value(*folder).kind != WalkedEntry::Kind::Folder)
            QDir(m_project).rmdir(QFile::decodeName(*folder));
    }
}

/// Whether only real folders, or none yet, lead to it.
bool ProjectReview::isReachable(const QByteArray &path) const
{
    return QFileInfo(m_project).isDir()
           && std::ranges::none_of(foldersAbove(path), [this](const QByteArray &folder) {
                  const QFileInfo found(m_project + u'/' + QFile::decodeName(folder));
                  return found.isSymLink() || (found.exists() && !found.isDir());
              });
}

/// For an entry that is no file or link: whether the project has nothing there.
bool ProjectReview::projectHas(const QByteArray &path, const StoredEntry &entry)
{
    const QString full = m_project + u'/' + QFile::decodeName(path);
    const QFileInfo found(full);
    if (!entry.isFileOrLink())
        return !isPresent(full);
    if (entry.kind == WalkedEntry::Kind::Link) {
        std::error_code error;
        return found.isSymLink()
               && m_history.contentsOf(entry)
                      == QByteArray(
                          std::filesystem::read_symlink(found.filesystemFilePath(), error).c_str());
    }
    QFile file(full);
    return !found.isSymLink() && found.isFile() && found.size() == entry.size
           && file.open(QIODevice::ReadOnly) && m_history.contentsOf(entry) == file.readAll();
}

Result<> ProjectReview::put(const QByteArray &path, const StoredEntry &replaced,
                            const StoredEntry &entry)
{
    const QString full = m_project + u'/' + QFile::decodeName(path);
    const auto cannotWrite = [&] {
        return fail(Tr::tr("%1 cannot be written: %2.").arg(full, qt_error_string()));
    };
    if (!isReachable(path)) // An earlier change may have made a link of its folder.
        return fail(Tr::tr("A link or a file is in the place of its folder."));
    if (!entry.isFileOrLink())
        return QFile::remove(full) ? Result<>() : cannotWrite();
    if (replaced.kind == WalkedEntry::Kind::Folder)
        QDir().rmdir(full);
    // Made beside it and renamed, so that it is never half written.
    const QByteArray staged = QFile::encodeName(parentOf(full) + "/.skillwright-"
                                                + QUuid::createUuid().toString(QUuid::Id128));
    const Result<> done =
        makeFolder(parentOf(full))
            .and_then([&] { return m_history.contentsOf(entry); })
            .and_then([&](const QByteArray &contents) {
                return createEntry(staged, entry.kind, modeFor(full, replaced, entry), contents);
            })
            .and_then([&](quint64) {
                return std::rename(staged, QFile::encodeName(full)) == 0 ? Result<>()
                                                                         : cannotWrite();
            });
    if (!done)
        removeTree(staged);
    return done;
}

Result<> ProjectReview::loadApplied()
{
    m_applied.clear();
    QFile file(m_root + "/applied");
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QDataStream stream(&file);
    stream.setVersion(QDataStream::Qt_6_4);
    quint32 format = 0;
    stream >> format;
    if (format == appliedFormat)
        stream >> m_applied;
    if (format != appliedFormat || stream.status() != QDataStream::Ok)
        return fail(Tr::tr("%1 is damaged, or from a newer Skillwright.").arg(file.fileName()));
    return {};
}

Result<> ProjectReview::saveApplied() const
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_4);
    stream << appliedFormat << m_applied;
    return writeFile(m_root + "/applied", bytes);
}

} // namespace sw
