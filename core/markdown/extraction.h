#pragma once

#include "core/markdown/change.h"
#include "core/skill/skill.h"

/// Turning a selection into a parameter, or into a file of its own.
namespace sw::md {

struct Extraction
{
    QString text; ///< The whole skill.
    qsizetype caret = 0;
};

/// Puts a placeholder in the selection's place, and declares the parameter with that default.
Result<Extraction> extractParameter(const Skill &skill, TextRange selection, const QString &name,
                                    const QString &value);

/// What would move to a reference file.
struct Passage
{
    /// It takes in the whole of a table or a code block. Fails if it holds a placeholder, which is
    /// filled in only in the skill's own file.
    static Result<Passage> of(const Source &source, TextRange selection,
                              const QList<Parameter> &parameters);

    TextRange range;
    QString text;
    QString title;   ///< Of the heading that it starts with, or that it is under.
    QString heading; ///< The line of the first, which stays above the link.

    Change replacedBy(const QString &link) const;
};

} // namespace sw::md
