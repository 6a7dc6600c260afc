#pragma once

#include "core/store/home.h"

#include <QTemporaryDir>

namespace sw::test {

/// A temporary folder that is the user's home for as long as it lives. Its settings name no port
/// to probe, so a test reaches only servers that it starts.
class Scratch final
{
public:
    Scratch();

    QString path(const QString &relative = {}) const;
    Home home() const { return {path("home"), path("home")}; }

    /// Writes a file with any folders that it needs, and returns its path.
    QString write(const QString &relative, const QByteArray &contents) const;
    QByteArray read(const QString &relative) const;
    bool has(const QString &relative) const;

    /// Writes a skill into the user's own folder. `fields` is YAML for the front matter.
    QString writeSkill(const QString &name, const QString &body, const QString &fields = {}) const;

    /// Whether any file below the folder holds `bytes`.
    bool anyFileHolds(const QByteArray &bytes) const;

private:
    QTemporaryDir m_folder;
};

/// The text of a standard skill.
QString skillText(const QString &name, const QString &body, const QString &fields = {});

/// `fields`, which is one line of flow-style YAML, under `metadata.skillwright`.
QString ownFields(const QString &fields);

} // namespace sw::test
