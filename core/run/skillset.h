#pragma once

#include "core/library/catalog.h"
#include "core/run/setup.h"

namespace sw {

/// A skill as it takes part in a run.
struct ResolvedSkill
{
    Skill skill;
    SkillChoice choice;     ///< Has no values if the skill is only a dependency.
    bool isDraft = false;   ///< It has unsaved changes, in any of its files.
    bool isMounted = false; ///< The model has it as a folder, beside a work folder.
};

QStringList deprecationsAmong(const QList<ResolvedSkill> &skills);

/// The skills that a Setup can name: those of a catalog, and the unsaved drafts of some.
struct SkillSet
{
    Catalog catalog;
    QHash<QString, Skill> drafts;            ///< By path.
    QHash<QString, Skill> frozen;            ///< By path: saved skills that must not be read again.
    bool offersScripts = false;              ///< Whether models may run scripts.
    bool answersToSlash = true;              ///< `/name` in a message loads that skill.
    QHash<QString, QStringList> frozenFiles; ///< What filesOf() gives for the skills in `frozen`.

    /// Offered before the library's skills, and loaded with these choices' values.
    QList<SkillChoice> offered;
    bool offersLibrary = true;
    bool mountsSkills = false; ///< See ResolvedSkill::isMounted.
    /// If set, the model is offered exactly these skills, by path, with these descriptions.
    std::optional<QHash<QString, QString>> fixedCatalog;

    /// The chosen skill, broken or not. A file is read afresh, since another editor may have saved
    /// it.
    Result<ResolvedSkill> load(const SkillChoice &choice) const;

    /// As load(), but from the catalog where it can: quick enough for a label, and without the
    /// text.
    Result<ResolvedSkill> peek(const SkillChoice &choice) const;

    /// The Setup's enabled skills in the order of the prompt: by priority, each after those that it
    /// uses, each once. Fails for a skill that is missing or broken, and for a cycle.
    Result<QList<ResolvedSkill>> resolve(const Setup &setup) const;

    /// For callers that leave reporting the failure to other code.
    Skill loadOrEmpty(const SkillChoice &choice) const;
    Skill peekOrEmpty(const SkillChoice &choice) const;
    QList<ResolvedSkill> resolveOrEmpty(const Setup &setup) const;

    /// The names of the files that a model may read.
    QStringList filesOf(const ResolvedSkill &resolved) const;

    /// Whether one of the Setup's own skills has a script that a model could run.
    bool hasScripts(const Setup &setup) const;

    /// Snapshots the text and the file list of the Setup's saved skills, so that later edits have
    /// no effect. Does nothing if the Setup cannot be resolved.
    void freeze(const Setup &setup);

    /// `setup` without the values of parameters that its skills do not, or no longer, declare.
    Setup withoutStaleValues(Setup setup) const;

    /// Fails for a value of an undeclared parameter. In a file written by hand it is a misspelling.
    [[nodiscard]] Result<> checkValueNames(const Setup &setup) const;
};

} // namespace sw
