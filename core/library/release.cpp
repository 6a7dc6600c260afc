#include "core/library/release.h"

#include "core/base/files.h"
#include "core/base/folderlisting.h"
#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/textfile.h"
#include "core/base/tr.h"
#include "core/skill/skillreader.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace sw {
namespace {

constexpr int releaseFormat = 1;
constexpr auto formatKey = "skillwright_release"_L1;
constexpr auto fileName = "/release.json"_L1;

} // namespace

QString skillIdOf(const QString &skillPath)
{
    // The trailing "/." resolves a symlink to the folder.
    return lastingFileId(isSkillFileName(lastComponentOf(skillPath)) ? parentOf(skillPath) + "/."
                                                                     : skillPath);
}

QList<Release> readReleases(const QString &releasesFolder, QStringList &problems)
{
    if (releasesFolder.isEmpty())
        return {};
    QList<Release> releases;
    for (const QFileInfo &entry :
         QDir(releasesFolder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QString folder = entry.filePath();
        if (!QFileInfo::exists(folder + fileName))
            continue; // Incomplete: release.json is written last.
        const QJsonValue json =
            TextFile::read(folder + fileName, limits::skillFileBytes)
                .and_then([](const TextFile &file) { return parseJson(file.text().toUtf8()); })
                .value_or(QJsonValue());
        if (json[formatKey] != releaseFormat) {
            problems.append(
                Tr::tr("The release in %1 is damaged, or from a newer Skillwright.").arg(folder));
            continue;
        }
        releases.append({folder, folder + u'/' + json["file"].toString(), json["origin"].toString(),
                         json["skill_id"].toString(), json["name"].toString(),
                         json["version"].toString(), json["note"].toString(),
                         json["deprecated"].toString(),
                         QDateTime::fromString(json["created"].toString(), Qt::ISODateWithMs),
                         json["revision"].toInteger()});
    }
    std::ranges::sort(releases, {}, &Release::created);
    return releases;
}

Result<> writeRelease(const Release &release)
{
    const QJsonObject json{{formatKey, releaseFormat},
                           {"file", QDir(release.folder).relativeFilePath(release.path)},
                           {"origin", release.origin},
                           {"skill_id", release.skillId},
                           {"name", release.name},
                           {"version", release.version},
                           {"note", release.note},
                           {"deprecated", release.deprecated},
                           {"created", release.created.toUTC().toString(Qt::ISODateWithMs)},
                           {"revision", release.revisionId}};
    return writeFile(release.folder + fileName, QJsonDocument(json).toJson());
}

} // namespace sw
