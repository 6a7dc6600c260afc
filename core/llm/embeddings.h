#pragma once

#include "core/llm/endpoint.h"

namespace sw {

/// Of length one, so that the dot product of two is their cosine.
using Vector = QList<float>;

/// Asks `/embeddings` for a vector for each text. A busy server is asked again, if the wait is
/// within the endpoint's timeout. The error code is "too-long" if a text may be. `done` is called
/// later, unless `context` is destroyed first.
void fetchEmbeddings(const Endpoint &endpoint, const QString &model, const QStringList &texts,
                     QObject *context, std::function<void(const Result<QList<Vector>> &)> done);

float cosine(const Vector &left, const Vector &right);

} // namespace sw
