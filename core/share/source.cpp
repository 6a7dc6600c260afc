#include "core/share/source.h"

#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/skill/skillreader.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>
#include <QUrl>

namespace sw {
namespace {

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

/// Expands `owner/repo`, and adds the scheme to an address that lacks one.
QString withScheme(const QString &address)
{
    static const QRegularExpression host(
        uR"(\A(?:[A-Za-z\d-]+\.)+[A-Za-z]{2,}(?::\d+)?/[^/]+/[^/])"_s);
    static const QRegularExpression shorthand(
        uR"(\A(?:github:)?([A-Za-z\d][A-Za-z\d-]*/[A-Za-z\d_.-]+(?<!\.zip|\.skill|\.md))/?\z)"_s);
    if (const QRegularExpressionMatch match = shorthand.match(address); match.hasMatch())
        return "https://github.com/" + match.captured(1);
    return address.contains(host) ? "https://" + address : address;
}

/// Splits the URL of a repository's web page into the clone address and Source::page.
void splitWebAddress(Source &source)
{
    static const QRegularExpression pages[] = {
        QRegularExpression(
            uR"(\A(https?://[^/]+/.+?)/-/(?:(?:tree|blob|raw|commit|tags)/(.+)|.*)\z)"_s),
        QRegularExpression(
            uR"(\A(https://raw\.githubusercontent\.com/[^/]+/[^/]+)/(?:refs/(?:heads|tags)/)?(.+)\z)"_s),
        QRegularExpression(
            uR"(\A(https?://[^/]+/[^/]+/[^/]+)/(?:tree|blob|raw|commit|releases/tag|src/(?:branch|tag|commit))/(?:refs/(?:heads|tags)/)?(.+)\z)"_s)};
    QString &address = source.location;
    address = address.section(u'?', 0, 0).replace("://www.github.com/", "://github.com/");
    while (address.endsWith(u'/'))
        address.chop(1);
    for (const QRegularExpression &page : pages) {
        if (const QRegularExpressionMatch match = page.match(address); match.hasMatch()) {
            source.page = QUrl::fromPercentEncoding(match.captured(2).toUtf8());
            address = match.captured(1).replace("://raw.githubusercontent.com/", "://github.com/");
            return;
        }
    }
}

Result<Source> withLocalPath(Source source)
{
    QFileInfo local(source.location);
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

} // namespace

Result<> checkRef(const QString &ref)
{
    static const QRegularExpression refName(uR"(\A(?:[\p{L}\p{N}_][\p{L}\p{N}_./@+-]*)?\z)"_s);
    if (!ref.contains(refName))
        return fail(Tr::tr("“%1” is no branch, tag or commit.").arg(firstCodePoints(ref, 200)));
    return {};
}

Result<Source> Source::parse(const QString &text, const QString &ref, const QString &path)
{
    Source source{text.trimmed(), true, ref.trimmed(), QDir::cleanPath(u'/' + path).sliced(1)};
    QString fragment;
    if (!QFileInfo::exists(source.location) && source.location.contains(u'#')) {
        fragment = source.location.section(u'#', -1);
        source.location = source.location.section(u'#', 0, -2);
    }
    const bool isLocal = QFileInfo::exists(source.location);
    if (!isLocal)
        source.location = withScheme(source.location);
    if (!isLocal && source.location.startsWith("http")) {
        const bool hasQuery = source.location.contains(u'?');
        splitWebAddress(source);
        if (hasQuery || !source.page.isEmpty() || fragment == "readme")
            fragment.clear(); // A page anchor, not a ref.
    }
    if (source.ref.isEmpty())
        source.ref = fragment;
    return checkRef(source.ref).and_then([&] {
        return isLocal ? withLocalPath(source)
                       : checkAddress(source.location).map([&] { return source; });
    });
}

Result<QString> Source::addressNamed(const QString &address) const
{
    QString whole = address.trimmed();
    if (whole.startsWith("../") || whole.startsWith("./")) {
        static const QRegularExpression server(uR"(\A(\w+://[^/]*/|[^/:]+:)(.*)\z)"_s);
        const QRegularExpressionMatch own = server.match(location);
        whole = own.captured(1) + QDir::cleanPath(own.captured(2) + u'/' + whole);
    }
    if (whole.startsWith("file:") || whole.contains("/../") || !checkAddress(whole))
        return fail(Tr::tr("“%1” is not on a server, so it is not followed.")
                        .arg(firstCodePoints(QUrl(address).toDisplayString(), 200)));
    return whole;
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
    return {{"location", location},
            {"git", isGit},
            {"ref", ref},
            {"path", path},
            {"followed", QJsonArray::fromStringList(followed)},
            {"included", QJsonArray::fromStringList(included)}};
}

Source Source::fromJson(const QJsonValue &json)
{
    return {.location = json["location"].toString(),
            .isGit = json["git"].toBool(),
            .ref = json["ref"].toString(),
            .path = json["path"].toString(),
            .followed = json["followed"].toVariant().toStringList(),
            .included = json["included"].toVariant().toStringList()};
}

} // namespace sw
