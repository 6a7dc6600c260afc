#pragma once

#include "core/base/textsearch.h"
#include "core/skill/skill.h"

#include <stop_token>

namespace sw {

/// All that an author would edit in the skill's folder, by relative path: no links, none of a
/// tool's state, and nothing of a skill within it. `isCut` is set past the limit on files.
QStringList filesInSkill(const SkillInfo &skill, bool *isCut = nullptr);

struct FileMatches
{
    struct Match
    {
        TextRange range;
        int line = 1;
        QString excerpt;
    };

    QString skillPath;
    QString path;
    QList<Match> matches;
};

struct SearchOutcome
{
    static constexpr qsizetype mostMatches = 2000;

    QList<FileMatches> files;
    bool isCut = false;     ///< There are further matches.
    QStringList unsearched; ///< Text that is too large, unreadable or not Unicode.
};

/// Searches the text files of `skills`, on all cores. `drafts` are by path. This blocks.
Result<SearchOutcome> searchFiles(const QList<SkillInfo> &skills,
                                  const QHash<QString, QString> &drafts, const TextSearch &search,
                                  const std::stop_token &stop = {});

} // namespace sw
