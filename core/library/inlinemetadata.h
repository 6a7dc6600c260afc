#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace sw {

/// The requirements in a Python script's `# /// script` block (PEP 723); none without a block.
/// `requires-python` becomes a requirement of `python`.
Result<QStringList> inlineRequirementsOf(const QByteArray &script);

} // namespace sw
