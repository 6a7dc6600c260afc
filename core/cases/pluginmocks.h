#pragma once

#include "core/cases/pluginsuite.h"
#include "core/cases/testcase.h"

namespace sw {

/// Adds the mocks in that folder of the suite as stand-ins, in place of those of the same name.
[[nodiscard]] Result<> addPluginMocks(const PluginSuite &suite, const QString &folder,
                                      TestCase &test);

} // namespace sw
