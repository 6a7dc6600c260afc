#pragma once

#include "core/base/result.h"

#include <QRegularExpression>

/// Regular expressions that authors write. Both dialects take `\uXXXX` and `\p{Letter}`.
namespace sw {

enum class PatternDialect {
    Unicode,    ///< PCRE, in which `\w` and `\b` know every script.
    JsonSchema, ///< ECMA-262: `\d` and `\w` are ASCII, and `$` is the very end.
};

struct PatternOptions
{
    PatternDialect dialect = PatternDialect::Unicode;
    bool ignoresCase = false;
    qsizetype stepLimit = 1'000'000; ///< A match that backtracks more is aborted as invalid.
};

/// The error is a phrase, such as "missing closing parenthesis".
Result<QRegularExpression> compilePattern(const QString &pattern,
                                          const PatternOptions &options = {});

/// Translates without compiling, for a caller that embeds the pattern in a larger expression.
QString toPcre(const QString &pattern, PatternDialect dialect = PatternDialect::Unicode);

} // namespace sw
