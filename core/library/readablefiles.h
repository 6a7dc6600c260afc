#pragma once

#include "core/skill/skill.h"

#include <memory>

/// Which of a skill's files may reach a model or a script; docs/trust.md has the rules. They apply
/// both to the requested path and to the path with symlinks resolved.
namespace sw {

/// The files listed to a model: relative paths, shallowest first, at most a few hundred.
QStringList readableFiles(const Skill &skill);

/// Like readableFiles(), without the cap: a model may also ask for a file that is not listed.
QStringList allReadableFiles(const Skill &skill);

Result<QString> readFileOfSkill(const Skill &skill, const QString &relativePath);

/// Finds the files that test cases use. They may lie in a folder that a model cannot read by
/// itself, such as `evals/files`.
class CaseFileFinder final
{
public:
    /// `casesFolder` is the name of the skill's folder that holds the cases.
    explicit CaseFileFinder(const Skill &skill,
                            const QString &casesFolder = QStringLiteral("evals"));

    /// All paths are from the skill's folder.
    struct Found
    {
        QString path;
        bool isFolder = false;
        QStringList files;
        QStringList withheld; ///< What the folder holds besides, being private or a bad link.
    };
    /// `path` is a file or a folder, from the skill's folder or from that of the cases.
    Result<Found> find(const QString &path) const;
    /// All that the folder of the cases holds, the answers too.
    Result<Found> findAll() const;

    /// With its unsaved changes.
    Result<QByteArray> read(const QString &path) const;

private:
    struct Access;

    Result<Found> list(const QString &folder, bool withCases) const;

    std::shared_ptr<const Access> m_access;
};

/// "python3", "bash" or "node", by the file's suffix; empty if it is not a script.
QString interpreterFor(const QString &path);
bool isScriptName(const QString &path);
QStringList scriptsAmong(QStringList files);

/// The relative paths of the skill's files that a script can see. Fails past the limit.
/// `withPackages` adds `node_modules`, which can hold thousands. If `heldBack` is given, files that
/// git ignores are excluded too, and it receives the excluded paths that the author might expect.
Result<QStringList> filesForScripts(const Skill &skill, bool withPackages = false,
                                    QStringList *heldBack = nullptr);

/// A hash that changes when one of filesForScripts() or the Node packages change.
size_t stampOfFiles(const Skill &skill);

/// Resolves a script's path, as a user or a model wrote it, to one of `files`.
Result<QString> locateScript(const Skill &skill, const QString &path, const QStringList &files);

} // namespace sw
