#pragma once

#include "core/skill/fields.h"

namespace sw {

struct OutlineEntry
{
    QString title;
    int line = 1;
    int depth = 0;
    bool isField = false;
};

/// The keys of the YAML down to the names of parameters, then the headings outside code.
QList<OutlineEntry> outlineOf(const Skill &skill);

/// The line on which a field is written, or else that of its nearest parent.
int lineOfField(const Skill &skill, const FieldPath &path);

} // namespace sw
