#pragma once

namespace sw::ui {

/// Lets screen readers read a VisualEditor. They get the source, whose markers say what the
/// formatting is.
void installVisualAccessibility();

} // namespace sw::ui
