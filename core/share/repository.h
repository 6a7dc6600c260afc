#pragma once

#include "core/share/source.h"

namespace sw {

/// The files of one commit, straight from git's objects. Nothing is checked out, so no hook or
/// filter has a chance to run. This blocks.
Result<Bundle> readRepository(const Source &source, QString &commit, const std::stop_token &stop);

} // namespace sw
