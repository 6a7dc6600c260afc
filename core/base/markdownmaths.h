#pragma once

#include <QString>

/// Formulas in `$…$`, `$$…$$`, `\(…\)` and `\[…\]` are to be shown as written. Markdown would take
/// their stars for emphasis and drop their backslashes.
namespace sw {

/// Replaces Markdown's special characters, within formulas only, with inert placeholders.
QString withMathsMasked(QString markdown);
QString withMathsUnmasked(QString text);

} // namespace sw
