#pragma once

#include "core/sandbox/scriptfile.h"

#include <stop_token>

namespace sw {

/// Equal for files that differ at most in what changes each time that they are written: the times,
/// order and compression in an archive, a document's dates and random ids, and a PNG's comments.
/// This blocks.
QByteArray contentDigest(const ScriptFile &file, const std::stop_token &stop = {});

} // namespace sw
