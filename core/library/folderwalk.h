#pragma once

#include "core/library/catalog.h"

#include <QSet>

#include <functional>
#include <stop_token>

class QFileInfo;

namespace sw {

/// Walks library sources to find skill and flow files. Follows symlinks, and visits each real path
/// once.
class FolderWalk final
{
public:
    struct Find
    {
        QString path;
        bool mayHavePackages = false; ///< False if declaredPackagesOf() would find nothing.
    };

    std::stop_token stop;
    std::function<void(const Find &)> found;
    std::function<void(const QString &)> foundFlow;

    /// Called with each folder whose contents matter, before they are read.
    std::function<void(const QString &)> entering;

    /// Why the walk may be incomplete.
    QStringList problems;

    void visit(const LibrarySource &source);

private:
    struct Place
    {
        QString path;
        QString realPath;
    };

    bool isFirstVisit(const Place &place);
    void enter(const QString &folder) const;
    void addFile(const Place &file, bool mayHavePackages);
    void visitFolder(const Place &folder, int depth, bool insideSkill);

    QSet<QString> m_visited;
    int m_count = 0;
    bool m_reportedDepth = false;
};

/// Whether a walk finds `path` before `otherPath`. Both lie in the same source.
bool precedesInWalk(const QString &path, const QString &otherPath);

/// Version control data, installed packages and caches: never part of a skill.
bool isToolingFolder(const QFileInfo &folder);
bool isToolingName(const QString &name);

/// The name prefix of a Transaction's staging folder, which counts as a tooling folder.
inline const QString stagingPrefix = QStringLiteral(".skillwright-");

} // namespace sw
