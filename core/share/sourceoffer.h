#pragma once

#include "core/share/source.h"
#include "core/share/sourcetree.h"
#include "core/skill/skill.h"

#include <stop_token>

namespace sw {

/// A skill that a source holds, before its files are read.
struct OfferedSkill
{
    QString path; ///< Of its folder in there; empty for the top.
    QString folderName;
    SkillInfo skill;
    bool isInsideAnother =
        false; ///< Other than one at the top. It is then part of that one's files.
};

/// A plugin of a marketplace, or a submodule, whose skills are in another repository.
struct Referral
{
    QString name;
    QString description;
    Result<Source> source; ///< Fails for an address that is never followed.
};

/// What a source has.
struct SourceOffer
{
    Source source;
    QString commit; ///< Empty unless it is from git.
    SharedTree tree;

    /// By name. Of namesakes the canonical one comes first; docs/sharing.md has the rule.
    QList<OfferedSkill> skills;
    QMultiHash<QString, QString>
        outside; ///< Skills beyond the source's path, by their folders' names.
    QList<Referral> referrals;
    QMap<QString, QString> submodules; ///< Addresses as they are written, by path.
    QString lfsAddress;                ///< As written, if the source names one.
    QStringList notes;                 ///< What could not be read, outside any skill.

    /// Writes nothing but a temporary folder. This blocks.
    static Result<SourceOffer> fetch(const Source &source, const std::stop_token &stop = {});

    /// The same without looking for skills. This blocks.
    static Result<SourceOffer> open(const Source &source, const std::stop_token &stop);

    /// The one in whose folder all the others lie, if any.
    const OfferedSkill *topSkill() const;

    /// The places of the skills of that name, the canonical one first.
    QList<OfferedSkill> named(const QString &folderName) const;
};

} // namespace sw
