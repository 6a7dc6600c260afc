#include "core/library/privatefiles.h"

#include "core/base/folderlisting.h"
#include "core/base/git.h"
#include "core/base/inputlimits.h"
#include "core/base/textfile.h"
#include "core/base/tr.h"
#include "core/library/folderwalk.h"
#include "core/lint/secrets.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace sw {
namespace {

enum class FileKind { Content, KeyStore, Secrets, Settings, Unknown };

FileKind kindByName(const QString &path)
{
    static const QRegularExpression backup(uR"((?:\.(?:bak|old|orig|backup|save)|~)+$)"_s);
    const QString fileName = lastComponentOf(path).remove(backup);
    const auto pattern = [](const QString &text) {
        return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption);
    };
    static const QRegularExpression keyStore =
        pattern(uR"(\.(?:p12|pfx|jks|keystore|kdbx|ppk)$)"_s);
    static const QRegularExpression content = pattern(
        uR"(\.(?:mdx?|rst|html?|ipynb|py|[cm]?[jt]sx?|(?:ba|z)?sh|rb|go|rs|java|kt|swift|php|pl|ps1|cs?|cpp|h|xsd|svg|png|jpe?g|gif|webp|pdf|ttf)$)"
        uR"(|(?:^|\.)(?:evals|triggers)\.json$)"_s);
    static const QRegularExpression secrets =
        pattern(uR"(\.env\b|^env\.|^[._](?:netrc|npmrc|pypirc|pgpass|htpasswd)$)"
                uR"(|(?:credential|secret|cookie|password|token|key)s?(?:\.\w+)?$)"_s);
    static const QRegularExpression settings =
        pattern(uR"(\.(?:jsonc?|ya?ml|toml|ini|cfg|cnf|conf|properties|tfvars|tfstate|config)$)"
                uR"(|^(?:settings|config)\w*\.xml$|^\.?\w*(?:rc|cfg|config)$|^\.boto$)"_s);
    if (fileName.contains(content))
        return FileKind::Content;
    if (fileName.contains(keyStore))
        return FileKind::KeyStore;
    static const QRegularExpression secretsFolder =
        pattern(uR"((?:^|/)\.?(?:secrets?|credentials?)/[^/]+$)"_s);
    if (fileName.contains(secrets) || path.contains(secretsFolder))
        return FileKind::Secrets;
    return fileName.contains(settings) ? FileKind::Settings : FileKind::Unknown;
}

QString reasonText(Omission reason)
{
    switch (reason) {
    case Omission::ToolState:
        return Tr::tr("A tool's own state");
    case Omission::Credential:
        return Tr::tr("Credentials");
    case Omission::IgnoredByGit:
        return Tr::tr("Ignored by git");
    case Omission::TestCases:
        return Tr::tr("Test cases");
    case Omission::Unrelated:
        return Tr::tr("Beside the skill, and not named by it");
    case Omission::TooLarge:
        return Tr::tr("Too large for the history");
    case Omission::BadLink:
        return Tr::tr("Links that lead outside, nowhere or to something private");
    case Omission::Unusable:
        return Tr::tr("No regular file, or with a name that is unfit or not in UTF-8");
    }
    Q_UNREACHABLE();
}

bool isInCheckout(QString folder)
{
    while (!folder.isEmpty() && !QFileInfo::exists(folder + "/.git"))
        folder = parentOf(folder);
    return !folder.isEmpty();
}

} // namespace

QStringList omissionLines(const Omissions &omissions)
{
    QMap<Omission, QStringList> names;
    for (const auto [name, reason] : omissions.asKeyValueRange())
        names[reason].append(name);
    QStringList lines;
    for (const auto [reason, each] : names.asKeyValueRange())
        lines.append(Tr::tr("%1: %2.").arg(reasonText(reason), each.join(", ")));
    return lines;
}

QString omissionNote(const Omissions &omissions)
{
    return omissions.isEmpty() ? QString()
                               : Tr::tr("Left out. %1").arg(omissionLines(omissions).join(u' '));
}

QStringList includableAmong(const Omissions &omissions)
{
    QStringList names;
    for (const auto [name, reason] : omissions.asKeyValueRange()) {
        if (reason != Omission::BadLink && reason != Omission::Unusable
            && lastComponentOf(name) != ".git")
            names.append(name);
    }
    return names;
}

bool isToolState(const QString &relativePath)
{
    static const QRegularExpression state(
        uR"((?:^|/)(?:\.(?:hg|svn|ssh|gnupg|aws|cache|tox|DS_Store|\w+_history|ipynb_checkpoints|(?:pytest|mypy|ruff)_cache))"
        uR"(|\.env(?:\.(?!(?:[^/]*\.)?(?:example|sample|template|dist|defaults)(?:[./]|$))[^/]+)?)"
        uR"(|\.claude/settings\.local\.json|__MACOSX|\._[^/]+|Icon\r|Thumbs\.db|desktop\.ini|[^/]+\.pyc)(?:/|\z))"_s);
    // On a case-insensitive file system, git accepts `.GIT` too.
    return relativePath.contains(state)
           || std::ranges::any_of(relativePath.toLower().split(u'/'), isToolingName);
}

bool isCredential(const QString &path, const QByteArray &contents)
{
    const FileKind kind = kindByName(path);
    if (kind == FileKind::Content || kind == FileKind::KeyStore)
        return kind == FileKind::KeyStore;
    if (kind == FileKind::Unknown && !contents.contains("PRIVATE KEY")
        && !QStringConverter::encodingForData(contents) && !path.endsWith(".der"))
        return false;
    const Result<TextFile> file = TextFile::decode(contents);
    if (!file) // A DER key starts with a SEQUENCE and a version number.
        return contents.startsWith("\x30\x82") && contents.mid(4, 2) == "\x02\x01";
    const QString &text = file->text();
    if (holdsPrivateKey(text))
        return true;
    return kind != FileKind::Unknown && holdsSecretValue(text, kind == FileKind::Secrets);
}

bool isCredentialFile(const QString &path)
{
    if (kindByName(path) == FileKind::Content)
        return false;
    QFile file(path);
    const bool isSmall = file.size() <= limits::skillFileBytes && file.open(QIODevice::ReadOnly);
    return isCredential(path, isSmall ? file.readAll() : QByteArray());
}

QSet<QString> ignoredByGit(const QString &folder)
{
    const QString real = QFileInfo(folder).canonicalFilePath();
    if (!isInCheckout(real))
        return {};
    const QByteArray listing =
        Git{real}
            .run({"ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"})
            .value_or("");
    QSet<QString> names;
    for (const QString &name : QString::fromUtf8(listing).split(QChar::Null, Qt::SkipEmptyParts))
        names.insert(name.endsWith(u'/') ? name.chopped(1) : name);
    return names.contains(".") ? QSet<QString>() : names;
}

QSet<QString> ignoredByGit(const QString &folder, const QStringList &names)
{
    const QString real = QFileInfo(folder).canonicalFilePath();
    if (!isInCheckout(real))
        return {};
    const QByteArray found =
        Git{real}
            .run({"check-ignore", "-z", "--stdin"}, names.join(QChar::Null).toUtf8())
            .value_or("");
    const QStringList ignored = QString::fromUtf8(found).split(QChar::Null, Qt::SkipEmptyParts);
    return {ignored.begin(), ignored.end()};
}

} // namespace sw
