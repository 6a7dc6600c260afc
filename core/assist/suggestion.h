#pragma once

#include "core/assist/skilltexts.h"
#include "core/base/result.h"

namespace sw {

/// One change that the assistant proposes, to be accepted or rejected by itself.
struct Suggestion
{
    /// One for each run of changed lines. A file that is new, or is JSON, is changed as a whole.
    static QList<Suggestion> between(const SkillTexts &before, const SkillTexts &after);

    QString file;
    std::optional<QString> base; ///< The file's text when it was proposed; nothing for a new file.
    RangeEdit edit;              ///< Of `base`.

    QString oldText() const
    {
        return base.value_or(QString()).mid(edit.range.start, edit.range.length);
    }
    /// The same edit of a later text of the file. Fails if those lines have changed since.
    Result<RangeEdit> rebasedOn(const QString &text) const;
};

} // namespace sw
