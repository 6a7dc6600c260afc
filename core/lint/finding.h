#pragma once

#include "core/skill/skill.h"

#include <functional>

namespace sw {

struct Fix
{
    enum class Kind {
        Safe,     ///< Keeps the author's intent, so `lint --fix` applies it.
        Choice,   ///< One of several remedies, or removes something.
        Reencode, ///< The text stays, and the file becomes plain UTF-8.
    };

    QString title;
    Kind kind = Kind::Safe;
    /// Returns the fixed text. Repairs every fault of this kind that needs no separate choice.
    std::function<Result<QString>(const Skill &)> text;
};

struct Finding : Diagnostic
{
    std::optional<Fix> fix;
};

using Findings = QList<Finding>;

/// The cap on findings with one code in one skill. More would add nothing, and a fix covers all.
constexpr qsizetype maxFindingsOfAKind = 50;

/// A finding about a range of the skill's text.
inline Finding findingAt(const Skill &skill, TextRange range, Severity severity,
                         const QString &code, const QString &message, std::optional<Fix> fix = {})
{
    return {{severity, code, lineNumberAt(skill.text, range.start), message, range},
            std::move(fix)};
}

} // namespace sw
