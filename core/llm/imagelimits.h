#pragma once

#include "core/llm/chat.h"
#include "core/llm/endpoint.h"

namespace sw {

/// Fails, naming the image, if the provider is known to reject these images in one request. The
/// provider's own error would come after the upload, and name only a position in the JSON.
[[nodiscard]] Result<> checkImages(const QList<Image> &images, Protocol protocol);

} // namespace sw
