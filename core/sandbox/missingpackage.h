#pragma once

#include "core/library/toolchain.h"
#include "core/skill/skill.h"

namespace sw {

/// A package whose import failed. Its names come from a stranger's output, and are validated.
struct MissingPackage
{
    enum class Language { Python, Node };

    Language language = Language::Python;
    QString module;
    QString name; ///< On PyPI or npm. For Python it is a guess, unless the module is well known.
    SkillInfo skill;
    QString command; ///< Installs it.

    bool isSameAs(const MissingPackage &other) const
    {
        return language == other.language && name == other.name;
    }
};

/// Whether `output` could hold a failed import. Much quicker than missingPackagesIn().
bool mentionsFailedImport(const QString &output);

/// The first few packages that `output` says could not be imported. Leaves out the skill's own
/// modules, Python's, and what has been installed for the skill since.
QList<MissingPackage> missingPackagesIn(const QString &output, const SkillInfo &skill,
                                        const Toolchain &toolchain);

} // namespace sw
