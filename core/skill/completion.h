#pragma once

#include "core/skill/skill.h"

namespace sw {

struct Completions
{
    qsizetype typed = 0; ///< How many characters before the cursor a choice replaces.
    QStringList choices; ///< Each whole, with its colon or its closing brace.
};

/// What may follow `before`, the text up to the cursor: a key or a value in the YAML, or a
/// placeholder in the instructions. `skill` may be a little older than that text.
Completions completionsAfter(QStringView before, const Skill &skill);

} // namespace sw
