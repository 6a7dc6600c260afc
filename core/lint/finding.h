#pragma once

#include "core/skill/skill.h"

#include <functional>

namespace sw {

struct Fix
{
    enum class Kind {
        Safe,     ///< It keeps what the author meant, so `lint --fix` applies it.
        Choice,   ///< It is one of several remedies, or removes something.
        Reencode, ///< The text stays, and the file becomes plain UTF-8.
    };

    QString title;
    Kind kind = Kind::Safe;
    /// The skill's text afterwards. It mends every fault of its kind that needs no separate choice.
    std::function<Result<QString>(const Skill &)> text;
};

struct Finding : Diagnostic
{
    std::optional<Fix> fix;
};

using Findings = QList<Finding>;

/// Of one kind in one skill. More would say nothing new, and a fix covers them all.
constexpr qsizetype maxFindingsOfAKind = 50;

/// A finding about some of the skill's text.
inline Finding findingAt(const Skill &skill, TextRange range, Severity severity,
                         const QString &code, const QString &message, std::optional<Fix> fix = {})
{
    return {{severity, code, lineNumberAt(skill.text, range.start), message, range},
            std::move(fix)};
}

} // namespace sw
