#pragma once

#include "core/sandbox/scriptfile.h"
#include "core/skill/skill.h"

#include <QTemporaryDir>

#include <memory>

namespace sw {

/// The folders of one run of a script. The script sees a copy of its skill, so what runs is what
/// the user agreed to, whatever happens to the original meanwhile. Everything here blocks.
class Stage final
{
public:
    struct Harvest
    {
        QList<ScriptFile> files;
        QStringList notes;
        bool isIncomplete = false;
    };

    static Result<std::shared_ptr<const Stage>> create(const Skill &skill);
    ~Stage();

    /// Changes with any file that a script can see.
    const QString &digest() const { return m_digest; }
    const QStringList &files() const { return m_files; }

    QString skillFolder() const { return m_root.filePath("skill"); }

    /// Holds the two below.
    QString writableFolder() const { return m_root.filePath("writable"); }
    QString workFolder() const { return writableFolder() + "/work"; }
    QString tempFolder() const { return writableFolder() + "/tmp"; }

    /// Removes what an earlier attempt left, and puts `inputs` into the working folder.
    [[nodiscard]] Result<> reset(const QList<ScriptFile> &inputs) const;

    /// The regular files in the working folder that are not among `inputs`, or have changed.
    Harvest harvest(const QList<ScriptFile> &inputs) const;

private:
    Stage();
    Result<> copyFrom(const Skill &skill);

    QTemporaryDir m_root;
    QStringList m_files;
    QStringList m_heldBack;
    QString m_digest;
};

} // namespace sw
