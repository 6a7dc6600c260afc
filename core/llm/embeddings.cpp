#include "core/llm/embeddings.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/llm/httperrors.h"
#include "core/llm/retrypolicy.h"

#include <QJsonArray>
#include <QJsonObject>

#include <cmath>
#include <numeric>

namespace sw {
namespace {

/// Normalises `numbers`. Empty if they are all zero, or if one is not a number.
Vector vectorFrom(const QJsonArray &numbers)
{
    Vector vector;
    for (const QJsonValue number : numbers)
        vector.append(float(number.toDouble(qQNaN())));
    const float length = std::sqrt(cosine(vector, vector));
    for (float &number : vector)
        number /= length;
    return std::isnormal(length) ? vector : Vector();
}

/// Empty unless there are `count` vectors, all of one size.
QList<Vector> vectorsIn(const QJsonArray &data, qsizetype count)
{
    QMap<qint64, Vector> byIndex;
    for (const QJsonValue item : data)
        byIndex.insert(item["index"].toInteger(byIndex.size()),
                       vectorFrom(item["embedding"].toArray()));
    // Some servers give every item the index 0.
    QList<Vector> vectors = byIndex.values();
    if (vectors.size() == 1) {
        vectors.clear();
        for (const QJsonValue item : data)
            vectors.append(vectorFrom(item["embedding"].toArray()));
    }
    const qsizetype size = vectors.value(0).size();
    return size > 0 && vectors.size() == count
                   && std::ranges::count(vectors, size, &Vector::size) == count
               ? vectors
               : QList<Vector>();
}

using VectorsFetched = std::function<void(const Result<QList<Vector>> &)>;

Result<QList<Vector>> readVectors(const QByteArray &body, const HttpRequest &request,
                                  qsizetype count)
{
    const QJsonValue json = parseJson(body).value_or(QJsonValue());
    if (const QList<Vector> vectors = vectorsIn(json["data"].toArray(), count); !vectors.isEmpty())
        return vectors;
    return fail(Tr::tr("%1 did not send a vector for each text, but this: %2")
                    .arg(request.url.authority(), quoteUnexpectedBody(body, request.secrets)));
}

void fetchVectors(const HttpRequest &request, qsizetype count, int retries, QObject *context,
                  const VectorsFetched &done)
{
    fetchBody(request, context, [=](const Result<QByteArray> &body, const HttpFailure &failure) {
        if (body) {
            done(readVectors(*body, request, count));
            return;
        }
        const bool isRejected = QList{400, 413, 422}.contains(failure.status);
        if (isRejected || (failure.status == 500 && saysTooLong(failure.body))) {
            done(fail(body.error().message, "too-long"));
            return;
        }
        const auto delay = failure.isRefused ? std::nullopt : retryDelay(failure, retries);
        if (!delay || *delay > request.idleTimeout) {
            done(fail(body.error()));
            return;
        }
        QTimer::singleShot(*delay, Qt::PreciseTimer, context,
                           [=] { fetchVectors(request, count, retries + 1, context, done); });
    });
}

} // namespace

void fetchEmbeddings(const Endpoint &endpoint, const QString &model, const QStringList &texts,
                     QObject *context, std::function<void(const Result<QList<Vector>> &)> done)
{
    const QJsonObject body{{"model", model}, {"input", QJsonArray::fromStringList(texts)}};
    fetchVectors(endpoint.request("/embeddings", compactJson(body)), texts.size(), 0, context,
                 done);
}

float cosine(const Vector &left, const Vector &right)
{
    return left.size() == right.size()
               ? std::transform_reduce(left.begin(), left.end(), right.begin(), 0.0F)
               : 0;
}

} // namespace sw
