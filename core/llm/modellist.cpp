#include "core/llm/modellist.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/llm/httperrors.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QUrlQuery>

namespace sw {
namespace {

constexpr int maxPages = 20;

using Done = std::function<void(const Result<ModelList> &)>;

/// OpenRouter gives dollars per token as a string, and a negative number for unknown.
std::optional<double> pricePerMillion(const QJsonValue &perToken)
{
    bool isNumber = false;
    const double price = perToken.toString().toDouble(&isNumber);
    return isNumber && price >= 0 ? std::optional(price * 1e6) : std::nullopt;
}

void addModels(ModelList &list, const QJsonArray &models)
{
    for (const QJsonValue model : models) {
        const QString name = model["id"].toString();
        const QJsonValue pricing = model["pricing"];
        ModelFacts facts{.inputPrice = pricePerMillion(pricing["prompt"]),
                         .outputPrice = pricePerMillion(pricing["completion"]),
                         .cacheReadPrice = pricePerMillion(pricing["input_cache_read"]),
                         .cacheWritePrice = pricePerMillion(pricing["input_cache_write"])};
        if (const int maxTokens = model["max_tokens"].toInt(); maxTokens > 0)
            facts.maxTokens = maxTokens;
        if (!name.isEmpty())
            list.names.append(name);
        if (!name.isEmpty() && facts != ModelFacts())
            list.facts.insert(name, facts);
    }
}

void fetchPage(const Endpoint &endpoint, ModelList list, const QString &after, int page,
               QObject *context, const Done &done)
{
    HttpRequest request = endpoint.request("/models");
    if (endpoint.protocol == Protocol::Anthropic) {
        QUrlQuery query(request.url);
        query.addQueryItem("limit", "1000");
        if (!after.isEmpty())
            query.addQueryItem("after_id", QUrl::toPercentEncoding(after));
        request.url.setQuery(query);
    }
    fetchBody(request, context, [=](const Result<QByteArray> &body) mutable {
        if (!body) {
            done(fail(body.error()));
            return;
        }
        const QJsonValue json = parseJson(*body).value_or(QJsonValue());
        // Ollama sends `data: null` until it has a model.
        if (!json.toObject().contains("data")) {
            done(fail(
                Tr::tr("%1 sent no list of models, but this: %2. Check the address; it usually "
                       "ends in /v1.")
                    .arg(endpoint.baseUrl.authority(),
                         quoteUnexpectedBody(*body, request.secrets))));
            return;
        }
        addModels(list, json["data"].toArray());
        if (endpoint.protocol == Protocol::Anthropic && json["has_more"].toBool()
            && page < maxPages) {
            fetchPage(endpoint, list, json["last_id"].toString(), page + 1, context, done);
            return;
        }
        list.names.removeDuplicates();
        list.names.sort(Qt::CaseInsensitive);
        done(list);
    });
}

} // namespace

void fetchModels(Endpoint endpoint, std::chrono::milliseconds timeout, QObject *context,
                 std::function<void(const Result<ModelList> &)> done)
{
    endpoint.idleTimeout = timeout;
    fetchPage(endpoint, {}, {}, 1, context, done);
}

} // namespace sw
