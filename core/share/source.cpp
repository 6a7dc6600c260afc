#include "core/share/source.h"

#include "core/base/files.h"
#include "core/base/inputlimits.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/library/folderwalk.h"
#include "core/share/archive.h"
#include "core/share/repository.h"
#include "core/skill/skillreader.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace sw {
namespace {

Result<Bundle> readFolder(const QString &path)
{
    const QDir top(QFileInfo(path).canonicalFilePath());
    QFileInfoList found;
    QStringList folders = {top.path()};
    qint64 bytes = 0;
    Result<> read;
    for (qsizetype next = 0; read && next < folders.size(); ++next) {
        for (const QFileInfo &entry : QDir(folders[next])
                                          .entryInfoList(QDir::AllEntries | QDir::Hidden
                                                         | QDir::System | QDir::NoDotAndDotDot)) {
            if (entry.isDir() && isToolingFolder(entry))
                continue;
            if (entry.isSymLink() || entry.isFile())
                bytes += found.emplace_back(entry).isSymLink() ? 0 : entry.size();
            else if (entry.isDir())
                folders.append(entry.filePath());
        }
        read = Bundle::checkSize(found.size() + folders.size(), bytes);
    }
    Bundle bundle;
    for (const QFileInfo &entry : std::as_const(found)) {
        const QString name = top.relativeFilePath(entry.filePath());
        read = read.and_then([&] {
            if (entry.isSymLink())
                return bundle.addLink(name, entry.dir().relativeFilePath(entry.symLinkTarget()));
            return readFileData(entry.filePath()).and_then([&](const FileData &file) {
                return bundle.addFile(name, file);
            });
        });
    }
    return read.map([&] { return bundle; });
}

Result<> checkAddress(const QString &address)
{
    static const QRegularExpression known(
        uR"(\A(?:(?:https?|ssh|git)://(?!-)\S+|file:///.+|\w[\w.-]*@\w[\w.-]*:(?![-:])\S+)\z)"_s);
    if (!address.contains(known))
        return fail(Tr::tr("“%1” is no folder, no archive and no git address.")
                        .arg(firstCodePoints(address, 200)));
    if (const QUrl url(address);
        !url.password().isEmpty() || (url.scheme().startsWith("http") && !url.userName().isEmpty()))
        return fail(Tr::tr("The address holds a name or a password, which would be stored. Use "
                           "git's credential helper, or ssh."));
    return {};
}

} // namespace

Result<Source> Source::parse(const QString &text, const QString &ref, const QString &path)
{
    static const QRegularExpression refName(uR"(\A(?:[\p{L}\p{N}_][\p{L}\p{N}_./@+-]*)?\z)"_s);
    // What a browser shows for a folder on GitHub and its like.
    static const QRegularExpression webPage(
        uR"(\A(https://[^/]+/[^/]+/[^/]+)/(?:-/)?tree/([^/]+)/?(.*)\z)"_s);
    Source source{text.trimmed(), true, ref.trimmed(), path};
    if (!QFileInfo::exists(source.location) && source.location.contains(u'#')) {
        source.ref = ref.isEmpty() ? source.location.section(u'#', -1) : source.ref;
        source.location = source.location.section(u'#', 0, -2);
    }
    if (const QRegularExpressionMatch page = webPage.match(source.location); page.hasMatch())
        source = {page.captured(1), true, source.ref.isEmpty() ? page.captured(2) : source.ref,
                  path.isEmpty() ? QUrl::fromPercentEncoding(page.captured(3).toUtf8()) : path};
    source.path = QDir::cleanPath(u'/' + source.path).sliced(1);
    if (!source.ref.contains(refName))
        return fail(
            Tr::tr("“%1” is no branch, tag or commit.").arg(firstCodePoints(source.ref, 200)));

    QFileInfo local(source.location);
    if (!local.exists())
        return checkAddress(source.location).map([&] { return source; });
    if (local.isFile() && isSkillFileName(local.fileName()))
        local.setFile(local.absolutePath());
    source.location = QDir::cleanPath(local.absoluteFilePath());
    const QDir folder(source.location);
    source.isGit =
        local.isDir()
        && (!source.ref.isEmpty() || (folder.exists("HEAD") && folder.exists("objects")));
    if (!source.isGit && !source.ref.isEmpty())
        return fail(Tr::tr("An archive has no branches or commits."));
    return source;
}

bool Source::mayNameCommit() const
{
    static const QRegularExpression commit(uR"(\A[\da-f]{7,64}\z)"_s);
    return ref.contains(commit);
}

QString Source::label() const
{
    return ref.isEmpty() ? location : location + u'#' + ref;
}

QJsonObject Source::toJson() const
{
    return {{"location", location}, {"git", isGit}, {"ref", ref}, {"path", path}};
}

Source Source::fromJson(const QJsonValue &json)
{
    return {json["location"].toString(), json["git"].toBool(), json["ref"].toString(),
            json["path"].toString()};
}

Result<Fetched> fetch(const Source &source, const std::stop_token &stop)
{
    Fetched fetched{source};
    const QFileInfo local(source.location);
    const Result<Bundle> bundle = source.isGit    ? readRepository(source, fetched.commit, stop)
                                  : local.isDir() ? readFolder(source.location)
                                                  : readArchive(source.location);
    const QString topName = local.isDir() && !source.isGit ? local.fileName() : local.baseName();
    const Result<QList<Package>> packages =
        bundle.and_then([&](const Bundle &read) { return read.packages(topName); });
    if (!packages)
        return fail(source.label() + ": " + packages.error().message, packages.error().code);
    fetched.packages = *packages;
    fetched.packages.removeIf([&](const Package &package) {
        return !source.path.isEmpty() && !(package.path + u'/').startsWith(source.path + u'/');
    });
    if (fetched.packages.isEmpty())
        return fail(Tr::tr("%1 has no skill in %2.").arg(source.label(), source.path));
    return fetched;
}

} // namespace sw
