#pragma once

#include <QString>

/// Formulas in `$…$`, `$$…$$`, `\(…\)` and `\[…\]` are to be shown as written. Markdown would take
/// their stars for emphasis and drop their backslashes.
namespace sw {

/// Replaces those characters, within formulas only, with ones that mean nothing to Markdown.
QString withMathsMasked(QString markdown);
QString withMathsUnmasked(QString text);

} // namespace sw
