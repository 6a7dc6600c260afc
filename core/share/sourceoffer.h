#pragma once

#include "core/share/source.h"
#include "core/share/sourcetree.h"
#include "core/skill/skill.h"

#include <stop_token>

namespace sw {

/// A skill that a source holds, before its files are read.
struct OfferedSkill
{
    QString path; ///< Its folder in the source; empty for the root.
    QString folderName;
    SkillInfo skill;

    /// Lies within another skill, other than one at the root, and so is among that skill's files.
    bool isInsideAnother = false;
};

/// A plugin of a marketplace, or a submodule, whose skills are in another repository.
struct ExternalSource
{
    QString name;
    QString description;
    Result<Source> source; ///< An error if the address may never be followed.
};

/// The skills that a source offers, with the tree to read them from.
struct SourceOffer
{
    Source source;
    QString commit; ///< Empty unless it is from git.
    SharedTree tree;

    /// Sorted by name. Among skills with the same name the canonical one comes first;
    /// docs/sharing.md has the rule.
    QList<OfferedSkill> skills;

    /// The paths of the skills outside Source::path, by folder name.
    QMultiHash<QString, QString> outside;
    QList<ExternalSource> externalSources;
    QMap<QString, QString> submodules; ///< Addresses as they are written, by path.
    QString lfsAddress;                ///< From .lfsconfig, as written; may be empty.
    QStringList notes;                 ///< What could not be read, outside any skill.

    /// Writes nothing but a temporary folder. This blocks.
    static Result<SourceOffer> fetch(const Source &source, const std::stop_token &stop = {});

    /// Like fetch(), but does not look for skills. This blocks.
    static Result<SourceOffer> open(const Source &source, const std::stop_token &stop);

    /// The skill whose folder contains all the others, if any.
    const OfferedSkill *topSkill() const;

    /// The skills with that name, the canonical one first.
    QList<OfferedSkill> named(const QString &folderName) const;
};

} // namespace sw
