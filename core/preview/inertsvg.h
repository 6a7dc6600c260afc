#pragma once

#include "core/base/result.h"

namespace sw {

struct InertSvg
{
    QByteArray data;
    bool lostContent = false; ///< It had scripts, embedded HTML or references to other files.
};

/// A copy that runs nothing, refers only to itself and has no metadata. Qt's renderer would read
/// the files that an SVG names. Fails past the limits on size, nesting and reuse.
Result<InertSvg> makeInertSvg(const QByteArray &data);

} // namespace sw
