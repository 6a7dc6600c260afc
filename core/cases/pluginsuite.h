#pragma once

#include "core/skill/skill.h"

#include <QDir>

namespace sw {

/// What a Claude Code plugin's `plugin.json` says. Paths are absolute.
struct PluginManifest
{
    /// Nothing if `root` is no plugin.
    static std::optional<PluginManifest> at(const QString &root);

    QString name;
    QString casesFolder;
    QStringList skillFolders; ///< Each is a skill, or holds some.
};

/// A folder with cases of `claude plugin eval`.
struct PluginSuite
{
    /// The skill's own `evals`, and then its plugin's if that is another.
    static QList<PluginSuite> allOf(const SkillInfo &skill);

    QDir folder;
    QString pluginName; ///< Empty outside a plugin.
    QStringList otherSkills;
    bool isSkillsOwn = true;

    /// The full path of a file within the folder. Its text may go to a model, so no link may lead
    /// outside.
    Result<QString> locate(const QString &path) const;
    QStringList foldersIn(const QString &path) const;
};

/// A Markdown file of a suite: its front matter, with the rest under `bodyKey` unless that is
/// empty.
Result<QJsonObject> readPluginFile(const QString &path, const QString &bodyKey);

} // namespace sw
