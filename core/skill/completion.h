#pragma once

#include "core/skill/skill.h"

namespace sw {

struct Completions
{
    qsizetype typed = 0; ///< How many characters before the cursor a choice replaces.
    QStringList choices; ///< Whole words, each with its colon or closing brace.
};

/// Completions at the end of `before`, the text up to the cursor: a key or a value in the YAML, or
/// a placeholder in the instructions. `skill` may have been parsed from slightly older text.
Completions completionsAfter(QStringView before, const Skill &skill);

} // namespace sw
