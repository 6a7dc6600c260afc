#pragma once

#include "core/sandbox/permissions.h"
#include "core/sandbox/sandbox.h"

#include <QHash>

namespace sw {

/// What a work folder's commands and file tools can see. It is a value, for any thread.
struct WorkView
{
    static constexpr QLatin1StringView workPath{"/work"};
    static constexpr QLatin1StringView skillsPath{"/skills"};

    QString filesFolder; ///< On this computer, as are the next two.
    QString tempFolder;
    QString writableFolder;
    /// The copies of the skills in use, by their paths in the sandbox.
    QMap<QString, QString> skills;
    QString primarySkill; ///< One of those paths; empty if there is none.
    QString project;
    QStringList dependencies; ///< The project's folders that are there read-only.
    Permissions permissions;
    QList<Sandbox::Mount> clientMounts; ///< What a client needs to run there.

    // For a test case.
    QString standInsFolder;       ///< See writeStandIns(). Empty without any.
    QString evalsFolder;          ///< Only for the case's own commands.
    bool isAlsoWorkspace = false; ///< Other evaluators' cases know the folder as /workspace.
    QMap<QString, QString> variables;

    /// Such as "/skills/pdf".
    static QString pathOfSkill(const QString &name);

    /// Later ones lie over earlier ones.
    QList<Sandbox::Mount> mounts() const;

    struct Place
    {
        QString path;     ///< In the sandbox, without links.
        QString hostPath; ///< Empty for a folder that only holds mounts.
        bool isWritable = false;
    };
    /// Follows links as the sandbox would, so a file tool reaches nothing that the shell cannot.
    /// The end of the path need not exist. No command may be running. An error is for the model.
    Result<Place> locate(const QString &path) const;
};

/// `text` with `folder` for the placeholders by which skills name their own folder.
QString withSkillFolder(QString text, const QString &folder);

} // namespace sw
