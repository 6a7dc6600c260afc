#pragma once

#include "core/llm/chat.h"
#include "core/llm/endpoint.h"

namespace sw {

/// Fails, with the image's name, if the provider is known to refuse these in one request. Its own
/// refusal would name only a position in the JSON, after the upload.
[[nodiscard]] Result<> checkImages(const QList<Image> &images, Protocol protocol);

} // namespace sw
