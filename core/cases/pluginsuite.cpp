#include "core/cases/pluginsuite.h"

#include "core/base/files.h"
#include "core/base/folderlisting.h"
#include "core/base/inputlimits.h"
#include "core/base/textfile.h"
#include "core/base/tr.h"
#include "core/base/yaml.h"
#include "core/cases/criteria.h"
#include "core/cases/foreigncases.h"

#include <QRegularExpression>

namespace sw {

namespace {

QStringList realFoldersIn(const QString &folder)
{
    return QDir(folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Name);
}

QStringList skillsOfPlugin(const PluginManifest &manifest)
{
    QStringList names;
    for (const QString &folder : manifest.skillFolders)
        names += QFileInfo::exists(folder + "/SKILL.md") ? QStringList(lastComponentOf(folder))
                                                         : realFoldersIn(folder);
    names.removeDuplicates();
    return names;
}

} // namespace

std::optional<PluginManifest> PluginManifest::at(const QString &root)
{
    const QString path = root + "/.claude-plugin/plugin.json";
    if (!QFileInfo::exists(path))
        return {};
    const QJsonValue json = readDataFile(path).value_or(QJsonValue());
    const auto fromRoot = [&](const QString &name) { return QDir::cleanPath(root + u'/' + name); };
    PluginManifest manifest{json["name"].toString(),
                            fromRoot(json["experimental"]["evals"].toString("evals"))};
    for (const QString &name : textsIn(json["skills"]) + QStringList{"skills"})
        manifest.skillFolders.append(fromRoot(name));
    return manifest;
}

QList<PluginSuite> PluginSuite::allOf(const SkillInfo &skill)
{
    constexpr int deepestSkill = 4;
    PluginSuite own{QDir(skill.folder() + "/evals")};
    QString root = skill.folder();
    for (int depth = 0; depth <= deepestSkill && !root.isEmpty(); ++depth, root = parentOf(root)) {
        const std::optional<PluginManifest> manifest = PluginManifest::at(root);
        if (!manifest)
            continue;
        if (depth > 0 && !manifest->skillFolders.contains(skill.folder())
            && !manifest->skillFolders.contains(parentOf(skill.folder())))
            break;
        own.pluginName = manifest->name;
        if (manifest->casesFolder == own.folder.path() || !leadsInto(manifest->casesFolder, root))
            break;
        PluginSuite shared{QDir(manifest->casesFolder), manifest->name,
                           depth > 0 ? skillsOfPlugin(*manifest) : QStringList(), false};
        shared.otherSkills.removeAll(skill.folderName());
        return {own, shared};
    }
    return {own};
}

Result<QString> PluginSuite::locate(const QString &path) const
{
    const QString full = QDir::cleanPath(folder.path() + u'/' + path);
    if (!QFileInfo::exists(full) || !leadsInto(full, folder.path()))
        return fail(Tr::tr("“%1” is not in the folder of the cases.").arg(path));
    return full;
}

QStringList PluginSuite::foldersIn(const QString &path) const
{
    return realFoldersIn(folder.filePath(path));
}

Result<QJsonObject> readPluginFile(const QString &path, const QString &bodyKey)
{
    static const QRegularExpression frontMatter(
        uR"(\A\s*---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|\z))"_s);
    return TextFile::read(path, limits::skillFileBytes)
        .and_then([&](const TextFile &file) {
            const QRegularExpressionMatch match = frontMatter.match(file.text());
            return parseYaml(match.captured(1), 2).map([&](const YamlNode &yaml) {
                QJsonObject json = yaml.toJson().toObject();
                const QString body = file.text().sliced(match.capturedLength()).trimmed();
                if (!body.isEmpty())
                    json.insert(bodyKey, body);
                return json;
            });
        })
        .map_error([&](const Error &error) {
            return Error{QFileInfo(path).fileName() + ": " + error.message, {}, error.line};
        });
}

} // namespace sw
