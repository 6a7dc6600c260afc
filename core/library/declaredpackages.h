#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <functional>

namespace sw {

/// One of the `dependencies` of a package.json.
struct NodeDependency
{
    QString name;
    QString range;
    QString folder; ///< Of the package.json, relative to the skill's.
    /// The version in the skill's node_modules, if it is there.
    std::optional<QString> installedVersion;
};

/// What a skill's files, other than its SKILL.md, say that its scripts need.
struct DeclaredPackages
{
    QStringList python; ///< As in Requirements.
    QList<NodeDependency> node;
    QList<Error> problems; ///< Why a declaration was not read. The code is the name of its file.
    QStringList scripts;   ///< The Python files that were searched, relative to the folder.

    /// Changes with what is declared and installed, and is 0 if nothing is declared.
    size_t hash() const;
};

/// Whether a file of this name can hold a declaration, or be included by one.
bool mayDeclarePackages(const QString &fileName);

/// Reads requirements.txt with its `-r` files, package.json, and the PEP 723 blocks of Python
/// files, at the top of a skill and in `scripts`. All paths are relative to the skill's folder.
DeclaredPackages
readDeclaredPackages(const QStringList &files,
                     const std::function<Result<QByteArray>(const QString &)> &read);

/// The same for the skill whose file is `skillPath`; nothing for a loose skill. The files are read
/// again only once one has changed. Thread-safe.
DeclaredPackages declaredPackagesOf(const QString &skillPath);

/// Whether `name` is a valid name on npm, and so also free of shell syntax and of "..".
bool isNodePackageName(const QString &name);

} // namespace sw
