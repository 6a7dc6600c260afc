#pragma once

#include "core/base/result.h"

#include <QSettings>

#include <memory>

namespace sw {

/// The paths of a user's settings and data. The path getters create nothing on disk.
struct Home
{
    QString configFolder;
    QString dataFolder;

    /// `SKILLWRIGHT_HOME` if it is set, else the platform's standard folders.
    static Home standard();

    QString settingsFile() const { return configFolder + "/settings.ini"; }
    QString ownWordsFile() const { return configFolder + "/words.txt"; }
    QString databaseFile() const { return dataFolder + "/skillwright.db"; }
    QString skillsFolder() const { return dataFolder + "/skills"; }
    QString draftsFolder() const { return dataFolder + "/drafts"; }
    QString modelsFolder() const { return dataFolder + "/models"; }
    QString environmentsFolder() const { return dataFolder + "/environments"; }
    QString releasesFolder() const { return dataFolder + "/releases"; }
    QString checkoutsFolder() const { return dataFolder + "/checkouts"; }
    QString replacedFolder() const { return dataFolder + "/replaced"; }
    QString journalFolder() const { return dataFolder + "/journal"; }
    QString workFolder() const { return dataFolder + "/work"; }
    QString workFolder(const QString &name) const { return workFolder() + u'/' + name; }
    QString commitsFolder() const { return dataFolder + "/commits"; }
    QString logFile() const { return dataFolder + "/skillwright.log"; }

    /// Held by whoever changes a skill.
    QString lockFile() const { return dataFolder + "/skills.lock"; }

    /// Refuses a file that is damaged or from a newer version: writing to it would lose settings.
    Result<std::unique_ptr<QSettings>> openSettings() const;
};

/// Writes changed settings to disk now, with their format version.
[[nodiscard]] Result<> commitSettings(QSettings &settings);

} // namespace sw
