#pragma once

#include "core/eval/suitereport.h"

namespace sw {

/// A test suite for each skill. A baseline that fails a case is no failure of the build, so it
/// appears only with its errors.
QByteArray toJUnit(const SuiteReport &suite, const RunOf &runOf);

} // namespace sw
