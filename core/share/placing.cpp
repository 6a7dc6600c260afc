#include "core/share/placing.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/library/folderwalk.h"
#include "core/library/readablefiles.h"
#include "core/share/atomicswap.h"
#include "core/versions/skillfolder.h"

#include <QDateTime>
#include <QDir>
#include <QTemporaryDir>

#include <cstdio>
#include <filesystem>

namespace sw {
namespace {

Result<> copyFolder(const QString &from, const QString &to)
{
    using std::filesystem::copy_options;
    std::error_code error;
    std::filesystem::copy(QFile::encodeName(from).toStdString(),
                          QFile::encodeName(to).toStdString(),
                          copy_options::recursive | copy_options::copy_symlinks, error);
    if (error)
        return fail(
            Tr::tr("%1 cannot be copied: %2.").arg(from, QString::fromLocal8Bit(error.message())));
    return {};
}

Result<> rename(const QString &from, const QString &to)
{
    if (std::rename(QFile::encodeName(from), QFile::encodeName(to)) != 0)
        return fail(Tr::tr("%1 cannot be put in place: %2.").arg(to, qt_error_string()));
    return {};
}

Result<> exchangeFolders(const QString &staged, const QString &target)
{
    if (swapAtomically(staged, target))
        return {};
    // Otherwise the target is missing for a moment, and its files are beside `staged`.
    const QString aside = staged + ".old";
    return rename(target, aside).and_then([&] {
        const Result<> placed = rename(staged, target);
        return rename(aside, placed ? staged : target).and_then([&] { return placed; });
    });
}

/// A folder beside the target, on the same file system, which no scan reads.
class Staging final
{
public:
    Staging(const QString &folder, const Home &home)
        : m_home(home)
        , m_target(QFileInfo::exists(folder) ? QFileInfo(folder).canonicalFilePath() : folder)
        , m_place(QFileInfo(m_target).path() + u'/' + stagingPrefix + "XXXXXX")
    {
    }

    const QString &target() const { return m_target; }
    QString path() const { return m_place.filePath(QFileInfo(m_target).fileName()); }

    Result<> check() const
    {
        if (!m_place.isValid())
            return fail(Tr::tr("%1 cannot be written: %2.")
                            .arg(QFileInfo(m_target).path(), m_place.errorString()));
        return {};
    }

    /// Exchanges the two, either of which may be missing, and keeps what the target was.
    Result<QString> swap()
    {
        if (!QFileInfo::exists(m_target))
            return rename(path(), m_target).map([] { return QString(); });
        return (QFileInfo::exists(path()) ? exchangeFolders(path(), m_target)
                                          : rename(m_target, path()))
            .map([this] { return keepOld(); });
    }

private:
    QString keepOld()
    {
        const QString place = m_home.replacedFolder() + u'/'
                              + QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss-")
                              + m_place.path().section(u'-', -1);
        const QString kept = place + u'/' + QFileInfo(m_target).fileName();
        if (makeFolder(place) && (rename(path(), kept) || copyFolder(path(), kept)))
            return kept;
        m_place.setAutoRemove(false);
        return path();
    }

    const Home m_home;
    const QString m_target;
    QTemporaryDir m_place;
};

/// `folder` is a copy. A link in it gives way to a file, and is never written through.
Result<> changeCopy(const QString &folder, FileSet present, const FileSet &wanted)
{
    FileSet changed;
    Result<> done = SkillFolder::whole(folder).settleLinks(present, wanted);
    for (const QString &name : changedNames(present, wanted)) {
        if (done && leadsInto(QFileInfo(folder + u'/' + name).path(), folder))
            done = removeFile(folder, name);
        if (wanted.contains(name))
            changed.insert(name, wanted[name]);
    }
    return done.and_then([&] { return writeFiles(folder, changed); });
}

Result<> copyWhatIsLeftAlone(const QString &from, const QString &to)
{
    Result<> copied;
    for (const QString &name : SkillFolder::whole(from)
                                   .list(SkillFolder::Scope::History)
                                   .value_or(SkillFolder::Listing())
                                   .leftOut) {
        const QString path = to + u'/' + name;
        const QString above = QFileInfo(path).path();
        // A package may have overwritten a key, which then has to come back.
        const bool isNewKey = isNamedLikeAKey(name.section(u'/', -1)) && !QFileInfo::exists(path);
        if (!copied || !leadsInto(above, to) || !(isLeftAlone(name) || isNewKey))
            continue;
        std::error_code shownByTheCopy;
        std::filesystem::remove_all(QFile::encodeName(path).toStdString(), shownByTheCopy);
        copied = makeFolder(above).and_then([&] { return copyFolder(from + u'/' + name, path); });
    }
    return copied;
}

} // namespace

Result<QString> placeFiles(const QString &folder, const FileSet &files, const Home &home)
{
    if (const Result<> made = makeFolder(QFileInfo(folder).path()); !made)
        return fail(made.error());
    Staging staging(folder, home);
    const bool exists = QFileInfo::exists(staging.target());
    if (exists && !QFileInfo(staging.target()).isDir())
        return fail(Tr::tr("%1 is in the way, and is not a folder.").arg(folder));
    return staging.check()
        .and_then([&] {
            return exists ? copyFolder(staging.target(), staging.path())
                          : makeFolder(staging.path());
        })
        .and_then(
            [&] { return SkillFolder::whole(staging.path()).read(SkillFolder::Scope::Whole); })
        .and_then(
            [&](const FileSet &present) { return changeCopy(staging.path(), present, files); })
        .and_then([&] { return staging.swap(); });
}

Result<QString> putBack(const QString &folder, const QString &earlier, const Home &home)
{
    if (earlier.isEmpty() && !QFileInfo::exists(folder))
        return QString();
    Staging staging(folder, home);
    return staging.check()
        .and_then([&] {
            return earlier.isEmpty()
                       ? Result<>()
                       : copyFolder(earlier, staging.path()).and_then([&] {
                             return copyWhatIsLeftAlone(staging.target(), staging.path());
                         });
        })
        .and_then([&] { return staging.swap(); });
}

void retire(const QString &earlier)
{
    if (!earlier.isEmpty() && moveToTrash(earlier))
        QDir().rmdir(QFileInfo(earlier).path());
}

} // namespace sw
