#pragma once

#include "core/llm/endpoint.h"

namespace sw {

/// A unit vector, so that the dot product of two is their cosine similarity.
using Vector = QList<float>;

/// Requests a vector for each text from `/embeddings`. Retries a busy server if the wait is within
/// the endpoint's timeout. Error code "too-long" if a text may exceed the model's limit. `done` is
/// called later, unless `context` is destroyed first.
void fetchEmbeddings(const Endpoint &endpoint, const QString &model, const QStringList &texts,
                     QObject *context, std::function<void(const Result<QList<Vector>> &)> done);

float cosine(const Vector &left, const Vector &right);

} // namespace sw
